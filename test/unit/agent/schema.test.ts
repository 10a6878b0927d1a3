import { askUserJsonSchema, askUserTool, createResponder } from 'clarification-ui/agent';
import { parseRequest } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const { validate, jsonSchema } = askUserTool.inputSchema['~standard'];
const requestOf = (input) => parseRequest(input, { source: 'model', id: 'a' }).request;

const options = [
  { label: 'A', value: 'a', description: 'First', recommended: true },
  { label: 'B' },
];
const days = { minDate: '2027-01-01', maxDate: '2027-12-31' };
const questions = [
  { type: 'single_select', options, allowOther: false, defaultValue: 'a' },
  { type: 'multi_select', options, min: 0, max: 2, defaultValue: '["a","B"]' },
  { type: 'text', min: 2, max: 40, format: 'email', placeholder: 'a@example.com' },
  { type: 'text', pattern: '^\\d+$', patternHint: 'Digits', defaultValue: '12' },
  { type: 'number', min: -5, max: 0, integer: true, defaultValue: '-1' },
  { type: 'number', defaultValue: '1.234' },
  { type: 'date', ...days, defaultValue: '2027-02-01' },
  { type: 'date_range', ...days, defaultValue: '{"start":"2027-02-01","end":"2027-02-03"}' },
  { type: 'date_time', defaultValue: '2027-02-01T10:00:00+01:00' },
  { type: 'yes_no', defaultValue: 'false' },
  { type: 'confirmation', id: 'go', header: 'Go', description: 'Now', allowSkip: true },
].map((fields) => ({ question: 'Well?', ...fields }));
const everything = { questions, context: 'Why', priority: 'high', relatedTo: 'Task' };

/** Checks a value by the few keywords that the schemas use. */
function conforms(value, schema) {
  if (schema.anyOf) return schema.anyOf.some((each) => conforms(value, each));
  if (schema.enum) return schema.enum.includes(value);
  if (schema.type === 'null') return value === null;
  if (schema.type === 'array') return value.every((item) => conforms(item, schema.items));
  if (schema.type !== 'object') return typeof value === schema.type;
  return (
    schema.required.every((key) => key in value) &&
    Object.keys(value).every(
      (key) => key in schema.properties && conforms(value[key], schema.properties[key]),
    )
  );
}

/** Fills in what a model must give in strict mode. */
function fill(value, schema, name = '') {
  if (schema.type === 'array') return (value ?? []).map((item) => fill(item, schema.items));
  if (schema.type === 'object') {
    return Object.fromEntries(
      schema.required.map((key) => [key, fill(value[key], schema.properties[key], key)]),
    );
  }
  const blank = { string: schema.enum?.[0] ?? '', boolean: name === 'allowOther' }[schema.type];
  return value ?? blank ?? null;
}

const nodesOf = (schema) => [
  schema,
  ...[schema.items ?? [], schema.anyOf ?? [], Object.values(schema.properties ?? {})]
    .flat()
    .flatMap(nodesOf),
];

