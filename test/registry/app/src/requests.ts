import { createApproval, type ApprovalInput } from 'clarification-ui/core';

function approval(input: ApprovalInput) {
  const made = createApproval(input);
  if (!made.ok) throw new Error(made.issues[0]?.message);
  return made.request;
}

export const requests = {
  choice: {
    header: 'Metric',
    question: 'Which metric?',
    options: [
      { label: 'Revenue', description: 'Before costs', recommended: true },
      { label: 'Profit', description: 'After costs', preview: '`revenue - costs`' },
      { label: 'Churn', disabled: true },
    ],
  },
  steps: {
    questions: [
      { type: 'yes_no', question: 'Include refunds?' },
      { type: 'text', question: 'Which title?' },
      { type: 'date', question: 'Which day?' },
    ],
  },
  several: { type: 'multi_select', question: 'Which parts?', options: ['Charts', 'Tables'] },
  many: {
    question: 'באיזה שבוע?',
    options: Array.from({ length: 20 }, (_, index) => `Week ${index + 1}`),
  },
  number: { type: 'number', question: 'What budget?', currency: 'EUR', max: 5000 },
  ranking: {
    type: 'ranking',
    question: 'What matters most?',
    options: ['Speed', 'Cost', 'Accuracy'],
  },
  command: approval({
    id: 'command',
    title: 'Run this command?',
    asker: 'Bash',
    details: [{ type: 'command', command: 'rm -r  *cache* old\u200b', cwd: '~/shop' }],
    choices: [
      { id: 'allow', effect: 'allow' },
      { id: 'always', effect: 'allow', scope: 'always', covers: ['rm -r *'] },
      { id: 'edit', effect: 'allow', edit: true },
      { id: 'deny', effect: 'deny', reason: 'optional' },
    ],
  }),
  diff: approval({
    id: 'diff',
    title: 'Apply this change?',
    details: [
      {
        type: 'diff',
        path: 'total.ts',
        oldText: 'sum();\n  old();\n',
        newText: 'sum();\n  tax();\n',
      },
    ],
  }),
  patch: approval({
    id: 'patch',
    title: 'Apply these changes?',
    warning: 'This changes how tax is worked out.',
    details: [
      {
        type: 'diff',
        patch: ['a.ts', 'b.ts']
          .map(
            (name) =>
              `--- a/${name}\n+++ b/${name}\n@@ -1 +1,20 @@\n-rate = 19;\n${'+rate = 20;\n'.repeat(20)}`,
          )
          .join(''),
      },
    ],
    choices: [
      { id: 'allow', effect: 'allow' },
      { id: 'part', effect: 'allow', edit: true },
    ],
  }),
  call: approval({
    id: 'call',
    title: 'Send this e-mail?',
    details: [
      { type: 'call', name: 'send', input: { to: ['a', 'b'], body: 'Hello,\nand goodbye' } },
    ],
  }),
  plan: approval({
    id: 'plan',
    title: 'Follow this plan?',
    details: [
      {
        type: 'text',
        markdown: true,
        text: '# Tax\n\n- [x] Read\n- [ ] Write\n\n| File | Change |\n|-|-|\n| total.ts | Rate |',
      },
    ],
  }),
  broken: { question: 'Which?', options: ['', ''] },
};
