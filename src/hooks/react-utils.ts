import { useEffect, useInsertionEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { LazyModule } from '../model/lazy.js';

/** The value of the last committed render, for handlers that outlive the one that made them. */
export function useLatest<Value>(value: Value) {
  const ref = useRef(value);
  useInsertionEffect(() => {
    ref.current = value;
  });
  return ref;
}

/**
 * A heavy module once it has loaded, and nothing before that, on the server or after a failure.
 * Unlike `React.lazy`, it lets the caller show a working control meanwhile, and keep that
 * control (`canSwap`, which must be stable) if swapping would drop focus.
 */
export function useLazy<Module>(
  lazy: LazyModule<Module>,
  isNeeded: boolean,
  canSwap?: () => boolean,
): Module | undefined {
  const isHydrated = useIsHydrated();
  const [module, setModule] = useState(isHydrated ? lazy.loaded : undefined);

  useEffect(() => {
    if (!isNeeded || module) return;
    let isCurrent = true;
    void lazy.load().then(() => {
      if (isCurrent && (canSwap?.() ?? true)) setModule(lazy.loaded);
    });
    return () => {
      isCurrent = false;
    };
  }, [lazy, isNeeded, module, canSwap]);

  return isNeeded ? module : undefined;
}

export const subscribeToNothing = () => () => {};

/** False on the server and while hydrating, when the markup must not depend on the browser. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}
