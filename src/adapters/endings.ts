/** A signal for each of an agent's requests or calls, which withdraws its cards when it ends. */
export function createEndings() {
  const open = new Map<unknown, AbortController>();
  return {
    has: (id: unknown) => open.has(id),
    signalOf(id: unknown): AbortSignal {
      if (!open.has(id)) open.set(id, new AbortController());
      return open.get(id)!.signal;
    },
    /** The id is then free to stand for another. */
    end(id: unknown) {
      open.get(id)?.abort();
      open.delete(id);
    },
  };
}
