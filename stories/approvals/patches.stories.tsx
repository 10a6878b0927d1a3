import type { Meta } from '@storybook/react-vite';
import { ClarificationCard } from 'clarification-ui';
import type { ApprovalDetail, ApprovalInput } from 'clarification-ui/core';
import { cardMeta, type CardStory } from '../card/meta.js';
import { diff, patch, toApproval } from '../common/approvals.js';

export default { ...cardMeta, title: 'Card/Patches' } satisfies Meta<typeof ClarificationCard>;

const asking = (input: ApprovalInput): CardStory => ({ args: { request: toApproval(input) } });
const showing = (...details: ApprovalDetail[]) => asking({ ...patch, details });

/** Untick files or hunks to allow the rest. A line's number quotes its place into the reason. */
export const KeepPart = asking(patch);

/** With no `edit` choice, a patch is allowed whole or not at all. */
export const OneFile = asking(diff);

const prices = (rise: number) =>
  Array.from(
    { length: 600 },
    (_, row) => `SKU-${row},${row % 150 === 5 ? 10 + rise : 10}\r\n`,
  ).join('');

/** Given two texts, the card works out the diff and folds what is unchanged. */
export const TwoTexts = showing({
  type: 'diff',
  path: 'prices.csv',
  oldText: prices(0),
  newText: prices(2),
});

/** Git's header lines become words, and every other line still shows. */
export const Statuses = showing(
  {
    type: 'diff',
    patch: String.raw`Subject: [PATCH] Tidy the scripts

diff --git "a/caf\303\251.sh" "b/caf\303\251.sh"
old mode 100644
new mode 100755
diff --git a/logo.png b/logo.png
index 1f2a3b4..5c6d7e8 100644
Binary files a/logo.png and b/logo.png differ
`,
  },
  { type: 'diff', path: '.env', status: 'replaced', newText: 'PORT=8080\n' },
);

const generated = (file: number) =>
  `--- a/src/page-${file}.ts\n+++ b/src/page-${file}.ts\n@@ -1,100 +1,100 @@\n` +
  ['-', '+']
    .flatMap((sign) =>
      Array.from({ length: 100 }, (_, row) => `${sign}export const row${row} = ${sign}1;\n`),
    )
    .join('');

/** Every file is named first. Most start folded, and the oldest folds as others open. */
export const ManyFiles = showing({
  type: 'diff',
  patch: Array.from({ length: 40 }, (_, file) => generated(file)).join(''),
});
