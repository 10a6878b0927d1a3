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
