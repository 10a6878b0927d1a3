import { parseRequest } from 'clarification-ui/core';
import { toElicitResult } from 'clarification-ui/mcp';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { form, read, replyWith, requestOf } from './mcp-support.js';

const numRuns = Number(process.env.FUZZ_RUNS ?? 200);
const settings = { numRuns, seed: 20_270_301 };
const timeout = 30_000 + numRuns * 20;

const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(null), arbitrary);
const text = fc.oneof(
  fc.constantFrom('', ' ', 'a', 'b', 'Other', '__proto__', 'constructor', 'value', 'value[]'),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const count = fc.nat(4);
const number = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constantFrom(0.5, -1e21));
const day = fc.constantFrom('2027-03-01', '2027-02-30', '2027-03-01T10:00:00Z', '2027-03-01T10:00');
const address = fc.constantFrom('ada@example.com', 'https://example.com/a');
const value = fc.oneof(text, number, day, address, fc.boolean(), fc.array(text, { maxLength: 3 }));

const values = fc.array(text, { maxLength: 4 });
const titled = fc.array(fc.record({ const: text, title: maybe(text) }), { maxLength: 4 });
const fieldOf = (type, keywords) =>
  fc.record({ type, title: maybe(text), default: maybe(value), ...keywords });
const is = fc.constantFrom;
const field = fc.oneof(
  fieldOf(is('string'), { minLength: maybe(count), maxLength: maybe(count) }),
  fieldOf(is('string'), { format: is('email', 'uri', 'date', 'date-time') }),
  fieldOf(is('number', 'integer'), { minimum: maybe(number), maximum: maybe(number) }),
  fieldOf(is('boolean'), {}),
  fieldOf(is('string'), { enum: values, enumNames: maybe(values) }),
  fieldOf(is('string'), { oneOf: titled }),
  fieldOf(is('array'), {
    minItems: maybe(count),
    maxItems: maybe(count),
    items: fc.oneof(fc.record({ enum: values }), fc.record({ anyOf: titled })),
  }),
);
const formOf = (schema) =>
  fc.array(fc.tuple(text, schema, fc.boolean()), { maxLength: 3 }).map((fields) =>
    form(
      Object.fromEntries(fields),
      fields.flatMap(([name, , isRequired]) => (isRequired ? name : [])),
    ),
  );

const KEYWORDS = `type enum enumNames oneOf anyOf const items title description default format
  pattern minLength minimum maxItems properties required x-option-descriptions`.split(/\s+/);
const damaged = fc
  .tuple(field, fc.dictionary(is(...KEYWORDS), fc.oneof(value, fc.jsonValue()), { maxKeys: 2 }))
  .map(([schema, damage]) => ({ ...schema, ...damage }));
const anyParams = fc.oneof(
  formOf(field),
  formOf(damaged),
  fc.record({ message: text, requestedSchema: damaged }),
  fc.record({ mode: is('url'), message: text, url: value }),
  fc.anything({ withBigInt: true, withMap: true }),
);

const FORMATS = {
  email: (given) => /^[^@\s]+@[^@\s]+$/.test(given),
  uri: (given) => URL.canParse(given),
  date: (given) => new Date(given).toISOString().slice(0, 10) === given,
  'date-time': (given) => /T\d\d:\d\d:\d\dZ$/.test(given),
};
const within = (size, min, max) => size >= (min ?? -Infinity) && size <= (max ?? Infinity);
const allowed = (schema) => schema.enum ?? (schema.oneOf ?? schema.anyOf)?.map((o) => o.const);

/** JSON Schema's rules for the keywords above, written apart from the library's. */
function meets(schema, given) {
  switch (schema.type) {
    case 'string':
      return (
        typeof given === 'string' &&
        within(Array.from(given).length, schema.minLength, schema.maxLength) &&
        (allowed(schema)?.includes(given) ?? true) &&
        (FORMATS[schema.format]?.(given) ?? true)
      );
    case 'array':
      return (
        within(given.length, schema.minItems, schema.maxItems) &&
        given.every((item) => allowed(schema.items).includes(item))
      );
    case 'boolean':
      return typeof given === 'boolean';
    default: {
      const isOfType = schema.type === 'integer' ? Number.isInteger : Number.isFinite;
      return isOfType(given) && within(given, schema.minimum, schema.maximum);
    }
  }
}

/** The first of `attempts` that the library takes as an answer to `question`. */
async function firstAllowed(request, question, attempts) {
  for (const attempt of attempts) {
    const reply = await replyWith({ ...request, questions: [question] }, attempt).catch(() => {});
    if (reply) return [attempt];
  }
  return [];
}

test('any params give issues, or a request that parses again unchanged', { timeout }, () => {
  const property = fc.property(anyParams, (params) => {
    const parsed = read(params);
    const again = parsed.ok ? parseRequest(JSON.parse(JSON.stringify(parsed.request))) : parsed;
    expect(again).toEqual(parsed);
    expect(parsed.ok || parsed.issues.length > 0).toBe(true);
  });
  fc.assert(property, settings);
});

test('whatever is accepted meets the schema', { timeout }, async () => {
  const attempts = fc.array(fc.option(value, { nil: undefined }), { minLength: 6, maxLength: 12 });
  const property = fc.asyncProperty(formOf(field), attempts, async (params, tried) => {
    fc.pre(read(params).ok);
    const request = requestOf(params);
    const given = [];
    for (const question of request.questions) {
      const offered = question.options?.map((option) => option.value) ?? [];
      const candidates = [question.defaultValue, ...tried, offered, ...offered];
      const start = tried.length % 2;
      const found = await firstAllowed(request, question, candidates.slice(start));
      fc.pre(found.length > 0);
      given.push(found[0]);
    }

    const { action, content } = toElicitResult(request, await replyWith(request, ...given));
    const { properties, required } = params.requestedSchema;
    expect(action).toBe('accept');
    expect(Object.keys(content)).toEqual(expect.arrayContaining(required));
    expect(Object.entries(content).filter(([key, each]) => !meets(properties[key], each))).toEqual(
      [],
    );
  });
  await fc.assert(property, settings);
});
