import { allKinds } from '#all-kinds';
import * as loaded from './all-kinds.lazy.js';

// For components that wait for nothing, and so carry every kind in their first load.

export { ALL_KINDS } from './all-kinds.lazy.js';

/** A queued approval must show even if the connection has gone since it came. */
export function provideAllKinds() {
  allKinds.loaded = loaded;
}
