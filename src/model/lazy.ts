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
