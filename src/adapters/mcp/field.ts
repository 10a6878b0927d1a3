import { isBlank, isRecord, isString } from '../../model/json.js';
import { NO_SECRETS } from '../../parse/forbidden.js';
import { tryDefault } from '../../parse/repair/question.js';
import { secretMarkOf, unlessBlank, type Unchecked } from '../host-request.js';

/** What sets one kind of question apart, or why the schema fits none. */
export type Control = { fields: Unchecked } | { obstacle: string };

const NOT_STRINGS = { obstacle: 'Its options must be a list of strings.' };
const SECRET = { obstacle: `${NO_SECRETS} Use URL mode for it.` };
const NO_OPTIONS = { obstacle: 'It must list at least one option.' };

// Generated schemas give the ends of a type's range, such as int64's, where they mean no bound.
const lowerBound = (bound: unknown) =>
  typeof bound === 'number' && bound <= Number.MIN_SAFE_INTEGER ? undefined : bound;
const upperBound = (bound: unknown) =>
  typeof bound === 'number' && bound >= Number.MAX_SAFE_INTEGER ? undefined : bound;

/** Reads a schema without its nulls: ACP's for an absent keyword, and that of a nullable type. */
export function readSchema(given: unknown): Unchecked {
  const schema = withoutNulls(given);
  if (Array.isArray(schema.type)) {
    const types = schema.type.filter((type) => type !== 'null');
    if (types.length === 1) schema.type = types[0];
  }
  const { anyOf, ...rest } = schema;
  if (!Array.isArray(anyOf)) return schema;
  const branches = anyOf.map(withoutNulls).filter(({ type }) => type !== 'null');
  const isNullable = branches.length === 1 && !('const' in branches[0]!);
  return isNullable ? { ...branches[0], ...rest } : { ...rest, anyOf: branches };
}

function withoutNulls(value: unknown): Unchecked {
  const entries = isRecord(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter(([, each]) => each !== null));
}

export function toControl(schema: Unchecked): Control {
  if (secretMarkOf(schema)) return SECRET;
  if (schema.type === 'array') return toMultiSelect(schema);
  if (listChoices(schema) !== undefined) {
    const options = toOptions(schema);
    if (!options?.length) return options ? NO_OPTIONS : NOT_STRINGS;
    return { fields: { type: 'single_select', options, allowOther: false } };
  }
  switch (schema.type) {
    case 'string':
      return { fields: toTextFields(schema) };
    case 'number':
    case 'integer': {
      const integer = schema.type === 'integer' || undefined;
      const bounds = { min: lowerBound(schema.minimum), max: upperBound(schema.maximum) };
      return { fields: { type: 'number', ...bounds, integer } };
    }
    case 'boolean':
      return { fields: { type: 'yes_no' } };
    default:
      return { obstacle: 'Its type must be string, number, integer, boolean or array.' };
  }
}

function toTextFields({ format, minLength, maxLength, pattern }: Unchecked): Unchecked {
  if (format === 'date') return { type: 'date' };
  if (format === 'date-time') return { type: 'date_time' };
  const known = format === 'email' || format === 'uri' ? format : undefined;
  return { type: 'text', min: minLength, max: upperBound(maxLength), format: known, pattern };
}

function toMultiSelect(schema: Unchecked): Control {
  // Either the array or its items may carry the descriptions.
  const descriptions = schema['x-option-descriptions'];
  const options = toOptions({ 'x-option-descriptions': descriptions, ...readSchema(schema.items) });
  if (!options?.length) return options ? NO_OPTIONS : NOT_STRINGS;
  const bounds = { min: schema.minItems ?? 0, max: upperBound(schema.maxItems) };
  return { fields: { type: 'multi_select', options, allowOther: false, ...bounds } };
}

/** Each way to spell choices, as a list of `{ const, title?, description? }`. */
function listChoices(schema: Unchecked): unknown {
  const titled = schema.oneOf ?? schema.anyOf ?? ('const' in schema ? [schema] : undefined);
  if (titled !== undefined || !Array.isArray(schema.enum)) return titled ?? schema.enum;
  const titles: unknown[] = Array.isArray(schema.enumNames) ? schema.enumNames : [];
  return schema.enum.flatMap((value: unknown, index) =>
    value === null ? [] : { const: value, title: titles[index] },
  );
}

function toOptions(schema: Unchecked): Unchecked[] | undefined {
  const choices = listChoices(schema);
  if (!Array.isArray(choices)) return undefined;
  const descriptions = new Map(Object.entries(withoutNulls(schema['x-option-descriptions'])));

  const byValue = new Map<string, Unchecked>();
  for (const { const: value, title, description } of choices.map(withoutNulls)) {
    if (!isString(value)) return undefined;
    if (byValue.has(value)) continue;
    byValue.set(value, {
      value,
      label: unlessBlank(title) ?? (isBlank(value) ? `"${value}"` : value),
      description: unlessBlank(description ?? descriptions.get(value)),
    });
  }
  return [...byValue.values()];
}

/** A default is only a convenience, so the field is still asked when its default is bad. */
export function withDefault(question: Unchecked, defaultValue: unknown): Unchecked {
  if (defaultValue === undefined) return question;
  return tryDefault(question, defaultValue) ? { ...question, defaultValue } : question;
}
