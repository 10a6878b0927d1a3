import { createApproval, type ApprovalInput } from 'clarification-ui/core';

export function toApproval(input: ApprovalInput) {
  const made = createApproval(input);
  if (!made.ok) throw new Error(made.issues[0]?.message);
  return made.request;
}

export const command = {
  id: 'install',
  title: 'Run this command?',
  asker: 'Bash',
  description: 'The lockfile changed, so dependencies need reinstalling.',
  details: [{ type: 'command', command: 'rm -rf node_modules && npm ci', cwd: '~/shop' }],
} satisfies ApprovalInput;

export const scopedCommand = {
  ...command,
  choices: [
    { id: 'allow', effect: 'allow' },
    { id: 'always', effect: 'allow', scope: 'always', covers: ['npm ci', 'npm run *'] },
    { id: 'edit', effect: 'allow', edit: true },
    { id: 'deny', effect: 'deny', reason: 'optional' },
  ],
} satisfies ApprovalInput;

export const diff = {
  id: 'edit-total',
  title: 'Apply this change?',
  asker: 'Edit',
  details: [
    {
      type: 'diff',
      path: 'src/cart/total.ts',
      patch: `@@ -11,3 +11,4 @@
   const net = sum(lines);
-  return net * 1.2;
+  const rate = taxRate(country);
+  return net * (1 + rate);
 }
`,
    },
  ],
} satisfies ApprovalInput;

export const plan = {
  id: 'plan',
  title: 'Follow this plan?',
  asker: 'Plan',
  details: [
    {
      type: 'text',
      markdown: true,
      text: `## Tax by country

- [x] Find where the total is worked out
- [ ] Use \`taxRate(country)\` in place of the fixed 20%
- [ ] Add a test, and run it

> Orders that are already placed keep their totals.`,
    },
  ],
  choices: [
    { id: 'go', effect: 'allow', label: 'Go ahead' },
    { id: 'rethink', effect: 'deny', label: 'Keep planning', reason: 'optional' },
  ],
} satisfies ApprovalInput;
