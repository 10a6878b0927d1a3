export const COUNTRIES = ['Austria', 'Belgium', 'Finland', 'Germany', 'Ireland', 'Poland'];

/** A question for each type, and for each control that a type can get. */
export const QUESTIONS = {
  chips: {
    question: 'Which format?',
    options: [
      { label: 'PDF (Recommended)', value: 'PDF', description: 'For reading' },
      { label: 'CSV', description: 'For spreadsheets' },
    ],
  },
  checkboxes: { question: 'Which sections?', type: 'multi_select', options: ['Charts', 'Tables'] },
  select: { question: 'Which office?', options: COUNTRIES },
  filterList: { question: 'Which markets?', type: 'multi_select', options: COUNTRIES, max: 5 },
  text: { question: 'What title?', type: 'text' },
  number: { question: 'How many copies?', type: 'number', min: 1, max: 10 },
  date: { question: 'Which day?', type: 'date', min: '2027-03-01', max: '2027-12-31' },
  dateRange: {
    question: 'Which period?',
    type: 'date_range',
    min: '2027-03-01',
    max: '2027-12-31',
  },
  dateTime: { question: 'When exactly?', type: 'date_time' },
  yesNo: { question: 'Add a summary?', type: 'yes_no' },
  confirmation: { question: 'Delete the old report?', type: 'confirmation' },
};

export const EVERY_TYPE = { questions: Object.values(QUESTIONS) };

export const COMMAND = { type: 'command', command: 'rm -r *cache* old', cwd: '~/shop' };

/** The input of an approval with every sort of choice. */
export const APPROVAL = {
  id: 'call_1',
  title: 'Run this command?',
  asker: 'Bash',
  description: 'The cache is stale.',
  details: [COMMAND],
  choices: [
    { id: 'allow', effect: 'allow' },
    { id: 'always', effect: 'allow', scope: 'always', covers: ['rm *'] },
    { id: 'edit', effect: 'allow', edit: true },
    { id: 'deny', effect: 'deny', reason: 'optional' },
  ],
};

export const PATCH = `diff --git a/src/tax.ts b/src/tax.ts
index 1f2a3b4..5c6d7e8 100644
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
@@ -0,0 +1 @@
+expect(total(100)).toBe(120);
diff --git a/src/legacy.ts b/src/legacy.ts
deleted file mode 100644
--- a/src/legacy.ts
+++ /dev/null
@@ -1 +0,0 @@
-export const vat = 0.19;
`;
