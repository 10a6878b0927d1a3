import { loadedModule } from '../model/lazy.js';
import * as loaded from './parser.lazy.js';

export type Parser = typeof loaded;

/** What `#parser` is on a server and in a test runner, where nothing should wait for it. */
export const parser = /* @__PURE__ */ loadedModule<Parser>(loaded);
