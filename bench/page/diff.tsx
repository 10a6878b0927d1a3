import { ClarificationCard } from 'clarification-ui';
import { createApproval, type ApprovalDetail } from 'clarification-ui/core';
import type { ReactElement } from 'react';
import { afterPaint, find, show, time, until } from './stage.js';

/** Which lines of the file a change touches. */
const CHANGES = {
  scattered: (index: number) => index % 50 === 0,
  rewritten: () => true,
};

export type Change = keyof typeof CHANGES;

let serial = 0;

export async function timeDiff(change: Change, lineCount: number): Promise<number> {
  const file = (isChanged: (index: number) => boolean) =>
    Array.from(
      { length: lineCount },
      (_, index) => `const row${index} = ${isChanged(index) ? 'new' : 'old'};`,
    ).join('\n');
  const oldText = file(() => false);
  return (
    await timeApproval([{ type: 'diff', path: 'rows.ts', oldText, newText: file(CHANGES[change]) }])
  ).elapsed;
}

/** A patch in which each file has 100 lines removed and 100 added. */
export function timePatch(fileCount: number) {
  const rows = (sign: string, word: string) =>
    Array.from({ length: 100 }, (_, index) => `${sign}const row${index} = ${word};\n`).join('');
  const files = Array.from({ length: fileCount }, (_, index) => {
    const name = `src/file-${index}.ts`;
    const header = `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n`;
    return `${header}@@ -1,100 +1,100 @@\n${rows('-', 'old')}${rows('+', 'new')}`;
  });
  return timeApproval([{ type: 'diff', patch: files.join('') }]);
}

/** Elements and text nodes alike. */
function countNodes(root: Node): number {
  const walker = document.createTreeWalker(root);
  let count = 0;
  while (walker.nextNode()) count++;
  return count;
}

/** From a request to its files and first lines laid out, with the footer under them. */
async function timeApproval(details: ApprovalDetail[]) {
  const made = createApproval({
    id: `edit ${serial++}`,
    title: 'Apply this change?',
    details,
    choices: [
      { id: 'allow', effect: 'allow' },
      { id: 'part', effect: 'allow', edit: true },
    ],
  });
  if (!made.ok) throw new Error(made.issues[0]?.message);
  const card = <ClarificationCard request={made.request} onReply={() => {}} />;
  if (serial === 1) await loadPatchView(card);

  await afterPaint();
  const elapsed = await time(() => show(card));
  find('[data-change=removed] code');
  find('[data-effect=deny]:enabled');
  await afterPaint();
  const nodes = countNodes(find('[data-part=root]'));
  show(null);
  return { elapsed, nodes };
}

async function loadPatchView(card: ReactElement) {
  show(card);
  await until(() => document.querySelector('[data-change=removed] code'));
  show(null);
}
