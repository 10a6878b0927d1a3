import { lazyModule } from '../model/lazy.js';

/** What `#parser` is in a browser's bundle. */
export const parser = /* @__PURE__ */ lazyModule(() => import('./parser.lazy.js'));
