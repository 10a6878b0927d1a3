import { loadedModule } from '../../model/lazy.js';
import * as loaded from './all-kinds.lazy.js';

/** What `#all-kinds` is on a server and in a test runner, where nothing should wait for it. */
export const allKinds = /* @__PURE__ */ loadedModule(loaded);
