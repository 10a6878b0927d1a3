import Ajv from 'ajv';
import { askUserJsonSchema, createResponder } from 'clarification-ui/agent';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { parseRequest } from 'clarification-ui/core';
import { expect, test } from 'vitest';

const features = ['preview', 'ranked', 'when', 'units'];
const subsets = Array.from({ length: 16 }, (_, bits) =>
  features.filter((_, index) => (bits >> index) & 1),
);

const objectsOf = (schema) => [
  ...(schema.properties ? [schema] : []),
  ...[schema.items ?? [], Object.values(schema.properties ?? {})].flat().flatMap(objectsOf),
];
const optionalOf = (schema) =>
  objectsOf(schema).flatMap(({ properties, required }) =>
    Object.keys(properties).filter((key) => !required.includes(key)),
  );

const head = (id) => ({ id, header: 'Topic', question: 'Q', allowSkip: false });
const call = {
  questions: [
    { ...head('go'), type: 'yes_no' },
    {
      ...head('order'),
      type: 'multi_select',
      ranked: true,
      options: [{ label: 'A', preview: '`a`' }, { label: 'B' }],
    },
    {
      ...head('sum'),
      type: 'number',
      unit: 'a month',
      currency: 'EUR',
      when: { questionId: 'go', is: ['true'] },
    },
  ],
};

test.each([false, true])('with no features and strict: %s, the schema names none', (strict) => {
  expect(JSON.stringify(askUserJsonSchema({ strict }))).not.toMatch(
    /"(preview|ranked|ranking|approval|when|unit|currency)"/,
  );
});

test('any features stay within the caps on optional fields', () => {
  for (const some of subsets) {
    expect(optionalOf(askUserJsonSchema({ features: some })).length).toBeLessThanOrEqual(24);
    expect(optionalOf(askUserJsonSchema({ features: some, strict: true }))).toEqual([]);
  }
});

test('a misspelt feature is an error that lists the features', () => {
  expect(() => askUserJsonSchema({ features: ['previews'] })).toThrow(
    'preview, ranked, when, units',
  );
});

test('each advertised field reaches the request, also after the SDK has stored the call', () => {
  expect(new Ajv().validate(askUserJsonSchema({ features }), call)).toBe(true);
  expect(new Ajv().validate(askUserJsonSchema(), call)).toBe(false);
  const { value } = createResponder().tool({ features }).inputSchema['~standard'].validate(call);
  expect(value.questions[1]).toMatchObject({ type: 'multi_select', ranked: true });
  expect(parseRequest(value, { source: 'model' }).request.questions).toMatchObject([
    {},
    { type: 'ranking', min: 2, allowOther: false, options: [{ preview: '`a`' }, {}] },
    { unit: 'a month', currency: 'EUR', when: { questionId: 'go', is: [true] } },
  ]);
});

test("a strict call's blanks set no feature", () => {
  const blanks = { ranked: false, unit: '', currency: '', when: { questionId: '', is: [] } };
  const read = (fields, option) =>
    parseRequest([{ question: 'Q', options: [{ label: 'A', ...option }], ...fields }]).request;
  expect(read(blanks, { preview: '' })).toEqual(read({}, {}));
});

test('each tool factory takes the options', async () => {
  const options = { features, strict: true };
  for (const tool of [
    createResponder().tool(options),
    (await prepareAskUser([], options)).tools.ask_user,
  ]) {
    expect(tool.inputSchema['~standard'].jsonSchema.input()).toEqual(askUserJsonSchema(options));
    expect(tool.strict).toBe(true);
  }
});
