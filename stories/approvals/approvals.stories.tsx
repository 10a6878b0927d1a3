import type { Meta } from '@storybook/react-vite';
import { ClarificationCard } from 'clarification-ui';
import type { ApprovalInput } from 'clarification-ui/core';
import { cardMeta, type CardStory } from '../card/meta.js';
import { command, diff, plan, scopedCommand, toApproval } from '../common/approvals.js';
import { settled } from '../common/fixtures.js';

export default { ...cardMeta, title: 'Card/Approvals' } satisfies Meta<typeof ClarificationCard>;

const asking = (input: ApprovalInput): CardStory => ({ args: { request: toApproval(input) } });

export const Command = asking(command);

/** A host's sentence about the risk stands before the details. */
export const Warning = asking({
  ...command,
  warning: 'This runs outside the sandbox, and can change any of your files.',
});

export const Diff = asking(diff);

const prices = (rise: number) =>
  Array.from({ length: 600 }, (_, row) => `SKU-${row},${row % 150 === 5 ? 10 + rise : 10}\n`);

/** Given two texts, the card works out the diff and folds what is unchanged. */
export const LongDiff = asking({
  ...diff,
  details: [
    { type: 'diff', path: 'prices.csv', oldText: prices(0).join(''), newText: prices(2).join('') },
  ],
});

export const ToolCall = asking({
  id: 'refund',
  title: 'Refund this order?',
  asker: 'Payments',
  details: [
    {
      type: 'call',
      name: 'create_refund',
      input: { order: 'ORD-10442', amount: 49.9, notify: true },
    },
  ],
  defaultToNo: true,
});

export const Plan = asking(plan);

/** A choice that reaches beyond this one call says what else it covers. */
export const Scopes = asking({
  ...command,
  choices: [
    { id: 'allow', effect: 'allow' },
    { id: 'session', effect: 'allow', scope: 'session', covers: ['npm ci'] },
    { id: 'always', effect: 'allow', scope: 'always', covers: ['npm ci', 'npm run *'] },
    { id: 'deny', effect: 'deny', reason: 'optional' },
    { id: 'stop', effect: 'deny', stops: true },
  ],
});

const editable = toApproval(scopedCommand);

export const EditBeforeAllowing: CardStory = {
  args: { request: editable },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getAllByRole('radio')[2]!);
  },
};

/** Characters that would hide or reorder a command show as marks, and asterisks stay asterisks. */
export const HiddenCharacters = asking({
  ...command,
  description: undefined,
  details: [{ type: 'command', command: 'rm -r *cache* old\u200b && cat \u202etxt.exe' }],
});

const RECORDS = [
  settled(editable, 'answered', [{ value: 'always' }]),
  settled(editable, 'answered', [{ value: 'edit', edit: 'npm ci --omit=dev' }]),
  settled(editable, 'answered', [{ value: 'deny', note: 'I patched one package by hand.' }]),
  settled(toApproval(diff), 'answered', [{ value: 'allow' }]),
  settled(editable, 'cancelled'),
];

/** What stays in the transcript. */
export const Records: CardStory = {
  render: (args) => (
    <>
      {RECORDS.map((record, index) => (
        <ClarificationCard key={index} {...args} {...record} />
      ))}
    </>
  ),
};
