import { isSame } from '../model/json.js';
import { isSameRequest } from './draft.js';
import { createState, type CardState } from './reducer.js';
import { toSnapshot, type Setup, type Snapshot } from './snapshot.js';

/** What the person has done, seen under one set of props. */
export interface View {
  getState: () => CardState;
  /** The same object for as long as nothing in it changes. */
  getSnapshot: () => Snapshot;
}

/**
 * Nothing is stored until the person acts, so a request that is still arriving can't cost them a
 * saved draft, or hide a default that arrives late.
 */
export function createView(
  setup: Setup,
  getStored: () => CardState | undefined,
  getSavedDraft: () => unknown,
): View {
  let last: { stored?: CardState; state: CardState; snapshot: Snapshot } | undefined;

  function fit(stored: CardState | undefined): CardState {
    const { request, behaviourOf } = setup;
    if (stored?.request === request) return stored;
    // Only its revision or the order of its keys differs.
    if (stored && isSameRequest(stored.request, request)) return { ...stored, request };
    return createState(request, behaviourOf, getSavedDraft(), stored);
  }

  function read() {
    const stored = getStored();
    if (last && last.stored === stored) return last;
    const state = fit(stored);
    const snapshot = toSnapshot(setup, state);
    return (last = {
      stored,
      state,
      snapshot: last && isSameSnapshot(last.snapshot, snapshot) ? last.snapshot : snapshot,
    });
  }

  return { getState: () => read().state, getSnapshot: () => read().snapshot };
}

function isSameSnapshot(before: Snapshot, after: Snapshot): boolean {
  // `errors` is made anew each time, and follows from `problems`.
  const { path, errors: _, ...rest } = after;
  return (
    Object.entries(rest).every(([key, value]) => before[key as keyof Snapshot] === value) &&
    isSame(
      before.path.map(({ id }) => id),
      path.map(({ id }) => id),
    )
  );
}
