/** Over HTTP/1.1 a browser has six connections to a server, for all of its tabs together. */
const MAX_STREAMS = 3;

type Release = () => void;

function tryLock(name: string) {
  return new Promise<Release | undefined>((resolve, reject) => {
    const hold = (lock: Lock | null) =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
  });
}

/**
 * The right to keep a stream open, if this tab is in view and one is free. Tabs share no events,
 * as they could through one stream, since each may be signed in as another person.
 */
export async function takeSlot(): Promise<Release | undefined> {
  if (document.hidden) return undefined;
  try {
    for (let slot = 0; slot < MAX_STREAMS; slot++) {
      const release = await tryLock(`clarification-ui:stream-${slot}`);
      if (release) return release;
    }
  } catch {
    // A page that is not secure has no locks, and so can't know what other tabs hold.
  }
  return undefined;
}
