import { judgeDraft, type Rules } from '../draft/judge.js';
import { objectionsOf, winnerOf } from '../draft/rejection.js';
import { compact, isSame } from '../format/json.js';
import type { Matcher } from '../format/problem.js';
import { answeringReply, closingReply, getAnswer } from '../format/reply.js';
import type { ClarificationReply, Question } from '../format/types.js';
import type { CardStore } from './use-card-state.js';
import type { WithMatcher } from './use-patterns.js';

/** What moves a card on, from its first question to its reply. */
export interface Flow {
  /** Checks the question on show, and goes to the next one or the review. */
  next: () => void;
  back: () => void;
  /** Shows the question at this index. From the review, `next` then returns there. */
  goTo: (step: number) => void;
  /** Skips the question on show and moves on. In a form, clears the question with this id. */
  skip: { (questionId: string): void; (): void };
  /** Checks every answer, and calls `onReply` if all pass. */
  send: () => void;
  /** After a failure, sends the same reply again. */
  retry: () => void;
  decline: () => void;
  dismiss: () => void;
}

interface FlowOptions extends Rules {
  onReply: (reply: ClarificationReply) => unknown;
  withMatcher: WithMatcher;
  /** The request could not be parsed, so it can be closed but not answered. */
  isInvalid: boolean;
}

export function createFlow({ getState, dispatch }: CardStore, options: FlowOptions): Flow {
  const { onReply, withMatcher, isForm, isInvalid } = options;
  const onShow = () => (isForm ? undefined : getState().request.questions[getState().draft.step]);

  function setSkipped({ id }: Question, skipped?: true) {
    const answer = getState().draft.answers[id]!;
    // Among steps, a skipped answer is kept for a change of mind. In a form it would stay in view.
    const kept = isForm ? { note: answer.note } : answer;
    if (answer.skipped !== skipped) {
      dispatch({ type: 'edit', questionId: id, answer: compact({ ...kept, skipped }) });
    }
  }

  /** The answers to `questions`, or nothing after showing what is wrong with them. */
  function check(questions: Question[], matches?: Matcher) {
    const { answers, problems } = judgeDraft(getState().draft, questions, { ...options, matches });
    if (problems.size) dispatch({ type: 'refuse', problems });
    return problems.size ? undefined : answers;
  }

  function sendAnswers(matches?: Matcher) {
    const { request } = getState();
    const answers = check(request.questions, matches);
    if (answers && !isInvalid) deliver(answeringReply(request.id, answers));
  }

  function deliver(reply: ClarificationReply) {
    const before = getState();
    dispatch({ type: 'send', reply });
    // A send that is in flight or done, or a card that is inert, lets no other through.
    if (getState() === before) return;
    const isRetry = isSame(before.reply, reply);
    if (!isRetry) openConsentedLinks(before.request.questions, reply);

    const succeed = () => dispatch({ type: 'sent', reply });
    const fail = (error: unknown) => {
      const winner = winnerOf(error, reply);
      if (winner) return dispatch({ type: 'sent', reply, winner });
      dispatch({ type: 'fail', reply, error: error ?? new Error() });
      const problems = objectionsOf(error, reply);
      if (problems.size && getState().reply === reply) dispatch({ type: 'refuse', problems });
    };
    try {
      Promise.resolve(onReply(reply)).then(succeed, fail);
    } catch (error) {
      fail(error);
    }
  }

  /** Going on from a question that was skipped before means answering it after all. */
  const answering = (run: (question?: Question, matches?: Matcher) => void) => () =>
    withMatcher((matches) => {
      const question = onShow();
      if (question) setSkipped(question, undefined);
      run(question, matches);
    });

  return {
    next: answering((question, matches) => {
      if (question && check([question], matches)) dispatch({ type: 'advance' });
    }),
    send: answering((_, matches) => sendAnswers(matches)),
    back: () => dispatch({ type: 'go', step: getState().draft.step - 1 }),
    goTo: (step) => dispatch({ type: 'go', step }),
    skip(questionId?: string) {
      const { questions } = getState().request;
      const question = onShow() ?? questions.find(({ id }) => id === questionId);
      if (!question?.allowSkip) return;
      setSkipped(question, true);
      if (questions.length === 1) sendAnswers();
      else if (!isForm) dispatch({ type: 'advance' });
    },
    retry() {
      const { phase, reply } = getState();
      if (phase === 'failed' && reply) deliver(reply);
    },
    decline: () => deliver(closingReply(getState().request.id, 'declined')),
    dismiss: () => deliver(closingReply(getState().request.id, 'cancelled')),
  };
}

/** Runs before any await: a browser opens a tab only during the click that asked for it. */
function openConsentedLinks(questions: Question[], reply: ClarificationReply) {
  for (const question of questions) {
    if (question.type === 'confirmation' && question.url && getAnswer(reply, question)?.value) {
      window.open(question.url, '_blank', 'noopener,noreferrer');
    }
  }
}
