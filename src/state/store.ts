import type { Answer, Question } from '../model/types.js';
import type { DraftAnswer } from './answer.js';
import type { ClarificationDraft } from './draft.js';
import { judgeDraft } from './judge.js';
import { keepValid } from './keep.js';
import { labelsOf } from './labels.js';
import { reduce, type CardAction, type CardState } from './reducer.js';
import type { View } from './view.js';

/** A card's state, held outside React so that each part can subscribe to its own share. */
export interface Store extends View {
  getStored: () => CardState | undefined;
  subscribe: (listener: () => void) => () => void;
  dispatch: (action: CardAction) => void;
  edit: (question: Question, change: (answer: DraftAnswer) => DraftAnswer) => void;
  /** Whether an answer consents to something unseen. Only markup can know, and says so by `guard`. */
  isBlind: (answer: Answer) => boolean;
  guard: (isBlind: Store['isBlind']) => () => void;
}

export function createStore(
  getView: () => View,
  onDraftChange: (draft: ClarificationDraft, isFromHere: boolean) => void,
): Store {
  let stored: CardState | undefined;
  const listeners = new Set<() => void>();
  const guards = new Set<Store['isBlind']>();
  const getState = () => getView().getState();
  const getFrame = () => getView().getFrame();

  function dispatch(action: CardAction) {
    const endsSending = action.type === 'sent' || action.type === 'fail';
    if (!endsSending && getFrame().isInert) return;
    const before = getState();
    const after = reduce(before, action);
    if (after === before) return;
    stored = after;
    listeners.forEach((listener) => listener());
    if (after.draft !== before.draft) onDraftChange(after.draft, action.type !== 'adopt');
  }

  return {
    getState,
    getFrame,
    getStored: () => stored,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    isBlind: (answer) => [...guards].some((isBlind) => isBlind(answer)),
    guard(isBlind) {
      guards.add(isBlind);
      return () => guards.delete(isBlind);
    },
    dispatch,
    edit({ id }, change) {
      const { request, draft } = getState();
      const frame = getFrame();
      const question = request.questions.find((each) => each.id === id);
      if (!question) return;
      const kind = frame.behaviourOf(question);
      const before = draft.answers[id]!;
      const kept = keepValid(request, question, kind, change(before));
      const answer = kind.adjust?.(question, kept, before) ?? kept;
      // One tick too many is plain at once, where other problems may only be an unfinished answer.
      const problem =
        kind.isMultiple?.(question) &&
        judgeDraft({ ...draft, answers: { [id]: answer } }, [question], frame).problems.get(id);
      const warning = problem && problem.code === 'too_many' ? problem : undefined;
      const labels = labelsOf(question, kind, answer);
      dispatch({ type: 'edit', questionId: id, answer, labels, warning });
    },
  };
}
