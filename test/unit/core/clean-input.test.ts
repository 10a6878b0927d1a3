// The card reads clean input without the parser. Both ways must give the same request and id.
import { createApproval, parseRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClean } from '../../../src/parse/clean.js';
import { APPROVAL, QUESTIONS } from '../../support/requests.js';

const runs = { seed: 18, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };
const read = (input, options = {}) => readClean(JSON.stringify(input), options);

const ODD_TEXTS = [
  ...['', ' ', '7', 'true', 'Other', 'Other (specify)', 'Type your own', 'A (Recommended)'],
  ...['a\\nb', '- a\n- b', '["a"]', '{"min":1,"max":2}', '"a"', '<item>a</item>', '/^a$/i'],
  ...['x</question><options>a', ' a ', 'constructor', 'password', '2027-03-01T00:00', 'q2'],
];
/** Mostly a value that fits, so that most requests get past their first field. */
const mostly = (usual) =>
  fc.oneof(
    { weight: 40, arbitrary: usual },
    fc.constantFrom(...ODD_TEXTS),
    fc.constantFrom(null, 0, -1, 1.5, true, false, [], {}, ['a'], [['a']]),
  );
const among = (...values) => mostly(fc.constantFrom(...values));
const some = (fields, requiredKeys = []) =>
  fc
    .record(fields, { requiredKeys })
    .chain((made) =>
      fc.shuffledSubarray(Object.entries(made), { minLength: Object.keys(made).length }),
    )
    .map(Object.fromEntries);

const words = among('Which one?', 'Please say which of these you want.', 'a', 'b');
const flag = among(true, false);
const count = among(0, 1, 2, 3);
const day = among('2027-03-01', '2027-04-01');
const moment = among('2027-03-01T10:00:00Z', '2027-04-01T10:00:00+02:00');
const name = among('a', 'b', 'c', 'd', 'e', 'f');
const option = fc.oneof(
  name,
  some(
    {
      label: name,
      value: name,
      description: words,
      recommended: flag,
      disabled: flag,
      preview: words,
      group: words,
    },
    ['label'],
  ),
);
const options = mostly(fc.array(option, { maxLength: 3 }));
const several = {
  options,
  allowOther: flag,
  min: count,
  max: count,
  defaultValue: among([], ['a'], ['b', 'a']),
};
const BY_TYPE = [
  [{ type: among('single_select'), options, allowOther: flag, defaultValue: name }, 'options'],
  [{ type: among('single_select'), options, unavailable: options, ranked: flag }, 'options'],
  [{ type: among('multi_select', 'ranking'), ...several, ranked: flag }, 'options'],
  [
    {
      type: among('text'),
      min: count,
      max: count,
      format: among('email', 'uri'),
      defaultValue: words,
    },
  ],
  [{ type: among('text'), pattern: among('^a+$'), patternHint: words, placeholder: words }],
  [{ type: among('list'), min: count, maxLength: count, format: among('email') }, 'type'],
  [{ type: among('number'), min: count, max: count, integer: flag, defaultValue: count }, 'type'],
  [{ type: among('number'), unit: words, currency: among('EUR', 'eur') }, 'type'],
  [{ type: among('date'), min: day, max: day, defaultValue: day }, 'type'],
  [
    {
      type: among('date_range'),
      min: day,
      defaultValue: some({ start: day, end: day }, ['start']),
    },
    'type',
  ],
  [{ type: among('date_time'), earliest: moment, latest: moment, defaultValue: moment }, 'type'],
  [{ type: among('yes_no', 'confirmation'), defaultValue: flag }, 'type'],
  [
    { type: among('confirmation', 'approval'), url: among('https://example.com', 'ftp://a') },
    'type',
  ],
];
const rarely = (arbitrary) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, arbitrary);
const question = fc.oneof(
  ...BY_TYPE.map(([fields, ...required]) =>
    some(
      {
        ...fields,
        question: words,
        id: among('q1', 'q2', 'x'),
        header: words,
        description: words,
        allowSkip: flag,
        when: rarely(
          some({ questionId: among('q1', 'x'), is: among('a', true, ['a'], []) }, [
            'questionId',
            'is',
          ]),
        ),
        widget: rarely(
          some({ name, props: among({ min: 1, max: 2 }, { question: 'a' }) }, ['name']),
        ),
      },
      ['question', ...required],
    ),
  ),
);
const settings = some({
  id: rarely(name),
  context: words,
  priority: among('high', 'low'),
  relatedTo: words,
  asker: rarely(words),
  plainText: rarely(flag),
  allowNote: rarely(flag),
  requireReview: rarely(flag),
});
const short = fc
  .tuple(
    fc.oneof(
      question,
      fc.array(question, { maxLength: 2 }).map((questions) => ({ questions })),
    ),
    settings,
  )
  .map(([body, rest]) => ({ ...body, ...rest }));
const how = fc.record(
  {
    id: among('call_1').filter((id) => typeof id === 'string'),
    source: fc.constantFrom('host', 'model'),
  },
  { requiredKeys: [] },
);

/** The input with one value, anywhere in it, replaced or left out. */
function damaged(input, place, value) {
  let index = 0;
  return JSON.parse(
    JSON.stringify(input, (key, each) => (key && index++ === place ? value : each)),
  );
}
const full = fc
  .oneof(
    {
      weight: 3,
      arbitrary: short
        .map((input) => parseRequest(input, { source: 'host' }).request)
        .filter(Boolean),
    },
    fc.constant(createApproval({ ...APPROVAL, warning: 'Careful.' }).request),
  )
  .chain((request) =>
    fc
      .tuple(fc.nat(60), mostly(fc.constantFrom(undefined, 2, 3, 'a', 'deny')))
      .map((change) => damaged(request, ...change)),
  );

test.each([
  ['short', short],
  ['full', full],
])('%s input that is read in place is what the parser gives, with no repair', (_, inputs) => {
  let readInPlace = 0;
  fc.assert(
    fc.property(inputs, how, (input, options) => {
      const request = read(input, options);
      if (!request) return;
      readInPlace++;
      expect(parseRequest(input, options)).toStrictEqual({ ok: true, request, repairs: [] });
    }),
    runs,
  );
  expect(readInPlace).toBeGreaterThan(runs.numRuns / 20);
});

test('a full request of every type is read in place', () => {
  const ranking = { question: 'In which order?', type: 'ranking', options: ['a', 'b'] };
  const { request } = parseRequest({ questions: [...Object.values(QUESTIONS), ranking] });
  const approval = createApproval(APPROVAL).request;
  expect([read(request), read(approval)]).toStrictEqual([request, approval]);
});

test.each([
  ...Object.entries(QUESTIONS).filter(([key]) => key !== 'chips'),
  ['ranked', { question: 'In which order?', ranked: true, options: ['a', 'b'] }],
  [
    'described',
    { question: 'Which?', options: [{ label: 'PDF', description: 'To read', recommended: true }] },
  ],
])('the short form is read in place: %s', (_, input) => {
  expect(read(input, { source: 'model' })).toStrictEqual(parseRequest(input).request);
});
