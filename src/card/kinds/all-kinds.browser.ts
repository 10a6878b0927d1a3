import { retriedModule } from '../../model/lazy.js';

/** What `#all-kinds` is in a browser's bundle. */
export const allKinds = /* @__PURE__ */ retriedModule(
  () => import('./all-kinds.lazy.js'),
  'ALL_KINDS',
);
