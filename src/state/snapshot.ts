import type { ClarificationReply, ClarificationRequest, Issue, Question } from '../model/types.js';
import type { Strings } from '../strings/types.js';
import { sayProblem } from '../strings/wording.js';
import { spellHidden } from '../model/hidden.js';
import { isString } from '../model/json.js';
import { isContentId } from '../model/ids.js';
import { pathOf, type Rules } from './judge.js';
import type { CardState } from './reducer.js';
import { isOverruled, type Objection } from './rejection.js';

/** What a card is given, as opposed to what the person does with it. */
export interface Setup extends Omit<Rules, 'isForm'> {
  request: ClarificationRequest;
  /** Why the request is invalid. */
  issues: Issue[];
  reply: ClarificationReply | null | undefined;
  layout: 'steps' | 'form' | undefined;
  streaming: boolean;
  disabled: boolean;
  /** Until then, a browser would show input that no handler has heard of. */
  isHydrated: boolean;
  strings: Strings;
}

export type Status = 'streaming' | 'invalid' | 'open' | 'sending' | 'failed' | 'settled';

/** All that a card shows but for the answers themselves, so that typing rarely changes it. */
export interface Frame
  extends
    Rules,
    Pick<Setup, 'request' | 'issues' | 'strings' | 'disabled' | 'isHydrated'>,
    Pick<CardState, 'problems' | 'invalidAttempts' | 'sent'> {
  status: Status;
  /** The questions that are asked, given the answers so far. */
  path: Question[];
  /** The question on show. None in the review, or in a form of several. */
  question: Question | undefined;
  /** The index of `question` in the request. One past the last is the review. */
  step: number;
  isReview: boolean;
  isLastStep: boolean;
  /** Nothing can be done. */
  isInert: boolean;
  /** In words, by question id. */
  errors: Record<string, string | undefined>;
  sendError: unknown;
  reply: ClarificationReply | undefined;
  /** `reply` came from elsewhere, and is not what the person entered here. */
  isOverruled: boolean;
}

/** Done before the wording, since a translation has direction marks of its own. */
function withoutHidden({ message, params = {}, ...problem }: Objection): Objection {
  const spelled = Object.entries(params).map(([name, value]) => [
    name,
    isString(value) ? spellHidden(value) : value,
  ]);
  return {
    ...problem,
    message: message && spellHidden(message),
    params: Object.fromEntries(spelled),
  };
}

export function toFrame(setup: Setup, state: CardState): Frame {
  const { issues, streaming, behaviourOf, locale, strings, native } = setup;
  const { request, draft, problems, invalidAttempts, sent } = state;
  const { questions } = request;

  // A content id may differ from the one that the server gave, so it rules no reply out.
  const isOurs = isContentId(request.id) || setup.reply?.requestId === request.id;
  const ownReply = state.phase === 'settled' ? (state.winner ?? sent) : undefined;
  const reply = (isOurs && setup.reply) || ownReply;

  const isForm = setup.layout === 'form' && questions.length > 1;
  const rules = { behaviourOf, locale, native, isForm };
  const path = pathOf(request, draft, rules);
  const wanted = streaming ? 0 : draft.step;
  const question = isForm ? undefined : questions.slice(wanted).find((each) => path.includes(each));
  const isReview = !isForm && !question && questions.length > 0;

  // No prototype, since a question's id may be "constructor".
  const errors: Frame['errors'] = Object.create(null);
  for (const each of questions) {
    const objection = problems.get(each.id);
    if (!objection) continue;
    const problem = withoutHidden(objection);
    errors[each.id] =
      problem.message ??
      behaviourOf(each).wordProblem?.(each, problem, setup) ??
      sayProblem(problem, setup);
  }

  return {
    ...rules,
    request,
    issues,
    strings,
    disabled: setup.disabled,
    isHydrated: setup.isHydrated,
    status: reply ? 'settled' : streaming ? 'streaming' : issues.length ? 'invalid' : state.phase,
    path,
    question,
    step: question ? questions.indexOf(question) : isReview ? questions.length : 0,
    isReview,
    isLastStep: !question || questions.length < 2,
    isInert: streaming || setup.disabled || !!reply,
    problems,
    errors,
    invalidAttempts,
    sent,
    sendError: state.error,
    reply,
    isOverruled: !!reply && isOverruled(reply, state),
  };
}
