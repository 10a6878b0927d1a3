import { createApproval } from 'clarification-ui/core';
import { QUESTIONS } from '../support/requests.js';

export const FORMAT = { ...QUESTIONS.chips, description: 'You used both last month.' };

export const STEPS = {
  questions: [
    FORMAT,
    { ...QUESTIONS.yesNo, description: 'It takes one page.' },
    { ...QUESTIONS.text, allowSkip: true },
  ],
};

export const DELETION = {
  question: 'Delete 1,204 duplicate orders?',
  description: 'This cannot be undone.',
  type: 'confirmation',
  priority: 'high',
};

export function approval(id: string, fields = {}) {
  const made = createApproval({
    id,
    title: 'Run this command?',
    asker: 'Bash',
    details: [{ type: 'command', command: 'npm run deploy', cwd: 'shop' }],
    choices: [
      { id: 'allow', effect: 'allow' },
      { id: 'always', effect: 'allow', scope: 'always', covers: ['npm run *'] },
      { id: 'deny', effect: 'deny', reason: 'optional' },
    ],
    ...fields,
  });
  if (!made.ok) throw new Error(JSON.stringify(made.issues));
  return made.request;
}

const PRICES = '--- a/prices.ts\n+++ b/prices.ts\n@@ -1,2 +1,2 @@\n first\n-old rate\n+new rate\n';

export const EDIT = approval('edit', {
  title: 'Apply these changes?',
  asker: 'Edit',
  details: [
    { type: 'diff', patch: PRICES },
    { type: 'diff', path: 'legacy.ts', status: 'deleted', oldText: 'gone\n' },
  ],
});

export const EDIT_IN_PART = approval('part', {
  title: 'Apply these changes?',
  details: [
    { type: 'diff', patch: `${PRICES}--- a/legacy.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n-gone\n` },
  ],
  choices: [
    { id: 'allow', effect: 'allow' },
    { id: 'part', effect: 'allow', edit: true },
    { id: 'deny', effect: 'deny', reason: 'optional' },
  ],
});
