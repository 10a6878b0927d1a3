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
