import { isBlank, isRecord } from '../model/json.js';
import { parseRequest } from '../parse/parse-request.js';
import type { Source } from '../model/types.js';
import { invalid } from './error.js';

export function readRequest(input: unknown, id: string | undefined, source: Source) {
  if (source !== 'model' && source !== 'host') {
    throw new TypeError('source must be "model" or "host".');
  }
  // Left to `parseRequest`, a question asked twice would get one id, and so the old answer.
  const hasOwnId = source === 'host' && isRecord(input) && !isBlank(input.id);
  const parsed = parseRequest(input, { id: id ?? (hasOwnId ? undefined : randomId()), source });
  if (!parsed.ok) throw invalid('invalid_request', parsed.issues);
  return parsed.request;
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return `clarify_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
