import { isString } from '../model/json.js';
import { MAX_LAYERS } from '../model/limits.js';

/** Decodes JSON text of a list or object, also if it was encoded again. Other values pass. */
export function decodeJson(
  value: unknown,
  parse: (text: string) => unknown = JSON.parse,
  layers = MAX_LAYERS,
): unknown {
  if (!isString(value) || !layers) return value;
  const text = value.trim().replace(/^```(?:json)?([^]*)```$/i, '$1');
  if (!/^\s*[[{"]/.test(text)) return value;
  try {
    const decoded = decodeJson(parse(text), parse, layers - 1);
    return typeof decoded === 'object' ? decoded : value;
  } catch {
    return value;
  }
}
