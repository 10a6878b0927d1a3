import type { Json } from '../../../model/types.js';

export interface CallField {
  /** Such as `steps[0].sql`. */
  name: string;
  value: Json;
}

/** What a field holds in place of its value: text as it is, and anything else as typed JSON. */
export type Typed = Record<number, string>;

const isBranch = (value: Json) => typeof value === 'object' && !!Object.keys(value ?? {}).length;

/** Rebuilds the input with each leaf as `visit` gives it. */
function mapLeaves(value: Json, visit: (field: CallField) => Json, name = ''): Json {
  if (!isBranch(value)) return visit({ name, value });
  if (Array.isArray(value))
    return value.map((each, index) => mapLeaves(each, visit, `${name}[${index}]`));
  return Object.fromEntries(
    Object.entries(value as Record<string, Json>).map(([key, each]) => [
      key,
      mapLeaves(each, visit, name ? `${name}.${key}` : key),
    ]),
  );
}

export function fieldsOf(input: Json): CallField[] {
  const fields: CallField[] = [];
  mapLeaves(input, (field) => fields.push(field));
  return fields;
}

export function readJson(text: string): Json | undefined {
  try {
    return JSON.parse(text, (_key, value: Json) => {
      // So long a number would come back as a neighbouring one.
      if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
        throw new RangeError();
      return value;
    }) as Json;
  } catch {
    return undefined;
  }
}

export const readField = ({ value }: CallField, typed: string | undefined) =>
  typed === undefined ? value : typeof value === 'string' ? typed : readJson(typed);

/** The input as JSON. While a field can't be read, neither can the whole, so nothing is sent. */
export function writeCall(input: Json, typed: Typed): string {
  let index = 0;
  const unreadable: string[] = [];
  const edited = mapLeaves(input, (field) => {
    const text = typed[index++];
    const value = readField(field, text);
    if (value === undefined) unreadable.push(`${field.name}: ${text}`);
    return value === undefined ? field.value : value;
  });
  return [JSON.stringify(edited, null, 2), ...unreadable].join('\n');
}
