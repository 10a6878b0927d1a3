import { parseRequest } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, askOne, codesOf, labelsOf, repairsOf, times, valuesOf } from './support.js';

const json = JSON.stringify;
const asked = { question: 'Which?', options: ['A', 'B'] };

describe('The shape of a request', () => {
  test.each([
    ['a list of questions', { questions: [asked] }],
    ['a bare list', [asked]],
    ['one question where a list belongs', { questions: asked }],
    ['JSON text', json(asked)],
    ['JSON text encoded twice', json(json({ questions: [asked] }))],
    ['fenced JSON text', `\`\`\`json\n${json(asked)}\n\`\`\``],
    [
      'JSON text at every level',
      { questions: json([json({ ...asked, options: json([json({ label: 'A' }), 'B']) })]) },
    ],
    ['a wrapper', { arguments: asked }],
    ['a wrapper around JSON text', { input: json(asked) }],
    ["a wrapper with the tool's name", { ask_user: { parameters: asked } }],
    ['a question that is an object', { question: { text: 'Which?', choices: ['A', 'B'] } }],
    ['a wrapped list', { questions: { items: [asked] } }],
    ['a list with numbers for keys', { questions: { 0: asked } }],
    ['a list with blanks in it', { questions: [null, asked, ' '] }],
    ['a flat question beside an empty list', { ...asked, questions: [] }],
    ['other names in other cases', { Prompt: 'Which?', CHOICES: ['A', 'B'], Input_Type: 'Select' }],
    ['a title and no question', { title: 'Which?', options: ['A', 'B'] }],
    ['JSON Schema', { question: 'Which?', type: 'string', enum: ['A', 'B'] }],
  ])('Reads %s', (_, input) => {
    expect(ask(input).questions).toEqual(ask(asked).questions);
  });

  test.each([
    ['What now?', ['What now?']],
    ['[Urgent] What now?', ['[Urgent] What now?']],
    [{ questions: ['Who?', '{name} is right?'] }, ['Who?', '{name} is right?']],
    [{ questions: '1. Who?\n2. When?' }, ['Who?', 'When?']],
    [{ question: '{"a": 1}' }, ['{"a": 1}']],
    [{ question: 42 }, ['42']],
  ])('Reads %j as text questions', (input, questions) => {
    expect(ask(input).questions).toMatchObject(
      questions.map((question) => ({ type: 'text', question })),
    );
  });

  test.each([
    '{"question": "Whi',
    '// A comment\n{"question": "Which?"}',
    { questions: '[{"question": "Whi' },
    { questions: "['Who?', 'When?']" },
    '```json\n{"question":\n```',
  ])('Broken JSON text is not shown as a question: %j', (input) => {
    expect(codesOf(parseRequest(input))).toContain('invalid_json');
  });

  test('A lone question beside a list is its context', () => {
    expect(ask({ message: 'Two things.', questions: ['Who?'] }).context).toBe('Two things.');
  });

  test("The request's own fields are read under other names", () => {
    expect(ask({ ...asked, reason: 'Why', urgency: 'URGENT', related_to: 'Trip' })).toMatchObject({
      context: 'Why',
      priority: 'high',
      relatedTo: 'Trip',
    });
    expect(ask({ ...asked, priority: 'whenever' })).not.toHaveProperty('priority');
  });

  test.each([
    [
      [undefined, 'q1'],
      ['q1 (2)', 'q1'],
    ],
    [
      ['a', 'a', 'a (2)'],
      ['a', 'a (3)', 'a (2)'],
    ],
    [
      [7, null],
      ['7', 'q2'],
    ],
  ])('The question ids %j become %j', (ids, expected) => {
    const { questions } = ask({ questions: ids.map((id) => ({ id, question: 'Q' })) });
    expect(questions.map(({ id }) => id)).toEqual(expected);
  });

  test('A repair is listed at its place in the input', () => {
    const { repairs } = parseRequest({
      questions: [{ question: 'Q', validation: { max_length: 5 } }],
    });
    expect(repairs).toMatchObject([
      { code: 'renamed', path: ['questions', 0, 'validation', 'max_length'] },
    ]);
  });

  test('Past 1,000 repairs the rest are made but not listed', () => {
    const { request, repairs } = parseRequest({ question: 'Q', options: times(2000, Number) });
    expect(repairs).toHaveLength(1000);
    expect(valuesOf(request.questions[0]).at(-1)).toBe('1999');
  });

  test('Keys named like prototype members are ordinary keys', () => {
    const { questions } = ask(
      '{"question":"Q","__proto__":{"max":1},"options":{"__proto__":"A","constructor":"B"}}',
    );
    expect(valuesOf(questions[0])).toEqual(['__proto__', 'constructor']);
  });
});

