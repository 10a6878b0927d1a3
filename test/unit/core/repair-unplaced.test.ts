import { askUserTool } from 'clarification-ui/agent';
import { formatRequest, parseRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import calls from '../../fixtures/misread-calls.json';
import { timeout } from './fuzz/support.js';
import { ask, askOne, codesOf, HOST, labelsOf, MODEL, valuesOf } from './support.js';

const confirm = { type: 'confirmation' };
const options = ['Oak', 'Ash'];

test.each(calls.filter(({ shows }) => shows))('$kind: $name', ({ input, shows }) => {
  const shown = formatRequest(ask(input, MODEL));
  expect(shows.filter((words) => !shown.includes(words))).toEqual([]);
});

describe('Content that fits no field is shown', () => {
  test.each([
    [{ ...confirm, amount: 12000, recipient: 'ACME' }, 'amount: 12000\nrecipient: ACME'],
    [
      { ...confirm, description: 'Due.', amount: 0, currency: 'EUR' },
      'Due.\n\namount: 0\ncurrency: EUR',
    ],
    [{ ...confirm, keep: ['a'], remove: ['b', 'c'] }, 'keep: a\nremove: b, c'],
    [
      { ...confirm, attachments: ['pay.xlsx'], user_ids: [4, 7] },
      'attachments: pay.xlsx\nuser_ids: 4, 7',
    ],
    [
      { ...confirm, if_declined: 'The account is closed today.' },
      'if_declined: The account is closed today.',
    ],
    [{ ...confirm, private: false, metal: 'gold' }, 'metal: gold\nprivate: false'],
    [{ ...confirm, version: '2.1.0', when: 'tonight' }, 'version: 2.1.0\nwhen: tonight'],
    [{ ...confirm, default_branch: 'main' }, 'default_branch: main'],
    [{ ...confirm, path: 'C:\\new\\*old*' }, 'path: `C:\\new\\*old*`'],
    [{ ...confirm, letter: 'Dear Ann,\n```\nBye' }, '````\nletter: Dear Ann,\n```\nBye\n````'],
    [{ ...confirm, context: { to: 'Ann' } }, '```\ncontext: {"to":"Ann"}\n```'],
    [{ ...confirm, params: { amount: 5, max: 9 } }, 'params.amount: 5\nparams.max: 9'],
    [
      { type: 'yes_no', options: ['Yes, and erase the backups', 'No'] },
      '```\noptions: ["Yes, and erase the backups","No"]\n```',
    ],
    [{ type: 'date_time', timezone: 'Asia/Tokyo' }, 'timezone: Asia/Tokyo'],
    [{ type: 'text', options }, 'options: Oak, Ash'],
    [{ options: [...options, { label: 'Other', description: 'Costs more' }] }, 'Other: Costs more'],
  ])('under the question: %j', (fields, description) => {
    expect(askOne(fields, MODEL).description).toBe(description);
    // An SDK stores the repaired call, and reads that again.
    const { value } = askUserTool.inputSchema['~standard'].validate({ question: 'Q', ...fields });
    expect(ask(value, MODEL).questions[0].description).toBe(description);
  });

  test.each([
    [[{ label: 'Wipe', destructive: true }], { description: 'destructive: true' }],
    [[{ name: 'Pro', description: 'All', price: 49 }], { description: 'All\n\nprice: 49' }],
    [[{ label: 'Oak', pros: ['hard'], cons: ['dear'] }], { description: 'cons: dear\npros: hard' }],
    [[{ label: 'Trees', from: 'Spain', options }], { group: 'Trees', description: 'from: Spain' }],
    [[{ label: 'Wood', options: [{ label: 'Hard', options }] }], { group: 'Wood › Hard' }],
    [
      { Apple: true, Banana: false },
      { label: 'Apple', value: 'Apple', description: 'true' },
    ],
    [
      { basic: 19, pro: 49 },
      { label: 'basic', description: '19' },
    ],
    [
      { Basic: '$19 a month', Pro: '$49 a month' },
      { label: 'Basic', description: '$19 a month' },
    ],
    [
      { US: 'United States', DE: 'Germany' },
      { label: 'United States', value: 'US' },
    ],
  ])('under the option: %j', (given, first) => {
    expect(askOne({ options: given }, MODEL).options[0]).toMatchObject(first);
  });

  test('beside a list of questions, or beside the arguments of a call', () => {
    expect(ask({ questions: ['A?', 'B?'], order: 1042 }, MODEL).context).toBe('order: 1042');
    const call = { name: 'ask_user', id: 'c', arguments: { question: 'Pay?' }, amount: 5 };
    expect(ask(call, MODEL).questions[0].description).toBe('amount: 5');
  });

  test('and makes it another request', () => {
    const [small, large] = [5, 5000].map((amount) => ask({ question: 'Pay?', ...confirm, amount }));
    expect(small.id).not.toBe(large.id);
  });

  test('but not the fields that a model had to fill in', () => {
    const filler = {
      min: 0,
      max: 0,
      integer: false,
      ranked: false,
      allowOther: true,
      format: 'any',
    };
    const blanks = { options: [], unit: '', when: { questionId: '', is: [] }, defaultValue: null };
    expect(askOne({ ...confirm, ...filler, ...blanks }, MODEL)).toEqual(askOne(confirm, MODEL));
  });

  test.each([
    [{ rows: 'x'.repeat(20_001) }, 'too_long_to_show'],
    [{ options: ['Oak', { price: 19 }] }, 'unreadable_field'],
  ])('or the call is refused (%#)', (fields, code) => {
    expect(codesOf(parseRequest({ question: 'Q', ...fields }, MODEL))).toEqual([code]);
  });
});

test.each([
  [
    [
      { label: 'Yes', value: false },
      { label: 'No', value: true },
    ],
  ],
  [{ Yes: false, No: true }],
  [{ false: 'Yes', true: 'No' }],
])('A yes that stands for false keeps that value: %j', (given) => {
  for (const type of ['yes_no', 'confirmation']) {
    const question = askOne({ type, options: given }, MODEL);
    expect([question.type, labelsOf(question), valuesOf(question)]).toEqual([
      'single_select',
      ['Yes', 'No'],
      ['false', 'true'],
    ]);
  }
});

test('So does a yes that stands for "cancel"', () => {
  const given = { cancel: 'Yes', proceed: 'No' };
  expect(valuesOf(askOne({ type: 'yes_no', options: given }, MODEL))).toEqual([
    'cancel',
    'proceed',
  ]);
});

describe('A number in JSON text keeps its digits', () => {
  test.each([
    '{"question":"Q","options":[3.9,3.10,12345678901234567890]}',
    { question: 'Q', options: '[3.9, 3.10, 12345678901234567890]' },
    { question: 'Q', options: ['3.9', '{"label": 3.10}', '12345678901234567890'] },
  ])('%j', (input) => {
    expect(labelsOf(ask(input, MODEL).questions[0])).toEqual([
      '3.9',
      '3.10',
      '12345678901234567890',
    ]);
  });

  test("A bound, a default and a widget's props stay numbers", () => {
    const json = `{"question":"Q 1.50","type":"number","min":1e-07,"max":1.500,"default":1.0,
      "widget":{"name":"w","props":{"step":0.50}}}`;
    expect(ask(json, HOST).questions).toMatchObject([
      {
        question: 'Q 1.50',
        min: 1e-7,
        max: 1.5,
        defaultValue: 1,
        widget: { props: { step: 0.5 } },
      },
    ]);
  });
});

test.each([
  { sensitive: true },
  { is_sensitive: 'true' },
  { hide_input: true },
  { secureTextEntry: true },
  { writeOnly: true },
  { confidential: true, type: 'number' },
  { echo: false },
  { format: 'masked' },
  { autocomplete: 'new-password' },
])('%j marks a secret', (fields) => {
  expect(codesOf(parseRequest({ question: 'Q', ...fields }, MODEL))).toEqual([
    'secret_not_allowed',
  ]);
});

test.each([{ case_sensitive: true }, { sensitive: false }, { ...confirm, private: true }])(
  '%j marks none',
  (fields) => expect(parseRequest({ question: 'Q', ...fields }, MODEL).ok).toBe(true),
);

describe('Every word of content in a call', { timeout }, () => {
  /** Their words name something for the program, or are a setting: none is for the person. */
  const NOT_FOR_THE_PERSON = [
    'value',
    'key',
    'id',
    'name',
    'metadata',
    'asker',
    'widget',
    'url',
    'labels',
    'enumNames',
    'priority',
    'default',
    'placeholder',
    'pattern',
    'enum',
    'questionId',
  ];
  const forThePerson =
    `question prompt title header description details context reason options choices items
    oneOf label text item $text type answer_type min max range validation config multiple
    allowOther unit currency preview group disabled unavailable when is steps questions input tags woods note link
    option1 start end answer_options between sql args warning style question2 format earliest min_date selected
    amount recipient price yes_label timezone attachments user_ids version default_branch icon`.split(
      /\s+/,
    );
  const WORD = Symbol('A text that appears nowhere else');

  function callsWith(keys) {
    const key = fc.constantFrom(...keys);
    const type = fc.constantFrom(
      'number',
      'confirm',
      'yes_no',
      'date',
      'date_time',
      'multi_select',
    );
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        fc.constant(WORD),
        fc.oneof(fc.constantFrom(true, 2, null), type),
        fc.array(tie('node'), { maxLength: 3 }),
        fc.dictionary(key, tie('node'), { maxKeys: 3 }),
      ),
    }));
    const extras = fc.dictionary(key, node, { maxKeys: 3 });
    const option = fc.oneof(
      fc.constantFrom(WORD, 'Yes', 'No'),
      fc
        .tuple(fc.constantFrom(WORD, 'Yes', 'Other'), extras)
        .map(([label, rest]) => ({ label, ...rest })),
    );
    const question = fc
      .tuple(
        fc.record({ type, options: fc.array(option, { maxLength: 3 }) }, { requiredKeys: [] }),
        extras,
      )
      .map((parts) => Object.assign({ question: WORD }, ...parts));
    return fc.oneof(
      question,
      fc
        .tuple(fc.array(question, { minLength: 1, maxLength: 2 }), extras)
        .map(([questions, rest]) => ({ ...rest, questions })),
      fc.tuple(question, extras).map(([input, rest]) => ({ ...rest, input })),
    );
  }

  /** Puts a unique text for each `WORD`, and notes in `places` where it is. */
  function fill(value, places, path = []) {
    if (value === WORD) return `w${places.push(path) - 1}w`;
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map((item) => fill(item, places, path));
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, fill(item, places, [...path, name])]),
    );
  }

  /** Asserts that nothing is lost, and gives the number of calls that were not refused. */
  function checkCalls(keys, findLost) {
    let accepted = 0;
    const property = fc.property(callsWith(keys), (shape) => {
      const places = [];
      const result = parseRequest(fill(shape, places), MODEL);
      accepted += Number(result.ok);
      expect(result.ok ? places.filter(findLost(result)) : []).toEqual([]);
    });
    fc.assert(property, { numRuns: 10 * fc.readConfigureGlobal().numRuns });
    return accepted;
  }

  test('is put before the person, or the call is refused', () => {
    const accepted = checkCalls(forThePerson, ({ request }) => {
      const shown = formatRequest(request) + request.questions.map(({ header }) => header).join();
      // `$text` is a list's text node, and anywhere else a caller's own key.
      return (path, index) => !shown.includes(`w${index}w`) && !path.includes('$text');
    });
    expect(accepted).toBeGreaterThan(500);
  });

  // A wrapper that was opened is no part of later paths, so only the names along them are compared.
  const isWithin = (path, place) => {
    let rest = path;
    return place.every((step) => {
      if (typeof step === 'number') return true;
      const index = rest.indexOf(step);
      rest = rest.slice(index + 1);
      return index >= 0;
    });
  };

  test('and every other word is in the request, or is listed as dropped', () => {
    const accepted = checkCalls(
      [...forThePerson, ...NOT_FOR_THE_PERSON],
      ({ request, repairs }) => {
        const kept = JSON.stringify(request);
        const dropped = repairs.filter(({ code, path }) => code === 'dropped' && path.length);
        return (path, index) =>
          !kept.includes(`w${index}w`) && !dropped.some((each) => isWithin(path, each.path));
      },
    );
    expect(accepted).toBeGreaterThan(500);
  });
});

