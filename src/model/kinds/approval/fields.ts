import type { Json, Value } from '../../types.js';
import type { CallField, FieldIssue, JsonPath } from './types.js';

// Between a call's input and the answers to its fields. The editor's chunk holds this, so it
// imports nothing that the card's first load has.

type Branch = Record<string | number, Json>;

export const isBranch = (value: unknown): value is Branch => typeof value === 'object' && !!value;

/** Own keys only, since one may be "constructor". */
export const valueAt = (input: Json | undefined, path: JsonPath) =>
  path.reduce<Json | undefined>(
    (value, key) =>
      isBranch(value) && Object.hasOwn(value, key) ? (value as Branch)[key] : undefined,
    input,
  );

/** A copy with this value at `path`, or without its key. All else stays, and in its order. */
export function withValueAt(
  input: Json | undefined,
  [key, ...rest]: JsonPath,
  value: Json | undefined,
): Json | undefined {
  if (key === undefined) return value;
  if (value === undefined && valueAt(input, [key, ...rest]) === undefined) return input;
  const inner = withValueAt(valueAt(input, [key]), rest, value);
  if (Array.isArray(input)) return input.with(key as number, inner ?? null);
  // Unlike an assignment, this keeps a key that is named `__proto__`.
  const entries = new Map(Object.entries(isBranch(input) ? input : {}));
  if (inner === undefined) entries.delete(`${key}`);
  else entries.set(`${key}`, inner);
  return Object.fromEntries(entries) as Json;
}

export const startsWith = (path: JsonPath, start: JsonPath) =>
  start.length <= path.length && start.every((key, index) => `${key}` === `${path[index]}`);

/** Such as `steps[0].sql`. */
export const nameOfPath = (path: JsonPath) =>
  path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key || '""'))
    .join('');

export const wordIssue = ({ path, message }: FieldIssue) =>
  path.length ? `${nameOfPath(path)}: ${message}` : message;

/** The fields that an issue is about: the one that holds its value, or all those inside that. */
export const fieldsAt = (fields: CallField[], { path }: FieldIssue) =>
  path.length
    ? fields.filter((field) => startsWith(path, field.path) || startsWith(field.path, path))
    : [];

/** A value as its field's answer. It may be one that the question refuses. */
export function toAnswerValue({ question, json }: CallField, value: Json): Value {
  if (!json) return value as Value;
  if (question.type === 'text') return JSON.stringify(value, null, 2);
  const isSeveral = question.type === 'multi_select' && Array.isArray(value);
  return isSeveral ? value.map((each) => JSON.stringify(each)) : JSON.stringify(value);
}

/** Nothing for broken JSON, or for a number so long that it would come back as a neighbour. */
export function readJson(text: string): Json | undefined {
  try {
    return JSON.parse(text, (_key, value: Json) => {
      if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
        throw new RangeError();
      }
      return value;
    }) as Json;
  } catch {
    return undefined;
  }
}

/** A valid answer as its field's value. Nothing if it is JSON that can't be read. */
export function fromAnswerValue({ json, utc }: CallField, value: Value): Json | undefined {
  if (utc) return new Date(value as string).toISOString().replace('.000Z', 'Z');
  if (!json) return value;
  return readJson(Array.isArray(value) ? `[${value.join()}]` : (value as string));
}
