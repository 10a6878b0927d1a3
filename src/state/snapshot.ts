import { spellHidden } from '../model/hidden.js';
import { isContentId } from '../model/ids.js';
import { isString } from '../model/json.js';
import { migrateReply } from '../model/migrate.js';
import { closingReply } from '../model/reply.js';
import type { ClarificationReply, ClarificationRequest, Issue, Question } from '../model/types.js';
import type { Strings } from '../strings/types.js';
import { sayProblem } from '../strings/wording.js';
import { hashContent } from './draft.js';
import { pathOf, type JudgeOptions } from './judge.js';
import type { CardState } from './reducer.js';
import {
  isFromCard,
  isNoLongerOpen,
  isOverruled,
  saysTheSame,
  type Objection,
} from './rejection.js';
import { wordUnused } from './unused.js';

/** What a card is given, as opposed to what the person does with it. */
export interface Setup extends Omit<JudgeOptions, 'isForm'> {
  request: ClarificationRequest;
  /** Why the request is invalid. */
  issues: Issue[];
  reply: ClarificationReply | null | undefined;
  layout: 'steps' | 'form' | undefined;
  draftScope: string | undefined;
  streaming: boolean;
  disabled: boolean;
  /** Until then, a browser would show input that no handler has heard of. */
  isHydrated: boolean;
  strings: Strings;
}

export type Status = 'streaming' | 'invalid' | 'open' | 'sending' | 'failed' | 'settled';

/** All that a card shows but for the answers themselves, so that typing rarely changes it. */
export interface Snapshot
  extends
    JudgeOptions,
    Pick<Setup, 'request' | 'issues' | 'strings' | 'disabled' | 'isHydrated'>,
    Pick<CardState, 'problems' | 'invalidAttempts' | 'sent'> {
  status: Status;
  /** Changes whenever the card comes to ask something else. */
  key: string;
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
  /** Why the request closed with no reply of its own. `reply` then says `withdrawn`. */
  closedAs: 'answeredEarlier' | 'noLongerOpen' | undefined;
  /** What the person must be told about their own input, in words. */
  notice: string | undefined;
  /** What the person entered and `reply` doesn't hold, in words. */
  unused: string | undefined;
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

/** The reply that settles the request: the host's, or else the card's own. */
function findReply(
  given: Setup['reply'],
  { request, phase, sent, winner, error, earlierReply }: CardState,
): Partial<Pick<Snapshot, 'reply' | 'closedAs'>> {
  const close = (closedAs: Snapshot['closedAs']) => ({
    reply: closingReply(request, 'withdrawn'),
    closedAs,
  });
  // A content id may differ from the one that the server gave, so it rules no reply out.
  const isOurs = given && (isContentId(request.id) || given.requestId === request.id);
  const reply = isOurs ? given : phase === 'settled' ? (winner ?? sent) : undefined;
  if (isNoLongerOpen(error) && (!reply || reply.outcome === 'withdrawn')) {
    return close('noLongerOpen');
  }
  if (!reply) return {};

  const isForEarlier =
    reply.revision && request.revision
      ? reply.revision !== request.revision
      : !sent && earlierReply && saysTheSame(reply, earlierReply);
  return isForEarlier ? close('answeredEarlier') : { reply: migrateReply(request, reply) };
}

export function toSnapshot(setup: Setup, state: CardState): Snapshot {
  const { issues, streaming, behaviourOf, locale, strings, native } = setup;
  const { request, draft, problems, invalidAttempts, sent } = state;
  const { questions } = request;

  const { reply, closedAs } = findReply(setup.reply, state);
  const wasOverruled = !!reply && isOverruled(reply, sent, state.edited.length > 0);
  const mayLackInput = reply && (wasOverruled || state.isEditedSince || !isFromCard(reply, sent));
  const unused = mayLackInput ? wordUnused(request, draft, reply, behaviourOf, setup) : undefined;
  const change = state.earlierReply ? strings.changedSinceReply : strings.requestChanged;
  const isNewlyAsked = state.hasChanged && !reply && !streaming && !issues.length;

  const isForm = setup.layout === 'form' && questions.length > 1;
  const rules = { behaviourOf, locale, native, isForm };
  const path = pathOf(request, draft, rules);
  const wanted = streaming ? 0 : draft.step;
  const question = isForm ? undefined : questions.slice(wanted).find((each) => path.includes(each));
  const isReview = !isForm && !question && questions.length > 0;

  // No prototype, since a question's id may be "constructor".
  const errors: Snapshot['errors'] = Object.create(null);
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
    key: streaming ? '' : hashContent(request),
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
    isOverruled: wasOverruled,
    closedAs,
    notice: wasOverruled
      ? strings.answeredElsewhere
      : isNewlyAsked
        ? change
        : unused && strings.notUsed,
    unused,
  };
}
