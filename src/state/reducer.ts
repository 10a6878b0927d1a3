import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import { initialAnswer, type DraftAnswer } from './answer.js';
import type { BehaviourOf } from './behaviour.js';
import {
  clampStep,
  createDraft,
  isForEarlierVersion,
  restoreDraft,
  type ClarificationDraft,
} from './draft.js';
import { isNoLongerOpen, type Objection } from './rejection.js';

export interface CardState {
  request: ClarificationRequest;
  /** The chat that the request belongs to. */
  scope?: string;
  draft: ClarificationDraft;
  phase: 'open' | 'sending' | 'failed' | 'settled';
  /** By question id. */
  problems: ReadonlyMap<string, Objection>;
  /** How often problems were found, so that finding the same ones again still shows. */
  invalidAttempts: number;
  /** The ids of the questions that the person has entered something for, in this very card. */
  edited: string[];
  /** The draft holds the person's work, from here or from storage, and no reply has settled it. */
  isBegun?: boolean;
  /** This request took the place of one that was begun. */
  hasChanged?: boolean;
  /** What was sent for an earlier version of this request. */
  earlierReply?: ClarificationReply;
  /** The person left the review to change one answer, and goes straight back. */
  isFromReview?: boolean;
  /** The reply in flight, or the last one that was. */
  sent?: ClarificationReply;
  /** The person has entered more since `sent` left, which may have arrived after all. */
  isEditedSince?: boolean;
  /** Another reply, which settled the request first. */
  winner?: ClarificationReply;
  /** Why the last send failed. It stays through a retry. */
  error?: unknown;
}

export type CardAction =
  /** `warning` is a problem that needn't wait for the person to go on. */
  | { type: 'edit'; questionId: string; answer: DraftAnswer; warning?: Objection }
  | { type: 'go'; step: number; isFromReview?: boolean }
  | { type: 'refuse'; problems: ReadonlyMap<string, Objection> }
  /** Takes over what the person entered in another tab. */
  | { type: 'adopt'; draft: ClarificationDraft }
  | { type: 'send'; reply: ClarificationReply }
  | { type: 'sent'; reply: ClarificationReply; winner?: ClarificationReply }
  | { type: 'fail'; reply: ClarificationReply; error: unknown };

const hasLeft = ({ phase }: CardState) => phase === 'sending' || phase === 'settled';

/**
 * The state that a request starts in: that of its saved draft, or a blank one. Nothing is carried
 * over from the `earlier` request. If that was begun, no default takes the place of an answer.
 */
export function createState(
  request: ClarificationRequest,
  behaviourOf: BehaviourOf,
  saved: unknown,
  earlier?: CardState,
): CardState {
  const start = {
    request,
    phase: 'open' as const,
    problems: new Map(),
    invalidAttempts: 0,
    edited: [],
  };
  const restored = restoreDraft(request, behaviourOf, saved);
  if (restored) return { ...start, draft: restored, isBegun: true };

  const wasSent = !!earlier && (hasLeft(earlier) || isNoLongerOpen(earlier.error));
  const lastReply = wasSent
    ? earlier.sent
    : earlier?.edited.length
      ? undefined
      : earlier?.earlierReply;
  const earlierReply = lastReply?.requestId === request.id ? lastReply : undefined;
  const hasChanged =
    !!(wasSent ? earlierReply : earlier?.isBegun) || isForEarlierVersion(request, saved);
  const draft = createDraft(request, (each) => initialAnswer(each, behaviourOf(each), !hasChanged));
  return { ...start, draft, hasChanged, isBegun: hasChanged, earlierReply };
}

export function reduce(state: CardState, action: CardAction): CardState {
  if (action.type === 'sent' || action.type === 'fail') {
    // The person may have begun another request while this reply was in flight.
    if (state.sent !== action.reply) return state;
    return action.type === 'sent'
      ? { ...state, phase: 'settled', error: undefined, winner: action.winner }
      : { ...state, phase: 'failed', error: action.error };
  }
  if (hasLeft(state)) return state;

  const { draft, request } = state;
  const reopened = { ...state, phase: 'open', error: undefined } as const;
  const goTo = (step: number) => ({ ...draft, step: clampStep(request, step) });

  switch (action.type) {
    case 'edit': {
      const { questionId, answer, warning } = action;
      const problems = new Map(state.problems);
      const hadProblem = problems.delete(questionId);
      if (warning) problems.set(questionId, warning);
      return {
        ...reopened,
        isBegun: true,
        isEditedSince: !!state.sent,
        edited: state.edited.includes(questionId) ? state.edited : [...state.edited, questionId],
        // The same map where nothing has changed, so that a keystroke renders no other part.
        problems: hadProblem || warning ? problems : state.problems,
        draft: { ...draft, answers: { ...draft.answers, [questionId]: answer } },
      };
    }
    case 'go':
      return {
        ...reopened,
        isBegun: true,
        hasChanged: false,
        isFromReview: action.isFromReview,
        draft: goTo(action.step),
      };
    case 'refuse': {
      const { problems } = action;
      const step = request.questions.findIndex(({ id }) => problems.has(id));
      return {
        ...reopened,
        problems,
        invalidAttempts: state.invalidAttempts + 1,
        draft: goTo(step),
      };
    }
    case 'adopt':
      return { ...reopened, isBegun: true, problems: new Map(), draft: action.draft };
    case 'send':
      return {
        ...state,
        phase: 'sending',
        problems: new Map(),
        sent: action.reply,
        isEditedSince: false,
      };
  }
}
