import { lazyModule } from '../model/lazy.js';
import type { Parser } from './parser.js';

let failures = 0;

/** Firefox never fetches an address again once its import has failed, but its error names it. */
async function importAgain(error: unknown): Promise<Parser> {
  const address = /imported module: (https?:\S+)$/.exec(String(error))?.[1];
  if (!failures++ || !address) throw error;
  const module: Parser = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ `${address}?${failures}`
  );
  // A bundler may have put other code at that address.
  if (!module.previewQuestions) throw error;
  return module;
}

/** What `#parser` is in a browser's bundle. */
export const parser = /* @__PURE__ */ lazyModule(() =>
  import('./parser.lazy.js').catch(importAgain),
);
