import { readNumbers } from '../../kinds/number/format.js';
import { decodeJson, isBlank, isRecord, isString } from '../../format/json.js';
import { unescapeProse } from './escapes.js';
import type { Place, Repair } from './log.js';

/** Mends one value. What has no sensible reading is passed on, for the schema to refuse. */
export type Convert = (value: unknown, place: Place) => unknown;

/** Makes `allow_other`, `AllowOther` and `allow-other` one word. */
export const fold = (name: string) => name.toLowerCase().replace(/[\s_/-]/g, '');

export function noting(code: Repair, mend: (value: unknown) => unknown): Convert {
  return (value, place) => {
    const mended = mend(value);
    if (mended !== value) place.repaired(mended === undefined ? 'dropped' : code);
    return mended;
  };
}

export const asJson = noting('decoded', decodeJson);

export const asText = noting('converted', (value) =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value,
);

const unescaped = noting('unescaped', (value) => (isString(value) ? unescapeProse(value) : value));

export const asProse: Convert = (value, place) => unescaped(asText(value, place), place);

export const asNumber = noting('converted', (value) =>
  isString(value) ? (readNumbers(value, 'en')[0] ?? value) : value,
);

export const asBoolean = noting('converted', (value) => {
  const word = isString(value) || typeof value === 'number' ? fold(String(value)) : '';
  return /^(true|yes|1)$/.test(word) || (/^(false|no|0)$/.test(word) ? false : value);
});

/** A day is often given as the first or last moment of that day. */
export const asDay = noting('converted', (value) =>
  isString(value) ? value.trim().replace(/[T ](00:00|23:59).*/, '') : value,
);

/** Reads a word through a table of `name: 'its other spellings'`. Unknown words are dropped. */
export function asOneOf(spellings: Record<string, string>): Convert {
  return noting('converted', (value) => {
    const word = isString(value) && fold(value);
    return Object.keys(spellings).find(
      (name) => word && [fold(name), ...spellings[name]!.split(' ')].includes(word),
    );
  });
}

const LIST_MARKER = /^([-*•]|\(?(\d+|[a-z])[.)])\s+/i;

/** Finds the list in JSON text, a wrapper object or lines of text. */
export const asList: Convert = (input, place) => {
  const value = asJson(input, place);
  if (isString(value)) {
    const lines = value
      .split(value.includes('\n') ? '\n' : /\\n(?=[-*•\d])/)
      .map((line) => line.trim())
      .filter(Boolean);
    const marked = lines.filter((line) => LIST_MARKER.test(line)).length;
    // One line may hold one label or several, and a mix of lines may hold an introduction.
    const isList = lines.length > 1 && (!marked || marked === lines.length);
    if (!isList || /^\s*([[{]|```)/.test(value)) return value;
    place.repaired('split');
    return lines.map((line) => line.replace(LIST_MARKER, ''));
  }
  if (isRecord(value)) {
    const values = Object.values(value)
      .filter((each) => !isBlank(each))
      .map((each) => decodeJson(each));
    const isWrapper = values.length === 1 && Array.isArray(values[0]);
    const isNumbered = Object.keys(value).every((key, index) => key === String(index));
    if (!isWrapper && !isNumbered) return value;
    place.repaired('unwrapped');
    return isWrapper ? values[0] : values;
  }
  return value;
};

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