describe('Options that read the same', () => {
  const descriptionsOf = (given) =>
    askOne({ options: given }, MODEL).options.map(({ description }) => description);
  const config = (value, rest?) => ({ label: 'config.ts', value, ...rest });

  test.each([
    [
      [config('app/config.ts'), config('lib/config.ts'), 'main.ts'],
      ['value: app/config.ts', 'value: lib/config.ts', undefined],
    ],
    [
      [config('a (1)', { description: 'Old' }), config('a (2)', { description: 'Old' })],
      ['Old\n\nvalue: a (1)', 'Old\n\nvalue: a (2)'],
    ],
  ])('show their values where those differ: %j', (given, descriptions) => {
    expect(descriptionsOf(given)).toEqual(descriptions);
  });

  test('stay as they are if other words tell them apart, or they are only a repeat', () => {
    const apart = [config('a', { description: 'Old' }), config('b', { description: 'New' })];
    expect(descriptionsOf(apart)).toEqual(['Old', 'New']);
    expect(descriptionsOf(['Oak', 'Oak', 'Oak (2)'])).toEqual([undefined, undefined, undefined]);
    expect(descriptionsOf(['Oak', { label: 'Oak', value: 'Oak (2)' }])).toEqual([
      undefined,
      undefined,
    ]);
  });
});

