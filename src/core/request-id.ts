const CONTENT_PREFIX = 'content_';

/** An id that follows from the text alone, so that server and client agree on it. */
export function contentId(text: string): string {
  // Two multiplicative 32-bit hashes. Not cryptographic: an id is no secret.
  const halves = [0x01000193, 0x5bd1e995].map((multiplier) => {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36).padStart(7, '0');
  });
  return CONTENT_PREFIX + halves.join('');
}

/** A content id changes with every edit, so two different ones may still be one request. */
export function mayBeSameRequest(id: string, otherId: string): boolean {
  return id === otherId || (id.startsWith(CONTENT_PREFIX) && otherId.startsWith(CONTENT_PREFIX));
}
