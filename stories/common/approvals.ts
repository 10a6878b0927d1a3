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

export const patch = {
  id: 'tax-patch',
  title: 'Apply these changes?',
  asker: 'apply_patch',
  details: [
    {
      type: 'diff',
      patch: `diff --git a/src/tax.ts b/src/tax.ts
--- a/src/tax.ts
+++ b/src/tax.ts
@@ -1,3 +1,3 @@
 import { round } from './money';
-const rate = 19;
+const rate = 20;
 export { rate };
@@ -39,3 +39,3 @@ function total
 function total(net) {
-\treturn net * rate;
+  return net * rate;
 }
diff --git a/src/util.ts b/src/money.ts
similarity index 100%
rename from src/util.ts
rename to src/money.ts
diff --git a/src/tax.test.ts b/src/tax.test.ts
new file mode 100644
--- /dev/null
+++ b/src/tax.test.ts
@@ -0,0 +1,3 @@
+test('adds tax', () => {
+  expect(total(100)).toBe(120);
+});
diff --git a/src/legacy.ts b/src/legacy.ts
deleted file mode 100644
--- a/src/legacy.ts
+++ /dev/null
@@ -1,2 +0,0 @@
-// Replaced by tax.ts.
-export const vat = 0.19;
`,
    },
  ],
  choices: [
    { id: 'allow', effect: 'allow' },
    { id: 'part', effect: 'allow', edit: true },
    { id: 'deny', effect: 'deny', reason: 'optional' },
  ],
} satisfies ApprovalInput;

export const email = {
  id: 'email',
  title: 'Send this e-mail?',
  asker: 'Mail',
  details: [
    {
      type: 'call',
      name: 'send_email',
      input: {
        to: ['team@example.com', 'billing@example.com'],
        subject: 'Your refund',
        body: 'Hello,\n\nWe refunded "order 1042".',
        order: '1042',
        amount: 120,
        urgent: false,
      },
    },
  ],
  choices: patch.choices,
} satisfies ApprovalInput;

export const deploy = {
  id: 'deploy',
  title: 'Run this command?',
  asker: 'Bash',
  warning: 'This runs outside the sandbox, and can change any of your files.',
  details: [
    {
      type: 'command',
      cwd: '/srv/shop',
      command: [
        'git fetch origin',
        'git reset --hard origin/main',
        'npm ci',
        ...Array.from({ length: 24 }, (_, index) => `npm run migrate -- --step ${index + 1}`),
        '\n'.repeat(39),
        'rm -rf backups',
      ].join('\n'),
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
