import { fromElicitation } from 'clarification-ui/mcp';
import { describe, expect, test } from 'vitest';
import { form, read, requestOf } from './mcp-support.js';

const questionOf = (schema) => requestOf(form({ field: schema }, ['field'])).questions[0];
const bare = (requestedSchema) => ({ message: 'Which paper?', requestedSchema });
const options = (...pairs) => pairs.map(([value, label = value]) => ({ value, label }));
const titled = [
  { const: 'm', title: 'Matte' },
  { const: 'g', title: 'Gloss' },
];
const single = { type: 'single_select', allowOther: false };
const multi = { type: 'multi_select', allowOther: false };

describe('a form', () => {
  test('names the server, stays plain text, needs review and takes no notes', () => {
    expect(requestOf(form({}))).toEqual({
      version: 1,
      id: expect.stringMatching(/^content_/),
      questions: [],
      context: 'About your order',
      asker: 'Print shop',
      plainText: true,
      allowNote: false,
      requireReview: true,
    });
  });

  test.each([
    ['text', { type: 'string', minLength: 2, maxLength: 9 }, { type: 'text', min: 2, max: 9 }],
    ['a pattern', { type: 'string', pattern: '^\\d+$' }, { type: 'text', pattern: '^\\d+$' }],
    ['an email', { type: 'string', format: 'email' }, { type: 'text', format: 'email' }],
    ['a URI', { type: 'string', format: 'uri' }, { type: 'text', format: 'uri' }],
    ['an unknown format', { type: 'string', format: 'uuid' }, { type: 'text' }],
    ['a date', { type: 'string', format: 'date' }, { type: 'date' }],
    ['a date and time', { type: 'string', format: 'date-time' }, { type: 'date_time' }],
    ['a number', { type: 'number', minimum: 0 }, { type: 'number', min: 0 }],
    ['an integer', { type: 'integer', maximum: 8 }, { type: 'number', max: 8, integer: true }],
    ['a boolean', { type: 'boolean', default: false }, { type: 'yes_no', defaultValue: false }],
    [
      'an enum',
      { type: 'string', enum: ['m', 'g'] },
      { ...single, options: options(['m'], ['g']) },
    ],
    ['a constant', { const: 'm' }, { ...single, options: options(['m']) }],
    [
      'enumNames that run short',
      { type: 'string', enum: ['m', 'g'], enumNames: ['Matte'] },
      { ...single, options: options(['m', 'Matte'], ['g']) },
    ],
    [
      'oneOf',
      { type: 'string', oneOf: titled },
      { ...single, options: options(['m', 'Matte'], ['g', 'Gloss']) },
    ],
    [
      'a list of enum, which may be empty',
      { type: 'array', items: { type: 'string', enum: ['m'] } },
      { ...multi, min: 0, options: options(['m']) },
    ],
    [
      'a list of anyOf',
      { type: 'array', minItems: 1, maxItems: 2, items: { anyOf: titled } },
      { ...multi, min: 1, max: 2, options: options(['m', 'Matte'], ['g', 'Gloss']) },
    ],
    [
      'repeated, empty and repairable values, unrepaired',
      { enum: ['', 'a', 'a', 'Other', 'b (Recommended)'] },
      { ...single, options: options(['', '""'], ['a'], ['Other'], ['b (Recommended)']) },
    ],
    ['a nullable type', { type: ['boolean', 'null'] }, { type: 'yes_no' }],
    ['a nullable anyOf', { anyOf: [{ type: 'number' }, { type: 'null' }] }, { type: 'number' }],
    [
      'null keywords',
      { type: 'string', title: null, enum: null, oneOf: null, minLength: null, default: null },
      { type: 'text' },
    ],
  ])('maps %s', (_, schema, expected) => {
    const shared = { id: 'field', question: 'field', allowSkip: false };
    expect(questionOf(schema)).toEqual({ ...shared, ...expected });
  });

  test('asks by title, then description, then name, and lets optional fields be skipped', () => {
    const properties = {
      a: { type: 'string', title: 'Name', description: 'In full' },
      b: { type: 'string', title: ' ', description: 'Your town' },
      c: { type: 'string' },
    };
    const { questions } = requestOf(form(properties, ['a']));
    expect(questions.map((each) => [each.question, each.description, each.allowSkip])).toEqual([
      ['Name', 'In full', false],
      ['Your town', undefined, true],
      ['c', undefined, true],
    ]);
  });

  test('reads the nulls of ACP as absent', () => {
    const requestedSchema = { type: 'object', properties: null, required: null, title: null };
    expect(requestOf({ mode: null, message: 'Go on?', requestedSchema }).questions).toEqual([]);
  });

  test.each([
    { type: 'integer', maximum: 8, default: 9 },
    { type: 'integer', default: 1.5 },
    { type: 'number', default: '3' },
    { type: 'boolean', default: 'true' },
    { type: 'string', maxLength: 2, default: 'long' },
    { type: 'string', format: 'email', default: 'nobody' },
    { type: 'string', format: 'date', default: '2027-02-30' },
    { type: 'string', format: 'date-time', default: '2027-02-01T10:00' },
    { type: 'string', oneOf: titled, default: 'Matte' },
    { type: 'array', items: { anyOf: titled }, maxItems: 1, default: ['m', 'g'] },
  ])('still asks a field whose default breaks its own rules: %j', (schema) => {
    expect(questionOf(schema)).not.toHaveProperty('defaultValue');
  });

  test('takes no description from Object.prototype', () => {
    const schema = { enum: ['constructor', '__proto__'], 'x-option-descriptions': {} };
    expect(questionOf(schema).options).toEqual(options(['constructor'], ['__proto__']));
  });
});