describe('Options', () => {
  test.each(
    [
      '- A\n- B',
      '* A\r\n* B\r\n',
      '• A\n\n• B',
      '1) A\n2) B',
      '(a) A\n(b) B',
      'A\nB',
      '1. A\\n2. B',
      { values: ['A', 'B'], note: null },
      [['A', '', null, 'B']].flat(),
      [{ text: 'A' }, { Title: 'B' }],
      [{ name: 'A' }, { value: 'B' }],
      [
        { label: 'A', value: '' },
        { label: 'B', value: '' },
      ],
    ].map((options) => [options]),
  )('Reads %j as two options', (options) => {
    const question = askOne({ options });
    expect(labelsOf(question)).toEqual(['A', 'B']);
    expect(valuesOf(question)).toEqual(['A', 'B']);
  });

  test.each([
    'Red, green',
    '1. Red 2. Green',
    'Pick one:\n- Red\n- Green',
    "['Red', 'Green']",
    '["Red",\n"Gr',
    '```json\n["Red",\n```',
  ])('Does not guess at the list in %j', (options) => {
    expect(parseRequest({ question: 'Q', options }).issues).toMatchObject([
      { code: 'invalid_value', path: ['options'] },
    ]);
  });

  test('A map gives values and labels, also when a key is "name"', () => {
    expect(askOne({ options: { name: 'By name', date: { label: 'By date' } } }).options).toEqual([
      { value: 'name', label: 'By name' },
      { value: 'date', label: 'By date' },
    ]);
  });

  test('A lone option object is one option', () => {
    expect(askOne({ options: { label: 'A', value: 'a' } }).options).toEqual([
      { label: 'A', value: 'a' },
    ]);
  });

  test('Text beside a label is its description', () => {
    expect(askOne({ options: [{ label: 'A', text: 'Move it all' }] }).options[0].description).toBe(
      'Move it all',
    );
  });

  test('Numbers and booleans become text', () => {
    expect(valuesOf(askOne({ options: [0, 1.5, false, { id: 0.5, label: 'Half' }] }))).toEqual([
      '0',
      '1.5',
      'false',
      '0.5',
    ]);
  });

  test('Labels that look like JSON, lists or filler stay as they are', () => {
    const options = [
      '{"a": 1}',
      '[1, 2]',
      '[]',
      '{}',
      '"quoted"',
      'null',
      '1. First',
      '- dash',
      'a, b',
      'None',
    ];
    expect(labelsOf(askOne({ options }))).toEqual(options);
    expect(repairsOf({ question: 'Q', options })).toEqual([]);
  });

  test('Duplicate values are made distinct without taking a later one', () => {
    expect(valuesOf(askOne({ options: ['A', 'A', 'A (2)', 'A'] }))).toEqual([
      'A',
      'A (3)',
      'A (2)',
      'A (4)',
    ]);
  });

  test.each(['other', 'OTHER...', 'Other (please specify)', 'Other:', 'Something else…'])(
    'Merges "%s" with the built-in one',
    (label) => {
      expect(labelsOf(askOne({ options: ['A', label] }))).toEqual(['A']);
    },
  );

  test.each([
    { options: ['Owner', 'Others'] },
    { options: ['A', 'Other people'] },
    { options: ['A', { label: 'Other', value: 'misc' }] },
    { options: ['A', 'Other'], custom: false },
  ])('Keeps both options of %j', (fields) => {
    expect(askOne(fields).options).toHaveLength(2);
  });

  test('A lone "Other" is a text question', () => {
    expect(askOne({ options: ['Other'] }).type).toBe('text');
  });

  test('Only a suffix is a recommendation', () => {
    expect(
      askOne({
        options: [
          'A [recommended] ',
          '(Recommended)',
          'B (not recommended)',
          { label: 'C', is_recommended: 'true' },
        ],
      }).options,
    ).toEqual([
      { label: 'A', value: 'A [recommended] ', recommended: true },
      { label: '(Recommended)', value: '(Recommended)' },
      { label: 'B (not recommended)', value: 'B (not recommended)' },
      { label: 'C', value: 'C', recommended: true },
    ]);
  });

  test.each([[[null]], [[{}]], [[{ label: '\u200b', value: '' }]], ['[""]']])(
    'All-blank options %j are an error',
    (options) => {
      expect(codesOf(parseRequest({ question: 'Q', options }))).toEqual(['blank_options']);
    },
  );

  test('Options that a type has no use for are listed as dropped', () => {
    expect(repairsOf({ question: 'Q', type: 'yes_no', options: ['Yes', 'No'] })).toEqual([
      'dropped',
    ]);
  });
});

test.each([
  [{ name: 'ask_user', arguments: '{"question":"Which room?"}' }],
  [{ type: 'tool_use', id: 'toolu_1', name: 'ask_user', input: { question: 'Which room?' } }],
])('A whole tool call is opened: %j', (call) => {
  expect(parseRequest(call, { source: 'model' }).request.questions).toMatchObject([
    { question: 'Which room?', type: 'text' },
  ]);
});
