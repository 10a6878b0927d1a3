import { parseRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import calls from '../../fixtures/misread-calls.json';
import { timeout } from './fuzz/support.js';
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

test.each(calls)('$kind: $name', ({ input, want }) => {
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
      { type: 'confirmation', description: '- a.txt\n- b.txt' },
    ],
    [{ type: 'confirm', command: 'rm -r *cache*' }, { description: '```\nrm -r *cache*\n```' }],
    [
      { description: 'One.', warning: 'Two.', impact: 'It can not be undone' },
      { description: 'One.\n\nTwo.\n\nIt can not be undone' },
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
  ['tags', ['billing', 'urgent']],
  ['metadata', { type: 'number', options, note: 'For the logs of the app only' }],
  ['_meta', { progressToken: 1 }],
  ['timeout', 30],
  ['max_retries', 3],
  ['confidence', 0.4],
  ['layout', { type: 'grid', columns: 2 }],
  ['retry', { max: 3 }],
  ['thought', 'I had better ask the user.'],
  ['related_ids', [1, 2]],
  ['toolName', 'ask_user'],
])('The harmless key %s is listed, and changes nothing', (key, value) => {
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

describe('No text in a call vanishes unreported', { timeout }, () => {
  const key = fc.constantFrom(
    ...`question prompt title header description details context reason options choices items enum enumNames
      labels oneOf label value text name item $text type answer_type min max range validation config default
      multiple allowOther placeholder pattern unit currency preview group disabled unavailable when is questionId
      steps questions input metadata tags woods note asker url id widget priority option1 start end
      answer_options between sql args warning style question2 format key earliest min_date selected`.split(
      /\s+/,
    ),
  );
  const WORD = Symbol('A text that appears nowhere else');
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constant(WORD),
      fc.constantFrom(true, 2, null, 'number', 'confirm', 'yes_no', 'date', 'multi_select'),
      fc.array(tie('node'), { maxLength: 3 }),
      fc.dictionary(key, tie('node'), { maxKeys: 3 }),
    ),
  }));
  const extras = fc.dictionary(key, node, { maxKeys: 3 });
  const option = fc.oneof(
    fc.constant(WORD),
    extras.map((each) => ({ label: WORD, ...each })),
  );
  const question = fc
    .tuple(fc.record({ options: fc.array(option, { maxLength: 3 }) }, { requiredKeys: [] }), extras)
    .map((parts) => Object.assign({ question: WORD }, ...parts));
  const call = fc.oneof(
    question,
    fc
      .tuple(fc.array(question, { minLength: 1, maxLength: 2 }), extras)
      .map(([questions, rest]) => ({ ...rest, questions })),
  );

  /** Puts a unique text for each `WORD`, and notes in `places` where it is. */
  function fill(value, places, path = []) {
    if (value === WORD) return `w${places.push(path) - 1}w`;
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) {
      return value.map((item, index) => fill(item, places, [...path, index]));
    }
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, fill(item, places, [...path, name])]),
    );
  }

  // A wrapper that was opened is no part of later paths, so only the names along them are compared.
  const isWithin = (path, place) => {
    let rest = path.filter((step) => typeof step === 'string');
    return place.every((step) => {
      if (typeof step === 'number') return true;
      const index = rest.indexOf(step);
      rest = rest.slice(index + 1);
      return index >= 0;
    });
  };

  test('Each is in the request, is listed as dropped, or the call is refused', () => {
    let accepted = 0;
    const property = fc.property(call, (shape) => {
      const places = [];
      const result = fromModel(fill(shape, places));
      if (!result.ok) return;
      accepted++;
      const kept = JSON.stringify(result.request);
      const dropped = result.repairs.filter(({ code, path }) => code === 'dropped' && path.length);
      const vanished = places.filter(
        (path, index) =>
          !kept.includes(`w${index}w`) && !dropped.some((each) => isWithin(path, each.path)),
      );
      expect(vanished).toEqual([]);
    });
    fc.assert(property, { numRuns: 10 * fc.readConfigureGlobal().numRuns });
    expect(accepted).toBeGreaterThan(500);
  });
});
