import { isRecord, sortedJson } from './json.js';
import type { ClarificationRequest } from './types.js';

const CONTENT_PREFIX = 'content_';

/** Stored drafts hold these hashes, so they must never change. */
export function hashText(text: string): string {
  // Two multiplicative 32-bit hashes. Not cryptographic: an id is no secret.
  const halves = [0x01000193, 0x5bd1e995].map((multiplier) => {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36).padStart(7, '0');
  });
  return halves.join('');
}

/** An id that follows from the text alone, so that server and client agree on it. */
export const contentId = (text: string) => CONTENT_PREFIX + hashText(text);

export const isContentId = (id: unknown) => typeof id === 'string' && id.startsWith(CONTENT_PREFIX);

/** All that a request asks, as JSON. Two requests are the same one if this is the same. */
export const contentOf = (request: ClarificationRequest) =>
  sortedJson({ ...request, revision: undefined, expiresAt: undefined });

/**
 * What a content id is a hash of. Stored replies name such ids, so this must never change, and
 * that includes leaving out an option's `preview` and `group`.
 */
export const identityOf = (asked: object): string => JSON.stringify(withoutLayout(asked));

/** Goes by position, since a `group` in an approval's input or a widget's props does count. */
function withoutLayout(asked: unknown): unknown {
  if (!isRecord(asked)) return asked;
  const mapped = (key: string, map: (item: unknown) => unknown) =>
    Array.isArray(asked[key]) && { [key]: asked[key].map(map) };
  return {
    ...asked,
    ...mapped('questions', withoutLayout),
    ...mapped('options', bareOption),
    ...mapped('unavailable', bareOption),
  };
}

export const bareOption = (option: unknown) =>
  isRecord(option) ? { ...option, preview: undefined, group: undefined } : option;