describe('a bare root schema', () => {
  const shared = { id: 'value', question: 'Which paper?', allowSkip: false };

  test.each([{ type: 'string' }, { type: 'string', enum: ['Other'] }])(
    'asks %j as free text',
    (schema) => {
      expect(requestOf(bare(schema)).questions).toEqual([{ ...shared, type: 'text' }]);
    },
  );

  const choices = { enum: ['Matte', 'Other'] };
  const descriptions = { 'x-option-descriptions': { Matte: 'No glare' } };
  test.each([
    [{ type: 'string', ...choices, ...descriptions }, single],
    [{ type: 'array', items: choices, ...descriptions }, multi],
    [{ type: 'array', items: { ...choices, ...descriptions } }, multi],
  ])('describes the options of %j', (schema, expected) => {
    expect(requestOf(bare(schema)).questions).toMatchObject([
      {
        ...shared,
        ...expected,
        options: [{ value: 'Matte', description: 'No glare' }, { value: 'Other' }],
      },
    ]);
  });
});

describe('what can not be shown', () => {
  test.each([
    ['a nested object', { type: 'object', properties: {} }, 'unsupported_schema'],
    ['a reference to nothing', { $ref: '#/$defs/Size' }, 'unsupported_schema'],
    ['a list of numbers', { type: 'array', items: { type: 'number' } }, 'unsupported_schema'],
    ['an enum of numbers', { type: 'integer', enum: [1, 2] }, 'unsupported_schema'],
    ['a union', { anyOf: [{ type: 'string' }, { type: 'number' }] }, 'unsupported_schema'],
    ['null', null, 'unsupported_schema'],
    ['an empty enum', { type: 'string', enum: [] }, 'unsupported_schema'],
    ['a list with no options', { type: 'array', items: { enum: [] } }, 'unsupported_schema'],
    ['crossed bounds', { type: 'number', minimum: 2, maximum: 1 }, 'impossible_bounds'],
    ['a bound of the wrong type', { type: 'number', minimum: '2' }, 'invalid_value'],
  ])('names the field that holds %s', (_, size, code) => {
    expect(read(form({ name: { type: 'string' }, size })).issues).toEqual([
      {
        path: ['requestedSchema', 'properties', 'size'],
        code,
        message: expect.stringMatching(/^requestedSchema\.properties\.size: \w/),
      },
    ]);
  });

  test('names a required field that has no schema', () => {
    expect(read(form({}, ['toString'])).issues[0].path.at(-1)).toBe('toString');
  });

  test.each(['javascript:alert(1)', 'file:///etc/hosts', 'data:text/html,hi', '//example.com'])(
    'refuses the address %s',
    (url) => {
      expect(read({ mode: 'url', message: 'Sign in', url }).issues).toEqual([
        { path: ['url'], code: 'invalid_value', message: 'url: Use an http or https address.' },
      ]);
    },
  );

  test.each([
    [{ mode: 'url', message: 'Sign in' }, ['url']],
    [{ mode: 'voice', message: 'Speak' }, ['mode']],
    [{ message: 'Hello' }, ['requestedSchema']],
    [{ requestedSchema: { type: 'string' } }, ['message']],
    [bare({ type: 'object', properties: [] }), ['requestedSchema']],
    ['text', []],
    [undefined, []],
  ])('refuses %j', (params, path) => {
    expect(read(params).issues).toMatchObject([{ path }]);
  });

  test('refuses a circular request without throwing', () => {
    const params = form({});
    params.requestedSchema.properties.self = params;
    expect(read(params).issues).toMatchObject([{ code: 'limit_exceeded' }]);
  });
});

test.each([
  [{ type: 'integer', minimum: -(2 ** 63), maximum: 2 ** 63 }, {}],
  [{ type: 'integer', minimum: 1, maximum: Number.MAX_SAFE_INTEGER }, { min: 1 }],
  [{ type: 'number', minimum: -Number.MAX_VALUE, maximum: 5 }, { max: 5 }],
  [{ type: 'number', minimum: 1e20 }, { min: 1e20 }],
  [{ type: 'string', maxLength: 2 ** 63 }, {}],
  [{ type: 'array', items: { enum: ['a'] }, maxItems: 2 ** 63 }, { min: 0 }],
])("the end of a type's range in %j is no bound", (size, bounds) => {
  const [{ min, max }] = requestOf(form({ size })).questions;
  expect({ min, max }).toEqual(bounds);
});

test('words that a schema repeats are shown once', () => {
  const field = { type: 'string', title: 'Your name', description: 'Your name ' };
  const schemas = [field, { type: 'object', properties: { name: field } }];
  for (const requestedSchema of schemas) {
    const { request } = fromElicitation(
      { message: 'Your name', requestedSchema },
      { asker: 'Shop' },
    );
    expect(request.questions[0].question).toBe('Your name');
    expect(request.questions[0]).not.toHaveProperty('description');
  }
});

test('choices with one title show their values', () => {
  const schema = { type: 'string', enum: ['prod', 'dev', 'ci'], enumNames: ['Main', 'Main', 'CI'] };
  expect(questionOf(schema).options).toEqual(
    options(['prod', 'Main (prod)'], ['dev', 'Main (dev)'], ['ci', 'CI']),
  );
});
