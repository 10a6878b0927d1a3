export interface LazyModule<Module> {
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

/** Outside a browser's bundle, a module that a request waits for is simply there. */
export const loadedModule = <Module>(loaded: Module): LazyModule<Module> => ({
  loaded,
  load: () => Promise.resolve(),
});

let failures = 0;

/**
 * A module that the person can ask for again. Firefox never fetches an address again once its
 * import has failed, but its error names it. `member` tells the module from any other code that a
 * bundler may have put at that address.
 */
export function retriedModule<Module extends object>(
  importModule: () => Promise<Module>,
  member: keyof Module,
) {
  let hasFailed = false;
  async function importAgain(error: unknown) {
    const address = /imported module: (https?:\S+)$/.exec(String(error))?.[1];
    const isRetry = hasFailed;
    hasFailed = true;
    if (!isRetry || !address) throw error;
    const module: Module = await import(
      /* @vite-ignore */ /* webpackIgnore: true */ `${address}?${++failures}`
    );
    if (!(member in module)) throw error;
    return module;
  }
  return lazyModule(() => importModule().catch(importAgain));
}
