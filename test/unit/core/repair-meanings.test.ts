import { parseRequest } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import calls from '../../fixtures/misread-calls.json';
import { ask, askOne, labelsOf } from './support.js';

const fromModel = (input) => parseRequest(input, { source: 'model' });
const outline = (question) => ({
  ...question,
  labels: question.options?.map(({ label }) => label),
  values: question.options?.map(({ value }) => value),
});
const options = ['Oak', 'Ash'];
const single = { type: 'single_select', labels: options };
const several = { type: 'multi_select', labels: options };

test.each(calls.filter(({ want }) => want))('$kind: $name', ({ input, want }) => {
  expect(ask(input, { source: 'model' }).questions.map(outline)).toMatchObject(want);
});

describe('A field is read by its stem and its shape', () => {
  test.each([
    [{ woods: options }, single],
    [{ possible_answers: JSON.stringify(options) }, single],
    [{ answers: { a: 'Oak', b: 'Ash' } }, single],
    [{ option_1: 'Oak', option_2: 'Ash' }, single],
    [{ optionA: 'Oak', optionB: 'Ash' }, single],
    [{ options: [], choices: options }, single],
    [{ options, choices: options }, single],
    [{ choices: [{ item: options }] }, single],
    [{ options: [options] }, single],
    [{ options: '<item>Oak</item>\n<item>Ash</item>' }, single],
    [{ options: ['- Oak\n- Ash'] }, single],
    [{ options: [{ a: 'Oak' }, { b: 'Ash' }] }, { ...single, values: ['a', 'b'] }],
    [
      {
        options: [
          { wood: 'Oak', icon: 'o' },
          { id: 2, wood: 'Ash' },
        ],
      },
      single,
    ],
    [
      {
        options: [
          { value: 'o', display_name: 'Oak' },
          { value: 'a', content: 'Ash' },
        ],
      },
      single,
    ],
    [
      { options: ['o', 'a'], labels: options },
      { ...single, values: ['o', 'a'] },
    ],
    [
      { options, descriptions: ['Hard', 'Pale'] },
      { options: [{ description: 'Hard' }, { description: 'Pale' }] },
    ],
    [{ options: [{ label: 'Oak', explanation: 'Hard' }] }, { options: [{ description: 'Hard' }] }],
    [
      { options: [{ label: 'Trees', options }] },
      { ...single, options: [{ group: 'Trees' }, { group: 'Trees' }] },
    ],
    [
      { options: { Hard: ['Oak'], Pale: ['Ash'] } },
      { ...single, options: [{ group: 'Hard' }, { group: 'Pale' }] },
    ],
    [{ options: { min: 'Oak', max: 'Ash' } }, single],
    [{ options: [...options, 'Other - let me type'] }, single],
    [
      { options: [...options, 'Write my own', 'Explain'] },
      { labels: [...options, 'Write my own', 'Explain'] },
    ],
    [{ type: 'string', options }, single],
    [
      { type: 'integer', enum: [1, 2, 4], maximum: 4 },
      { type: 'single_select', labels: ['1', '2', '4'] },
    ],
    [
      { type: 'array', items: { type: 'string', enum: options }, maxItems: 2 },
      { ...several, max: 2 },
    ],
    [{ options, canSelectMany: true }, several],
    [{ options, multiple_answers: 'true' }, several],
    [{ options, single_select: false }, several],
    [{ options, selection_type: 'multiple' }, several],
    [
      { options, max_choices: 2 },
      { ...several, max: 2 },
    ],
    [{ options: { choices: options, multiple: true } }, several],
    [{ options, config: { multiSelect: true } }, several],
    [{ options, disallowMultiple: true, multiline: true, multiStep: true }, single],
    [{ options, allow_custom_answer: false }, { allowOther: false }],
    [{ options, disableFreeText: true }, { allowOther: false }],
    [{ options, hideOther: false }, { allowOther: true }],
    [{ isRequired: false }, { allowSkip: true }],
    [{ can_skip: true }, { allowSkip: true }],
    [{ expected_answer_type: 'integer' }, { type: 'number', integer: true }],
    [{ type: 'string', input_type: 'date' }, { type: 'date' }],
    [{ input: { type: 'number', min: 1 } }, { type: 'number', min: 1 }],
    [
      { type: 'number', range: [2, 12] },
      { min: 2, max: 12 },
    ],
    [{ scale: { min: 1, max: 5 } }, { type: 'number', min: 1, max: 5 }],
    [
      { min_value: 1, max_value: 5 },
      { type: 'number', min: 1, max: 5 },
    ],
    [{ minDate: '2027-01-01' }, { type: 'date', min: '2027-01-01' }],
    [{ type: 'date', latest: '2027-01-01' }, { max: '2027-01-01' }],
    [{ type: 'confirm', options: ['Approve', 'Reject'] }, { type: 'confirmation' }],
    [{ type: 'confirm', buttons: options }, single],
    [
      { type: 'confirm', files: ['a.txt', 'b.txt'] },
      { type: 'confirmation', description: 'files: a.txt, b.txt' },
    ],
    [{ type: 'confirm', command: 'rm -r *cache*' }, { description: '```\nrm -r *cache*\n```' }],
    [
      { description: 'One.', warning: 'Two.', impact: 'It can not be undone' },
      { description: 'One.\n\nTwo.\n\nimpact: It can not be undone' },
    ],
    [
      {
        question:
          'Which?</question>\n<options>["Oak","Ash"]</options>\n<multiple>true</multiple>\n</invoke>',
      },
      { ...several, question: 'Which?' },
    ],
    [{ question: 'Is <question>x</question>' }, { question: 'Is <question>x</question>' }],
    [
      { question: { text: 'Which?' }, options },
      { ...single, question: 'Which?' },
    ],
  ])('%j', (fields, expected) => {
    expect(outline(askOne(fields))).toMatchObject(expected);
  });

  test('What stands beside a list goes to its questions, unless they say otherwise', () => {
    const questions = [
      { question: 'A', options },
      { question: 'B', options, multiple: false },
    ];
    expect(ask({ title: 'Woods', multiSelect: true, questions })).toMatchObject({
      context: 'Woods',
      questions: [{ type: 'multi_select' }, { type: 'single_select' }],
    });
  });

  test("A question's context and description are both kept", () => {
    const { questions } = ask([{ question: 'Q', context: 'Two.', description: 'One.' }]);
    expect(questions[0].description).toBe('One.\n\nTwo.');
  });

  test.each([
    {
      type: 'function',
      function: { name: 'ask_user', arguments: '{"question":"Q","options":["Oak","Ash"]}' },
    },
    {
      id: 'call_1',
      index: 0,
      type: 'function',
      function: { name: 'a', arguments: { question: 'Q', options } },
    },
    { functionCall: { name: 'ask_user', args: { question: 'Q', options } } },
    { arguments: { question: 'Q' }, options: undefined, woodOptions: options },
  ])('Opens the call %j', (call) => {
    expect(labelsOf(fromModel(call).request.questions[0])).toEqual(options);
  });
});

