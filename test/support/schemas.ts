import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';

/** The judge of what a JSON Schema takes. */
export function isValid(schema, value): boolean {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, ownProperties: true });
  addFormats(ajv);
  return ajv.validate(schema, value);
}

const among = fc.constantFrom;
const pairs = (schema, ...values) =>
  fc.record({ schema: fc.constant(schema), value: among(...values) });

const NAMES = ['a', 'b', 'c', 'to', 'a.b', 'a b', '0', '', 'é', 'type', 'toString'];

const DEFINITIONS = {
  size: { type: 'string', enum: ['s', 'm'] },
  tree: {
    type: 'object',
    properties: { name: { type: 'string' }, next: { $ref: '#/$defs/tree' } },
  },
};

const leaf = fc.oneof(
  pairs({ type: 'string' }, '', ' ', 'text', 'two\r\nlines ', '12'),
  pairs({ type: 'string', minLength: 2, maxLength: 5 }, 'ab', ' a b '),
  pairs({ type: 'string', pattern: '^[a-z]+\\d?$' }, 'abc'),
  pairs({ type: 'string', format: 'email' }, 'a@example.com'),
  pairs({ type: 'string', format: 'date' }, '2027-03-01'),
  pairs({ type: 'string', format: 'date-time' }, '2027-03-01T09:30:15.250+05:45'),
  pairs({ type: ['string', 'null'], default: 'x' }, null, 'y'),
  pairs({ type: 'number', exclusiveMinimum: 0, maximum: 100 }, 1e-7, 0.1 + 0.2, 100),
  pairs({ type: 'integer', exclusiveMaximum: 20, multipleOf: 2 }, 0, -4),
  pairs({ type: 'boolean' }, true, false),
  pairs({ enum: ['a', '', 'b'] }, '', 'b'),
  pairs({ enum: [1, '1', true, null] }, 1, '1', null),
  pairs({ $ref: '#/$defs/size' }, 's'),
  pairs({ $ref: '#/$defs/tree' }, { name: 'n', next: { next: {} } }),
  pairs({ anyOf: [{ type: 'integer' }, { type: 'null' }] }, 3, null),
  pairs({ oneOf: [{ type: 'string' }, { type: 'array' }] }, 'one', [1]),
  pairs({ allOf: [{ type: 'string' }, { maxLength: 4 }], not: { const: 'abc1' } }, 'abc'),
  pairs(
    { type: 'array', items: { type: 'string' }, uniqueItems: true },
    [],
    ['b', 'a'],
    ['', ' a'],
  ),
  pairs({ type: 'array', items: { enum: ['x', 'y'] }, maxItems: 3 }, ['y', 'x'], ['x', 'x']),
  pairs({ type: 'array', prefixItems: [{ type: 'number' }], contains: { type: 'number' } }, [
    1,
    'z',
  ]),
  pairs({ type: 'object', additionalProperties: { type: 'number' } }, {}, { n: 1 }),
  pairs(true, null, { any: ['thing'] }),
);

function objectOf(member) {
  const property = fc.tuple(member, among('required', 'present', 'absent'));
  return fc
    .tuple(
      fc.dictionary(among(...NAMES), property, { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
      among('open', 'extra', 'closed'),
    )
    .map(([members, rest]) => {
      const entries = Object.entries(members);
      const where = (...states) => entries.filter(([, [, state]]) => states.includes(state));
      const schema = {
        type: 'object',
        properties: Object.fromEntries(entries.map(([name, [each]]) => [name, each.schema])),
        required: where('required').map(([name]) => name),
        ...(rest === 'closed' && { additionalProperties: false }),
      };
      const given = where('required', 'present').map(([name, [each]]) => [name, each.value]);
      return {
        schema,
        value: Object.fromEntries([...(rest === 'extra' ? [['unnamed', [1, 'x']]] : []), ...given]),
      };
    });
}

/** An object's schema, and an input that it takes. */
export const schemaAndInput = objectOf(
  fc.oneof({ arbitrary: leaf, weight: 4 }, objectOf(leaf)),
).map(({ schema, value }) => ({ schema: { ...schema, $defs: DEFINITIONS }, input: value }));

/** A value that any of those schemas may take or refuse. */
export const anyValue = leaf.map(({ value }) => value);
