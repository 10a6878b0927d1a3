import { isSame } from '../model/json.js';
import { restoreDraft } from './draft.js';
import { toFrame, type Frame, type Setup } from './snapshot.js';
import { createState, hasLeft, type CardState } from './reducer.js';

/** What the person has done, seen under one set of props. */
export interface View {
  getState: () => CardState;
  /** The same object for as long as nothing in it changes. */
  getFrame: () => Frame;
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
  let last: { stored?: CardState; state: CardState; frame: Frame } | undefined;

  function fit(stored: CardState | undefined): CardState {
    const { request, behaviourOf } = setup;
    const isSameId = stored?.request.id === request.id;
    // An answer that has left stays under the words that it was given to.
    if (isSameId && (stored.request === request || hasLeft(stored))) return stored;
    const earlier = stored?.phase === 'settled' ? undefined : stored?.draft;
    const draft = isSameId ? earlier : (getSavedDraft() ?? earlier);
    return createState(request, restoreDraft(request, behaviourOf, draft));
  }

  function read() {
    const stored = getStored();
    if (last && last.stored === stored) return last;
    const state = fit(stored);
    const frame = toFrame(setup, state);
    return (last = {
      stored,
      state,
      frame: last && isSameFrame(last.frame, frame) ? last.frame : frame,
    });
  }

  return { getState: () => read().state, getFrame: () => read().frame };
}

function isSameFrame(before: Frame, after: Frame): boolean {
  // `errors` is made anew each time, and follows from `problems`.
  const { path, errors: _, ...rest } = after;
  return (
    Object.entries(rest).every(([key, value]) => before[key as keyof Frame] === value) &&
    isSame(
      before.path.map(({ id }) => id),
      path.map(({ id }) => id),
    )
  );
}