describe('the JSON Schema', () => {
  const questionSchema = askUserJsonSchema().properties.questions.items;

  test('offers every type and field, and each one reaches the request', () => {
    expect(new Set(questions.map(({ type }) => type))).toEqual(
      new Set(questionSchema.properties.type.enum),
    );
    expect(new Set(questions.flatMap(Object.keys))).toEqual(
      new Set(Object.keys(questionSchema.properties)),
    );
    expect(conforms(everything, askUserJsonSchema())).toBe(true);
    expect(validate(everything)).toEqual({ value: everything });
    expect(requestOf(everything).questions[7]).toMatchObject({
      min: '2027-01-01',
      max: '2027-12-31',
      defaultValue: { start: '2027-02-01', end: '2027-02-03' },
    });
  });

  test('a strict call, with its blanks, means the same', () => {
    const strict = askUserJsonSchema({ strict: true });
    const filled = fill(everything, strict);
    expect(conforms(everything, strict)).toBe(false);
    expect(conforms(filled, strict)).toBe(true);
    // A lone empty value is a value, so the option that had none takes it.
    for (const { options } of filled.questions) if (options[1]) options[1].value = 'B';
    expect(requestOf(filled)).toEqual(requestOf(everything));
  });

  test('keeps to the keywords and counts that providers take', () => {
    const loose = nodesOf(askUserJsonSchema());
    const strict = nodesOf(askUserJsonSchema({ strict: true }));
    const optional = (nodes) =>
      nodes.flatMap(({ properties = {}, required }) =>
        Object.keys(properties).filter((key) => !required.includes(key)),
      );
    const keywords = 'type properties required additionalProperties description items enum';

    expect(new Set(loose.flatMap(Object.keys))).toEqual(new Set(keywords.split(' ')));
    expect(optional(loose).length).toBeLessThanOrEqual(24);
    expect(optional(strict)).toEqual([]);
    expect(strict.filter(({ anyOf }) => anyOf)).toHaveLength(2);
  });

  test('is a new copy each time, also through the Standard Schema', () => {
    const before = structuredClone(askUserJsonSchema());
    for (const get of [askUserJsonSchema, jsonSchema.input, jsonSchema.output]) {
      for (const node of nodesOf(get({ target: 'draft-07' }))) {
        node.enum?.pop();
        node.written = true;
      }
      expect(get({ target: 'draft-07' })).toEqual(before);
    }
  });
});

describe('the Standard Schema', () => {
  test('repairs into the shape that the model was shown, with nothing of the host', () => {
    const input = {
      version: 1,
      id: 'x',
      asker: 'Bank',
      prompt: 'Size?',
      choices: '["S", "Other"]',
    };
    expect(validate(input)).toEqual({
      value: {
        questions: [{ type: 'single_select', question: 'Size?', options: [{ label: 'S' }] }],
      },
    });
  });

  test('refuses a link, which the person would confirm unseen', async () => {
    const input = { question: 'Go?', type: 'confirm', url: 'https://example.com' };
    expect(validate(input).issues).toMatchObject([{ code: 'hosts_only', path: ['url'] }]);
    expect(await createResponder().tool().execute(input)).toMatch(
      /not shown[^]*url: Put the address/,
    );
  });

  test.each([null, {}, { questions: [] }, { question: 'N?', type: 'number', min: 2, max: 1 }])(
    'refuses %j with messages',
    (input) => {
      expect(validate(input).issues[0].message).toEqual(expect.any(String));
    },
  );

  test('what it gives passes again unchanged, and fits the JSON Schema', () => {
    const pieces = [
      'A',
      'Other',
      ' (Recommended)',
      '\\n\\n',
      '\\u005c',
      'u2014',
      '"',
      '',
      ' ',
      '2',
    ];
    const text = fc
      .array(fc.constantFrom(...pieces), { maxLength: 4 })
      .map((list) => list.join(''));
    const bound = fc.constantFrom(0, 1, 2, '3', '2027-01-01', null);
    const some = (fields) => fc.record(fields, { requiredKeys: [] });
    const question = some({
      type: fc.constantFrom(...questions.map(({ type }) => type)),
      id: fc.constantFrom('q1', 'q2', 'x'),
      header: text,
      options: fc.array(fc.oneof(text, some({ label: text, value: text })), { maxLength: 4 }),
      allowOther: fc.boolean(),
      min: bound,
      max: bound,
      defaultValue: fc.oneof(text, fc.array(text), fc.double(), fc.boolean()),
    }).map((fields) => ({ question: 'Well?', ...fields }));
    const call = fc.record({ questions: fc.array(question, { maxLength: 3 }), context: text });

    const property = fc.property(call, (input) => {
      const { value } = validate(input);
      fc.pre(value !== undefined);
      const again = validate(JSON.parse(JSON.stringify(value))).value;
      expect(again).toStrictEqual(value);
      expect(conforms(value, askUserJsonSchema())).toBe(true);
    });
    fc.assert(property, { seed: 20270131, numRuns: 500 });
  });
});
