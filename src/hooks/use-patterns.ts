import { useRef } from 'react';
import { loadPatterns } from '../kinds/text/pattern.js';
import type { Matcher } from '../format/problem.js';
import { lazyModule, useLazy } from './use-lazy.js';

/** After this long without the engine, the card sends and the server decides. */
const PATIENCE_MS = 1500;

const engine = lazyModule(loadPatterns);

export type WithMatcher = (run: (matches?: Matcher) => void) => void;

/** Gives a function that runs a check with the pattern engine: at once, unless that is loading. */
export function usePatterns(isNeeded: boolean): WithMatcher {
  const isWaiting = useRef(false);
  useLazy(engine, isNeeded);

  return (run) => {
    if (!isNeeded) return run();
    if (engine.loaded) return run(engine.loaded.matches);
    if (isWaiting.current) return;
    isWaiting.current = true;
    const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    void Promise.race([engine.load(), timeout]).then(() => {
      isWaiting.current = false;
      run(engine.loaded?.matches);
    });
  };
}
