import { fromOpenCodeQuestion, toOpenCodeReply } from 'clarification-ui/opencode';
import { expect, test } from 'vitest';

const option = (label, description = '') => ({ label, description });
const asked = (...questions) => ({
  id: 'evt_1',
  type: 'question.asked',
  properties: { id: 'que_1', sessionID: 'ses_1', questions },
});
const event = asked(
  { question: 'Which store?', header: 'Store', options: [option('SQLite (Recommended)', 'Small')] },
  {
    question: 'Which tables?',
    header: '',
    options: [option('Orders, open'), option(' Users\\n ')],
    multiple: true,
    custom: false,
  },
  { question: 'Anything else?', header: 'Notes', options: [] },
);
const { request } = fromOpenCodeQuestion(event);
const optionsOf = (options, custom?) =>
  fromOpenCodeQuestion(asked({ question: 'Which?', options, custom })).request.questions[0].options;

test('maps choices and free text, under the id of the question and not of the event', () => {
  expect(request).toMatchObject({
    id: 'que_1',
    allowNote: false,
    questions: [
      {
        type: 'single_select',
        header: 'Store',
        allowOther: true,
        allowSkip: true,
        options: [{ label: 'SQLite', description: 'Small', recommended: true }],
      },
      { type: 'multi_select', allowOther: false },
      { type: 'text', question: 'Anything else?' },
    ],
  });
});

test.each([
  ['a global event', { directory: '/app', payload: event }],
  ['an item of the list', event.properties],
  ['a v2 event', { type: 'question.v2.asked', data: event.properties }],
])('reads %s alike', (_, given) => {
  expect(fromOpenCodeQuestion(given).request).toEqual(request);
});

test('shows options with one label as one', () => {
  expect(optionsOf([option('Main', 'Local'), option('Main', 'Remote'), option('Main')])).toEqual([
    { value: 'Main', label: 'Main', description: 'Local\nRemote' },
  ]);
});

test('shows "Other" once', () => {
  const options = [option('Main'), option('Other')];
  expect(optionsOf(options).map(({ label }) => label)).toEqual(['Main']);
  expect(optionsOf(options, false).map(({ label }) => label)).toEqual(['Main', 'Other']);
  expect(optionsOf([option('Other')])).toBeUndefined();
});

test('keeps an "Other" that has a description', () => {
  expect(optionsOf([option('Main'), option('Other', 'Ending 4411')])[1]).toEqual({
    value: 'Other',
    label: 'Other',
    description: 'Ending 4411',
  });
});

test.each([
  [{ type: 'session.idle', properties: {} }, 'id'],
  [asked(), 'questions'],
  [asked({ question: 'Which?', options: [option(' ')] }), 'questions[0].options[0].label'],
])('refuses %j', (given, place) => {
  expect(fromOpenCodeQuestion(given).issues[0].message).toContain(`${place}: `);
});

const reply = (outcome, ...answers) => ({
  version: 1,
  requestId: 'que_1',
  outcome,
  answers: answers.map((answer, index) => ({ questionId: `q${index + 1}`, ...answer })),
});

test('sends labels back exactly as they came', () => {
  const [store, tables] = request.questions;
  const answered = reply(
    'answered',
    { value: store.options[0].value },
    { value: tables.options.map(({ value }) => value) },
    { value: 'No, thanks' },
  );
  expect(toOpenCodeReply(request, answered)).toEqual({
    requestID: 'que_1',
    answers: [['SQLite (Recommended)'], ['Orders, open', ' Users\\n '], ['No, thanks']],
  });
});

test('sends free text as a label, and an empty list for a skipped question', () => {
  const answered = reply('answered', { other: 'DuckDB' }, { skipped: true }, { skipped: true });
  expect(toOpenCodeReply(request, answered).answers).toEqual([['DuckDB'], [], []]);
});

test.each(['declined', 'cancelled', 'replied', 'expired', 'withdrawn'])(
  'rejects when %s',
  (outcome) => {
    expect(toOpenCodeReply(request, reply(outcome))).toEqual({ requestID: 'que_1', reject: true });
  },
);
