import { isSame } from '../model/json.js';
import type { Answer, Question } from '../model/types.js';
import { keepValid, type DraftAnswer } from './answer.js';
import { isSameRequest, type ClarificationDraft } from './draft.js';
import { judgeDraft } from './judge.js';
import { createState, reduce, type CardAction, type CardState } from './reducer.js';
import { isNoLongerOpen } from './rejection.js';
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

  function fit(given: CardState | undefined): CardState {
    const { request, behaviourOf, draftScope: scope } = setup;
    // A card that goes on to another chat takes nothing with it, even for an equal request.
    const stored = given?.scope && given.scope !== scope ? undefined : given;
    if (stored?.request === request) return stored;
    // Only its revision or the order of its keys differs.
    if (stored && isSameRequest(stored.request, request)) return { ...stored, request };
    return { ...createState(request, behaviourOf, getSavedDraft(), stored), scope };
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

/** What only markup can know. */
export interface Visibility {
  /** Whether the question is on show, or was when the person last moved on. */
  hasShown(question: Question): boolean;
  /** Scrolls to a default that lies under the card's footer, and says whether it had to. */
  uncoverDefault(question: Question): boolean;
  /** Whether the answer consents to something that is not on show. */
  hidesSubjectOf(answer: Answer): boolean;
  /** What to say if a widget's field holds something that has not become an answer. */
  wordUnfinished(question: Question): string | undefined;
}

/** A card's state, held outside React so that each part can subscribe to its own share. */
export interface Store extends View {
  getStored: () => CardState | undefined;
  /** Stores the state on show, so that the next request knows what it has replaced. */
  keep: () => void;
  /** Opens a card again that closed because the server did not know its request. */
  reopen: () => void;
  subscribe: (listener: () => void) => () => void;
  dispatch: (action: CardAction) => void;
  edit: (question: Question, change: (answer: DraftAnswer) => DraftAnswer) => void;
  /** The parts enter theirs here. A host's own markup has none. */
  visibilities: Set<Visibility>;
}

export function createStore(
  getView: () => View,
  onDraftChange: (draft: ClarificationDraft, isFromHere: boolean) => void,
): Store {
  let stored: CardState | undefined;
  const listeners = new Set<() => void>();
  const getState = () => getView().getState();
  const getSnapshot = () => getView().getSnapshot();

  function dispatch(action: CardAction) {
    // A reply may come back while another request is on show.
    const endsSending = action.type === 'sent' || action.type === 'fail';
    if (!endsSending && getSnapshot().isInert) return;
    const before = endsSending ? stored! : getState();
    const after = reduce(before, action);
    if (after === before) return;
    stored = after;
    listeners.forEach((listener) => listener());
    if (after.draft !== before.draft) onDraftChange(after.draft, action.type !== 'adopt');
  }

  return {
    getState,
    getSnapshot,
    getStored: () => stored,
    keep() {
      const state = getState();
      // What a reply has settled is not lost when the next request comes.
      if (state.isBegun) stored = getSnapshot().reply ? { ...state, isBegun: false } : state;
    },
    reopen() {
      if (!stored || !isNoLongerOpen(stored.error)) return;
      stored = undefined;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    visibilities: new Set(),
    dispatch,
    edit({ id }, change) {
      const { request, draft } = getState();
      const snapshot = getSnapshot();
      const question = request.questions.find((each) => each.id === id);
      if (!question) return;
      const kind = snapshot.behaviourOf(question);
      const answer = keepValid(request, question, kind, change(draft.answers[id]!));
      // One tick too many is plain at once, where other problems may only be an unfinished answer.
      const problem =
        kind.isMultiple?.(question) &&
        judgeDraft({ ...draft, answers: { [id]: answer } }, [question], snapshot).problems.get(id);
      const warning = problem && problem.code === 'too_many' ? problem : undefined;
      dispatch({ type: 'edit', questionId: id, answer, warning });
    },
  };
}
