import type { ClarificationReply, ClarificationRequest } from '../format/types.js';
import type { DraftAnswer } from './answer.js';
import { keepValid, lastStep, restoreDraft, type ClarificationDraft } from './draft.js';
import type { Objection } from './rejection.js';

export interface CardState {
  request: ClarificationRequest;
  draft: ClarificationDraft;
  phase: 'open' | 'sending' | 'failed' | 'settled';
  /** By question id. */
  problems: ReadonlyMap<string, Objection>;
  /** How often problems were found, so that finding the same ones again still shows. */
  invalidAttempts: number;
  /** The person left the review to change one answer, and goes straight back. */
  isChanging?: boolean;
  /** The reply in flight, or the last one that was. */
  reply?: ClarificationReply;
  /** Why the last send failed. It stays through a retry. */
  error?: unknown;
}

export type CardAction =
  | { type: 'edit'; questionId: string; answer: DraftAnswer }
  | { type: 'go'; step: number }
  | { type: 'advance' }
  | { type: 'refuse'; problems: ReadonlyMap<string, Objection> }
  | { type: 'send'; reply: ClarificationReply }
  /** `winner` is another reply that settled the request first. */
  | { type: 'sent'; reply: ClarificationReply; winner?: ClarificationReply }
  | { type: 'fail'; reply: ClarificationReply; error: unknown };

export function createState(request: ClarificationRequest, storedDraft: unknown): CardState {
  const draft = restoreDraft(request, storedDraft);
  return { request, draft, phase: 'open', problems: new Map(), invalidAttempts: 0 };
}

/** Carries a state over to a request that may have changed. */
export function withRequest(state: CardState, request: ClarificationRequest): CardState {
  if (state.request === request) return state;
  const isSettled = state.phase === 'settled';
  const isSpokenFor = state.request.id === request.id && (isSettled || state.phase === 'sending');
  // An answer that has left stays under the words that it was given to.
  if (isSpokenFor) return state;
  return createState(request, isSettled ? undefined : state.draft);
}

export function reduce(state: CardState, action: CardAction): CardState {
  if (action.type === 'sent' || action.type === 'fail') {
    // The card may have moved on to another request while this reply was in flight.
    if (state.reply !== action.reply) return state;
    return action.type === 'sent'
      ? { ...state, phase: 'settled', error: undefined, reply: action.winner ?? action.reply }
      : { ...state, phase: 'failed', error: action.error };
  }
  if (state.phase === 'sending' || state.phase === 'settled') return state;

  const { draft, request } = state;
  const reopened = { ...state, phase: 'open', error: undefined } as const;
  const goTo = (step: number) => ({
    ...draft,
    step: Math.max(0, Math.min(step, lastStep(request))),
  });

  switch (action.type) {
    case 'edit': {
      const question = request.questions.find(({ id }) => id === action.questionId);
      if (!question) return state;
      const problems = new Map(state.problems);
      problems.delete(question.id);
      const answers = {
        ...draft.answers,
        [question.id]: keepValid(request, question, action.answer),
      };
      return { ...reopened, problems, draft: { ...draft, answers } };
    }
    case 'go': {
      const isChanging = draft.step === request.questions.length;
      return { ...reopened, isChanging, draft: goTo(action.step) };
    }
    case 'advance':
      return {
        ...reopened,
        isChanging: false,
        draft: goTo(state.isChanging ? Infinity : draft.step + 1),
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
    case 'send':
      return { ...state, phase: 'sending', problems: new Map(), reply: action.reply };
  }
}
