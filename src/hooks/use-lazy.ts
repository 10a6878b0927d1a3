import { useEffect, useState } from 'react';
import { useIsHydrated } from './use-wording.js';
import type { LazyModule } from '../model/lazy.js';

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
