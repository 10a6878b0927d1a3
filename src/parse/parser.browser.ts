import { retriedModule } from '../model/lazy.js';

/** What `#parser` is in a browser's bundle. */
export const parser = /* @__PURE__ */ retriedModule(
  () => import('./parser.lazy.js'),
  'previewQuestions',
);
