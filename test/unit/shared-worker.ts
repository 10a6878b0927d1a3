// A worker runs many files in turn, so each has to leave it as it found it.
import { afterAll, vi } from 'vitest';

const hasDom = typeof document !== 'undefined';

// A card's tests start with nothing loaded on demand. React and jsdom, which are slow to start, stay.
if (hasDom) vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  if (!hasDom) return;
  document.body.replaceChildren();
  localStorage.clear();
  sessionStorage.clear();
});
