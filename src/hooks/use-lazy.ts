import { useEffect, useState } from 'react';
import { useIsHydrated } from './use-wording.js';

interface LazyModule<Module> {
  loaded?: Module;
  /** Never rejects. After a failure, the next call tries again. */
  load(): Promise<unknown>;
}

export function lazyModule<Module>(importModule: () => Promise<Module>): LazyModule<Module> {
  let loading: Promise<unknown> | undefined;
  const lazy: LazyModule<Module> = {
    load: () =>
      (loading ??= importModule().then(
        (module) => (lazy.loaded = module),
        () => (loading = undefined),
      )),
  };
  return lazy;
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
