import { isString } from '../../json.js';
import type { Json } from '../../types.js';
import { inputText, isExact } from './edit.js';

/** A value with no others inside it. */
export const isLeaf = (value: Json) =>
  typeof value !== 'object' || !Object.keys(value ?? {}).length;

/** Text that would pass for a number, `null` or a list, or whose ends can't be seen. */
const NEEDS_QUOTES = /^(?:|true|false|null|[-+]?[\d.]+(?:e[-+]?\d+)?)$|^[\s"[{≈]|\s$/i;

export const isPlainText = (leaf: Json) => isString(leaf) && !NEEDS_QUOTES.test(leaf);

/** A leaf or a key for a person to read: text has real line breaks, and quotes only at need. */
export function showLeaf(leaf: Json): string {
  if (isString(leaf)) return isPlainText(leaf) ? leaf : `"${leaf}"`;
  return (isExact(leaf) ? '' : '≈') + JSON.stringify(leaf);
}

/** The JSON, with a sign on each number that may be rounded. Only a number ends a line in a digit. */
export const showJson = (input: Json) =>
  inputText(input).replace(/(?<=^| )-?\d[\d.e+]*(?=,?$)/gm, (digits) =>
    isExact(Number(digits)) ? digits : `≈${digits}`,
  );

/** Each leaf under a name that no other has, such as `steps[0].sql`. */
export function leavesOf(value: Json, name = ''): [name: string, leaf: Json][] {
  if (isLeaf(value)) return [[name, value]];
  return Object.entries(value as Record<string, Json>).flatMap(([key, each]) => {
    if (Array.isArray(value)) return leavesOf(each, `${name}[${key}]`);
    const step = /^[\p{L}\p{N}_$-]+$/u.test(key) ? key : JSON.stringify(key);
    return leavesOf(each, name ? `${name}.${step}` : step);
  });
}
