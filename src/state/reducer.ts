import { compact } from '../model/json.js';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import type { DraftAnswer } from './answer.js';
import { clampStep, type ClarificationDraft } from './draft.js';
import type { Labels } from './labels.js';
import type { Objection } from './rejection.js';

export interface CardState {
  request: ClarificationRequest;
  draft: ClarificationDraft;
  phase: 'open' | 'sending' | 'failed' | 'settled';
  /** By question id. */
  problems: ReadonlyMap<string, Objection>;
  /** How often problems were found, so that finding the same ones again still shows. */
  invalidAttempts: number;
  /** The person has entered something in this very card. */
  isEdited?: boolean;
  /** The person left the review to change one answer, and goes straight back. */
  isChanging?: boolean;
  /** The reply in flight, or the last one that was. */
  sent?: ClarificationReply;
  /** Another reply, which settled the request first. */
  winner?: ClarificationReply;
  /** Why the last send failed. It stays through a retry. */
  error?: unknown;
}

export type CardAction =
  /** `warning` is a problem that needn't wait for the person to go on. */
  | { type: 'edit'; questionId: string; answer: DraftAnswer; labels?: Labels; warning?: Objection }
  | { type: 'go'; step: number; isChanging?: boolean }
  | { type: 'refuse'; problems: ReadonlyMap<string, Objection> }
  /** Takes over what the person entered in another tab. */
  | { type: 'adopt'; draft: ClarificationDraft }
  | { type: 'send'; reply: ClarificationReply }
  | { type: 'sent'; reply: ClarificationReply; winner?: ClarificationReply }
  | { type: 'fail'; reply: ClarificationReply; error: unknown };

export function createState(request: ClarificationRequest, draft: ClarificationDraft): CardState {
  return { request, draft, phase: 'open', problems: new Map(), invalidAttempts: 0 };
}

export const hasLeft = ({ phase }: CardState) => phase === 'sending' || phase === 'settled';

export function reduce(state: CardState, action: CardAction): CardState {
  if (action.type === 'sent' || action.type === 'fail') {
    // The card may have moved on to another request while this reply was in flight.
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
      const { questionId, answer, labels, warning } = action;
      const problems = new Map(state.problems);
      const hadProblem = problems.delete(questionId);
      if (warning) problems.set(questionId, warning);
      return {
        ...reopened,
        isEdited: true,
        // The same map where nothing has changed, so that a keystroke renders no other part.
        problems: hadProblem || warning ? problems : state.problems,
        draft: {
          ...draft,
          answers: { ...draft.answers, [questionId]: answer },
          ...((labels ?? draft.labels) && {
            labels: compact({ ...draft.labels, [questionId]: labels }),
          }),
        },
      };
    }
    case 'go':
      return { ...reopened, isChanging: action.isChanging, draft: goTo(action.step) };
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
      return { ...reopened, problems: new Map(), draft: action.draft };
    case 'send':
      return { ...state, phase: 'sending', problems: new Map(), sent: action.reply };
  }
}
