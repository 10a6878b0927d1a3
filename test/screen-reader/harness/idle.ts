const pending = new Set<number>();
/** Longer timers are clocks and heartbeats, which never end. */
const LONGEST_MS = 4000;
const setTimeout = window.setTimeout.bind(window);
const setInterval = window.setInterval.bind(window);
const clearTimeout = window.clearTimeout.bind(window);

// The card announces, and waits for a pause in typing, on timers. It is done once none is left.
Object.assign(window, {
  setTimeout(callback: () => void, delay = 0) {
    const id = setTimeout(() => {
      pending.delete(id);
      callback();
    }, delay);
    if (delay <= LONGEST_MS) pending.add(id);
    return id;
  },
  setInterval(callback: () => void, delay = 0) {
    const id = setInterval(callback, delay);
    if (delay <= LONGEST_MS) pending.add(id);
    return id;
  },
  clearTimeout: clear,
  clearInterval: clear,
});

function clear(id: number) {
  pending.delete(id);
  clearTimeout(id);
}

/** Resolves after a few frames in a row with no timer to come. */
export async function whenIdle() {
  for (let calmFrames = 0; calmFrames < 3; calmFrames = pending.size ? 0 : calmFrames + 1) {
    await new Promise(requestAnimationFrame);
  }
}
