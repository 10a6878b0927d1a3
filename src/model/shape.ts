import { isBlank, isRecord, isString } from './json.js';
import { fitsIn, MAX_OPTIONS, MAX_TEXT } from './limits.js';

// Tests for a value that is already as it should be. They say nothing of what is wrong: whatever
// fails one goes to the parser, which mends it or names the fault.

type Test = (value: unknown) => boolean;

/** A test for each field that an object may have. */
export type Shape<Key extends PropertyKey = string> = Record<Key, Test>;

export const isText = (value: unknown): value is string =>
  isString(value) && fitsIn(value, MAX_TEXT);
export const isFilledText = (value: unknown) => isText(value) && !isBlank(value);
export const isBoolean = (value: unknown) => typeof value === 'boolean';
export const isTrue = (value: unknown) => value === true;
export const isCount = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;
export const isFiniteNumber = (value: unknown) => Number.isFinite(value);

export const isAmong = (value: unknown, ...allowed: unknown[]) => allowed.includes(value);

export const isListOf = (value: unknown, isItem: Test, maxItems = MAX_OPTIONS) =>
  Array.isArray(value) && value.length <= maxItems && value.every((item) => isItem(item));

/** Whether `value` has the `required` fields, and none that `shape` lacks or fails. */
export const hasShape = (value: unknown, shape: Shape, ...required: string[]) =>
  isRecord(value) &&
  required.every((key) => key in value) &&
  Object.keys(value).every((key) => Object.hasOwn(shape, key) && shape[key]!(value[key]));
