import { isRecord } from './json.js';

/** JSON with every object's keys in order, since a store's JSON column may reorder them. */
export const sortedJson = (value: unknown) =>
  JSON.stringify(value, (_key, each: unknown) =>
    isRecord(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );

/** For values that hold a host's own JSON, such as a call's input, which no schema puts in order. */
export const isSameJson = (a: unknown, b: unknown) => sortedJson(a) === sortedJson(b);