test.each([
  [{ question: 'Q', options, more_options: ['Elm'] }, 'more_options'],
  [{ question: 'Q', woods: options, stains: ['Dark', 'Light'] }, 'stains'],
  [{ question: 'Q', options: [{ wood: 'Oak', origin: 'Spain' }, 'Ash'] }, 'wood'],
  [{ question: 'Q', enum: options, enumNames: ['One'] }, 'enumNames'],
  [{ question: 'Q', answer_type: 'colour' }, 'answer_type'],
  [{ question: 'Q', type: 'number', exclusiveMinimum: 1 }, 'exclusiveMinimum'],
  [{ question: 'Q', type: 'number', exclusiveMinimum: 0 }, 'exclusiveMinimum'],
  [{ question: 'Q', type: 'number', range: '1-10' }, 'range'],
  [{ question: 'Q', next: { question: 'And?', options } }, 'next'],
  [
    { message: 'Q', requestedSchema: { properties: { name: { type: 'string' } } } },
    'requestedSchema',
  ],
  [{ questions: ['A?', 'B?'], options }, 'options'],
  [{ question: 'A?', options, questions: ['B?'] }, 'options'],
  [{ questions: ['A?', { question: 'B?', showIf: { field: 'q1', not: 'x' } }] }, 'showIf'],
])('%j would ask something else without its %s, so it is refused by that name', (input, key) => {
  expect(fromModel(input).issues[0].message).toContain(key);
});

test.each([
  ['metadata', { type: 'number', options, note: 'For the logs of the app only' }],
  ['_meta', { progressToken: 1 }],
  ['trace_id', 't-1'],
  ['thought', 'I had better ask the user.'],
])('The bookkeeping key %s is listed, and changes nothing', (key, value) => {
  for (const plain of [{ question: 'Q' }, { question: 'Q', options }, { questions: ['Q'] }]) {
    const { request, repairs } = fromModel({ ...plain, [key]: value });
    expect(request).toEqual(fromModel(plain).request);
    expect(repairs).toMatchObject([{ code: 'dropped', path: [key] }]);
  }
});

test.each([
  'Open C:\\temp and keep `a\\n\\nB`?',
  'Run git commit -m "Fix.\\n\\nMore"?',
  "Run sed 's/a/A\\nB/' list.txt?",
  'echo \\"hi\\" > a.txt',
  '$ make MSG=A\\nB',
  'Call print("A\\nB")?',
  'Set TEXT="A\\nB"?',
])('The escapes in %s are left alone', (question) => {
  expect(askOne({ question }).question).toBe(question);
});
