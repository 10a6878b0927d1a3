import fc from 'fast-check';

const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys });
const oneOf = fc.constantFrom;

const prose = oneOf(
  'Which?',
  'Caf\\u00e9?',
  'One.\\n\\nTwo?',
  'Save to C:\\new?',
  '保存しますか？',
);
const label = oneOf('Oak', 'Ash', 'Elm (Recommended)', 'Other', '1. First', '[1, 2]');
const option = fc.oneof(
  label,
  fc.nat(9),
  some({ label, value: oneOf('a', 'b', ''), description: prose, recommended: fc.boolean() }, [
    'label',
  ]),
  some({ text: label, key: oneOf('k', 7), hint: prose }, ['text']),
);
const list = fc.array(option, { minLength: 2, maxLength: 4 });
const options = fc.oneof(
  list,
  list.map((each) => JSON.stringify(each)),
  list.map((items) => ({ items })),
  oneOf('- Oak\n- Ash', { o: 'Oak', a: { label: 'Ash' } }),
);
const day = oneOf('2027-01-01', '2027-01-01T00:00:00Z', '', null);

const typed = fc.oneof(
  some(
    {
      type: oneOf('single_select', 'select', 'multi_select', 'checkbox'),
      options,
      allowOther: oneOf(true, false, 'false'),
      multiSelect: fc.boolean(),
      min: oneOf(0, 1, null),
      max: oneOf(0, 2, '2'),
      default: oneOf('Oak', 'a', 'none of them'),
    },
    ['options'],
  ),
  some({ choices: options, multiple: fc.boolean(), custom: fc.boolean() }, ['choices']),
  some({
    type: oneOf('text', 'string', 'email', 'url'),
    placeholder: prose,
    minLength: oneOf(0, 2),
    validation: some({ max_length: oneOf(0, 40), regex: oneOf('^a', '/^a$/i') }),
    patternHint: prose,
    defaultValue: prose,
  }),
  some(
    {
      type: oneOf('number', 'integer'),
      minimum: oneOf(-1, 0, '1'),
      max: oneOf(0, 5, '1,000'),
      integer: fc.boolean(),
      default: oneOf(3, '4', 'x'),
    },
    ['type'],
  ),
  some({ type: oneOf('date', 'date_range'), minDate: day, max: day, default: day }, ['type']),
  some({ type: oneOf('date_time'), default: oneOf('2027-01-01T10:00:00Z', 'soon') }, ['type']),
  some(
    {
      type: oneOf('yes_no', 'boolean', 'confirmation', 'confirm'),
      options: oneOf([], ['Yes', 'No']),
      default: oneOf(true, 'no'),
      url: oneOf('https://example.com'),
    },
    ['type'],
  ),
);

const merged = (...parts) => fc.tuple(...parts).map((each) => Object.assign({}, ...each));

const question = merged(
  fc.oneof(some({ question: prose }, ['question']), some({ prompt: prose }, ['prompt'])),
  some({ header: prose, description: prose, required: fc.boolean(), trace_id: oneOf('t-1', 9) }),
  typed,
);
const questions = fc.array(merged(question, some({ id: oneOf('a', 'q1', 2) })), {
  minLength: 1,
  maxLength: 3,
});
const request = merged(
  fc.oneof(question, fc.record({ questions })),
  some({
    context: prose,
    priority: oneOf('high', 'urgent', 'whenever'),
    related_to: prose,
    asker: oneOf('Planner'),
    allowNote: fc.boolean(),
    metadata: oneOf({ source: 'chat' }),
  }),
);

/** Short input with none of the later fields, in spellings that the released package reads whole. */
export const releasedCall = fc.oneof(
  request,
  request.map((each) => JSON.stringify(each)),
  request.map((input) => ({ name: 'ask_user', input })),
);
