import { readNumbers } from '../../model/kinds/number/format.js';
import { isString } from '../../model/json.js';
import { conforms, type Schema } from '../schema.js';
import { unescapeProse } from './escapes.js';
import { decodeAsWritten, isJsonNumber } from './json-text.js';
import type { Place, Repair } from './log.js';

/** Mends one value. What has no sensible reading is passed on, for the schema to refuse. */
export type Convert = (value: unknown, place: Place) => unknown;

/** Makes `allow_other`, `AllowOther` and `allow-other` one word. */
export const fold = (name: string) => name.toLowerCase().replace(/[\s_/-]/g, '');

export function noting(code: Repair, mend: (value: unknown) => unknown): Convert {
  return (value, place) => {
    const mended = mend(value);
    if (mended !== value && mended !== undefined) place.repaired(code);
    return mended;
  };
}

export const asJson = noting('decoded', decodeAsWritten);

export const asText = noting('converted', (value) =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value,
);

const unescaped = noting('unescaped', (value) => (isString(value) ? unescapeProse(value) : value));

export const asProse: Convert = (value, place) => unescaped(asText(value, place), place);

export const asNumber = noting('converted', (value) => {
  if (!isString(value)) return value;
  return isJsonNumber(value) ? Number(value) : (readNumbers(value, 'en')[0] ?? value);
});

/** Nothing for a value that says neither yes nor no. */
export function toBoolean(value: unknown): boolean | undefined {
  const isScalar = isString(value) || typeof value === 'number' || typeof value === 'boolean';
  const word = isScalar ? String(value).trim() : '';
  return /^(true|yes|1)$/i.test(word) || (/^(false|no|0)$/i.test(word) ? false : undefined);
}

export const asBoolean = noting('converted', (value) => toBoolean(value) ?? value);

/** For a field that a question can do without: one of the wrong shape stays unread. */
export const ifValid = (schema: Schema<unknown>, mend = (value: unknown) => value) =>
  noting('converted', (value) => (conforms(schema, mend(value)) ? mend(value) : undefined));

/** Looks a word up in a table of `name: 'its other spellings'`. */
export function lookUp<Name extends string>(spellings: Record<Name, string>, value: unknown) {
  const word = isString(value) && fold(value);
  return (Object.keys(spellings) as Name[]).find(
    (name) => word && [fold(name), ...spellings[name].split(' ')].includes(word),
  );
}

/** Nothing for an unknown word. */
export const asOneOf = (spellings: Record<string, string>) =>
  noting('converted', (value) => lookUp(spellings, value));

/** Gives each name back, with a number added to those it has seen. */
export function createNamer(reserved: unknown[]) {
  const taken = new Set(reserved);
  const uses = new Map<unknown, number>();
  return (name: unknown, place: Place) => {
    let count = uses.get(name) ?? 0;
    let distinct = name;
    if (count++ && isString(name)) {
      while (taken.has((distinct = `${name} (${count})`))) count++;
      place.repaired('made_distinct');
    }
    uses.set(name, count);
    taken.add(distinct);
    return distinct;
  };
}