test.each([
  ['Proceed with the migration?', 'text'],
  ['Should I delete the old ones?', 'text'],
  ['Delete these branches?', 'text'],
  ['I found two stale ones. Should I delete them?', 'text'],
  ['Please confirm the deletion.', 'text'],
  ['Here is my plan. Sound good?', 'text'],
  ['Which of these should I delete?', 'single_select'],
  ['Should I use main or old?', 'single_select'],
  ['Branch?', 'single_select'],
])('A list is no options if the question asks whether to act on it: %s', (question, type) => {
  const request = ask({ question, branches: ['main', 'old'] }, MODEL);
  expect(request.questions[0].type).toBe(type);
  expect(formatRequest(request)).toMatch(/branches[^]*main[^]*old/);
});

test.each([
  { question: 'Delete these files?', items: ['a.txt', 'b.txt'] },
  { question: 'I need more details.', missing_fields: ['a.txt', 'b.txt'] },
  { question: 'I need more details.', clarifications: ['Keep a.txt?', 'Keep b.txt?'] },
])('A list that holds no answers is shown: %j', (input) => {
  const request = ask(input, MODEL);
  expect(request.questions[0].type).toBe('text');
  expect(formatRequest(request)).toMatch(/a\.txt[^]*b\.txt/);
});

test("A default's index is shown, and not taken for a value", () => {
  const question = askOne({ options: [1, 2, 3], default_index: 1 }, MODEL);
  expect(question).not.toHaveProperty('defaultValue');
  expect(question.description).toBe('default_index: 1');
});
