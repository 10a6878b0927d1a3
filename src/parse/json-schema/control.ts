import { compact, entryOf, isBlank, isString } from '../../model/json.js';
import type { CallField } from '../../model/kinds/approval/types.js';
import type { Option } from '../../model/kinds/choice.js';
import { fitsIn, MAX_PATTERN } from '../../model/limits.js';
import { listOf, type Flat, type Keywords } from './keywords.js';

/** A field without its place and its words. `fields` are those of its question's type. */
export type Control = Pick<CallField, 'json' | 'utc' | 'empty'> & { fields: Keywords };

/** For a value that fits no other control. */
export const AS_JSON: Control = { fields: { type: 'text' }, json: true };

const LOWER = 1;
const UPPER = -1;
type Side = typeof LOWER | typeof UPPER;

// Generated schemas give the ends of a type's range, such as int64's, where they mean no bound.
const boundOf = (bound: unknown, side: Side) =>
  typeof bound === 'number' && side * bound <= Number.MIN_SAFE_INTEGER
    ? undefined
    : (bound ?? undefined);

const textIn = (value: unknown) => (isString(value) && !isBlank(value) ? value : undefined);

/** Each way to spell choices, as `{ const, title?, description? }`. */
function listValues(schema: Keywords): Keywords[] | undefined {
  if ('const' in schema) return [schema];
  if (Array.isArray(schema.enum)) {
    const titles = listOf(schema.enumNames);
    return schema.enum.flatMap((value: unknown, index) =>
      value === null ? [] : { const: value, title: titles[index] },
    );
  }
  return undefined;
}

/** Nothing if one of the branches is more than a list of values. */
function listChoices(schema: Keywords, read: (schema: unknown) => Flat): Keywords[] | undefined {
  const branches = schema.oneOf ?? schema.anyOf;
  if (!Array.isArray(branches)) return listValues(schema);
  const choices = branches.map((branch) => listValues(read(branch)));
  return choices.every((each) => !!each) ? choices.flat() : undefined;
}

const hasChoices = (schema: Keywords) => !!(schema.enum ?? schema.oneOf ?? schema.anyOf);

function toChoice(schema: Keywords, read: (schema: unknown) => Flat) {
  const choices = listChoices(schema, read);
  if (!choices?.length || choices.some((choice) => typeof choice.const === 'object')) {
    return undefined;
  }
  const json = choices.some((choice) => !isString(choice.const)) || undefined;
  const options = new Map<string, Option>();
  for (const { const: given, title, description } of choices) {
    const value = json ? JSON.stringify(given) : (given as string);
    if (options.has(value)) continue;
    const label = textIn(title) ?? textIn(value) ?? `"${value}"`;
    const about = textIn(description ?? entryOf(schema['x-option-descriptions'], value));
    options.set(value, compact({ value, label, description: about }));
  }
  return { json, options: tellApart([...options.values()]) };
}

/** Options that read the same show their values. */
function tellApart(options: Option[]): Option[] {
  const lookOf = ({ label, description }: Option) => JSON.stringify([label, description]);
  const counts = new Map<string, number>();
  for (const look of options.map(lookOf)) counts.set(look, (counts.get(look) ?? 0) + 1);
  return options.map((option) =>
    counts.get(lookOf(option))! > 1
      ? { ...option, label: `${option.label} (${option.value})` }
      : option,
  );
}

function toNumber(schema: Keywords): Keywords {
  const isWhole = schema.type === 'integer';
  function tightest(inclusive: unknown, exclusive: unknown, side: Side) {
    // Draft 4 has a flag where later drafts have the bound.
    const open = typeof exclusive === 'boolean' ? (exclusive ? inclusive : undefined) : exclusive;
    // A fraction has no next one, so there the bound itself is left for the schema to refuse.
    const past = isWhole && typeof open === 'number' ? side * (Math.floor(side * open) + 1) : open;
    const bounds = [inclusive, past].flatMap((bound) => boundOf(bound, side) ?? []);
    // What is no number is passed on, for the question's parser to name.
    if (!bounds.every((bound) => typeof bound === 'number')) return bounds;
    return bounds.length ? side * Math.max(...bounds.map((bound) => side * bound)) + 0 : undefined;
  }
  return {
    type: 'number',
    min: tightest(schema.minimum, schema.exclusiveMinimum, LOWER),
    max: tightest(schema.maximum, schema.exclusiveMaximum, UPPER),
    integer: isWhole || undefined,
  };
}

/** One that no question can hold is left to the schema's own check. */
const patternOf = ({ pattern }: Keywords) =>
  isString(pattern) && fitsIn(pattern, MAX_PATTERN) ? pattern : undefined;

const formatOf = ({ format }: Keywords) =>
  format === 'email' ? format : format === 'uri' || format === 'url' ? 'uri' : undefined;

function toText(schema: Keywords): Control {
  const { format, minLength, maxLength, pattern } = schema;
  if (format === 'date') return { fields: { type: 'date' } };
  // A pattern beside this format is nearly always there to refuse an offset, as zod's does.
  if (format === 'date-time') {
    return { fields: { type: 'date_time' }, utc: pattern ? true : undefined };
  }
  return {
    fields: {
      type: 'text',
      min: minLength,
      max: boundOf(maxLength, UPPER),
      format: formatOf(schema),
      pattern: patternOf(schema),
    },
    empty: minLength || format || pattern ? undefined : '',
  };
}

function toSeveral(schema: Keywords, read: (schema: unknown) => Flat): Control {
  if (Array.isArray(schema.items) || schema.prefixItems) return AS_JSON;
  // Either the array or its items may carry the descriptions.
  const items: Flat = {
    'x-option-descriptions': schema['x-option-descriptions'],
    ...read(schema.items),
  };
  const counts = { min: schema.minItems ?? 0, max: boundOf(schema.maxItems, UPPER) };
  const empty = counts.min ? undefined : [];
  const choice = !items.isOpaque && toChoice(items, read);
  if (choice) {
    const fields = { type: 'multi_select', options: choice.options, allowOther: false, ...counts };
    return { fields, json: choice.json, empty };
  }
  if (items.type !== 'string' || items.isOpaque || hasChoices(items)) return AS_JSON;
  const { minLength, maxLength } = items;
  const rules = {
    minLength,
    maxLength: boundOf(maxLength, UPPER),
    format: formatOf(items),
    pattern: patternOf(items),
  };
  return { fields: { type: 'list', ...counts, ...rules }, empty };
}

/** The control for a value of this schema. `read` flattens a schema inside it. */
export function toControl(schema: Flat, read: (schema: unknown) => Flat): Control {
  if (schema.isOpaque) return AS_JSON;
  if (schema.type === 'array') return toSeveral(schema, read);
  const choice = toChoice(schema, read);
  if (choice) {
    const fields = { type: 'single_select', options: choice.options, allowOther: false };
    return { fields, json: choice.json };
  }
  if (hasChoices(schema)) return AS_JSON;
  if (schema.type === 'string') return toText(schema);
  if (schema.type === 'boolean') return { fields: { type: 'yes_no' } };
  const isNumber = schema.type === 'number' || schema.type === 'integer';
  return isNumber ? { fields: toNumber(schema) } : AS_JSON;
}
