import { MAX_BYTES, MAX_DEPTH } from './limits.js';

export const isString = (value: unknown): value is string => typeof value === 'string';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isTextRecord = (value: unknown): value is Record<string, string> =>
  isRecord(value) && Object.values(value).every(isString);

/** Null, absent, or text with nothing to see. */
export const isBlank = (value: unknown): boolean =>
  value == null || (isString(value) && !/[^\s\u200b-\u200f\u2060]/.test(value));

/** For values that have passed a schema, which puts their keys in one order. */
export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Drops `undefined` properties, so that an object equals its own JSON round trip. */
export function compact<Shape extends object>(object: Shape): Shape {
  return Object.fromEntries(
    Object.entries(object).filter(([, value]) => value !== undefined),
  ) as Shape;
}

/** An own property, since a key may be "constructor". */
export const entryOf = (record: unknown, key: string) =>
  isRecord(record) && Object.hasOwn(record, key) && record[key];

/** The JSON of `input`, or nothing when it is past the size limit, circular or too deep. */
export function toBoundedJson(input: unknown): string | undefined {
  let size = 0;
  try {
    const json = JSON.stringify(input ?? null, function (this: unknown, key, value: unknown) {
      size += (Array.isArray(this) ? 1 : key.length + 1) + (isString(value) ? value.length : 0);
      // Stopping early keeps a huge input from being copied only to be refused.
      if (size + (Array.isArray(value) ? value.length : 0) > MAX_BYTES) throw new RangeError();
      return value;
    });
    const fits = json.length * 3 <= MAX_BYTES || new TextEncoder().encode(json).length <= MAX_BYTES;
    return fits ? json : undefined;
  } catch {
    return undefined;
  }
}

/** JSON with every object's keys in order, since a store's JSON column may reorder them. */
export const sortedJson = (value: unknown) =>
  JSON.stringify(value, (_key, each: unknown) =>
    isRecord(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );

/** For values that hold a host's own JSON, such as a call's input, which no schema puts in order. */
export const isSameJson = (a: unknown, b: unknown) => sortedJson(a) === sortedJson(b);

export const isShallow = (value: unknown, depth = MAX_DEPTH): boolean =>
  typeof value !== 'object' ||
  (depth > 0 && Object.values(value ?? {}).every((each) => isShallow(each, depth - 1)));
