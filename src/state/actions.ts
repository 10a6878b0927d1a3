import { compact, isSame } from '../model/json.js';
import { answeringReply, closingReply } from '../model/reply.js';
import type { Answer, ClarificationReply, Question } from '../model/types.js';
import { withSkip } from './answer.js';
import { judgeDraft } from './judge.js';
import { readReason } from './reason.js';
import { objectionsOf, winnerOf } from './rejection.js';
import type { Store } from './store.js';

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
  /** Replies `declined`, with any notes and words under "Other" as the reason. */
  decline: () => void;
  dismiss: () => void;
}

export function createFlow(store: Store, onReply: (reply: ClarificationReply) => unknown): Flow {
  const { getState, getFrame, dispatch } = store;
  let isWaiting = false;

  /** Runs at once, unless a check needs something that is still loading. */
  const whenReady = (run: () => void) => () => {
    const { request, step, native, behaviourOf } = getFrame();
    const loads = native
      ? []
      : request.questions.flatMap((each) => behaviourOf(each).prepare?.(each) ?? []);
    if (!loads.length) return run();
    if (isWaiting) return;
    isWaiting = true;
    void Promise.all(loads).then(() => {
      isWaiting = false;
      // The press was meant for what was on show then.
      if (getFrame().request === request && getFrame().step === step) run();
    });
  };

  /** The answers to `questions`, or nothing after showing what is wrong with them. */
  function check(questions: Question[]) {
    const { answers, problems } = judgeDraft(getState().draft, questions, getFrame());
    for (const answer of answers) {
      if (store.isBlind(answer)) problems.set(answer.questionId, { code: 'details_missing' });
    }
    if (problems.size) dispatch({ type: 'refuse', problems });
    return problems.size ? undefined : answers;
  }

  /** The review shows no details, so consent that was given without them must not get that far. */
  function mayLeave() {
    const frame = getFrame();
    const onShow = frame.question ? [frame.question] : [];
    return (
      !judgeDraft(getState().draft, onShow, frame).answers.some(store.isBlind) || !!check(onShow)
    );
  }

  function send() {
    const { request, path, issues } = getFrame();
    const given = check(path);
    if (!given || issues.length) return;
    const answers = request.questions.map(
      ({ id }): Answer =>
        given.find(({ questionId }) => questionId === id) ?? { questionId: id, skipped: true },
    );
    deliver(answeringReply(request.id, answers));
  }

  function deliver(reply: ClarificationReply) {
    const before = getState();
    dispatch({ type: 'send', reply });
    // A send that is in flight or done, or a card that is inert, lets no other through.
    if (getState() === before) return;
    const isRetry = isSame(before.sent, reply);
    for (const [index, answer] of isRetry ? [] : reply.answers.entries()) {
      const question = before.request.questions[index]!;
      getFrame().behaviourOf(question).onSend?.(question, answer);
    }

    const succeed = () => dispatch({ type: 'sent', reply });
    const fail = (error: unknown) => {
      const winner = winnerOf(error, reply);
      if (winner) return dispatch({ type: 'sent', reply, winner });
      dispatch({ type: 'fail', reply, error: error ?? new Error() });
      const problems = objectionsOf(error, reply);
      if (problems.size && getState().sent === reply) dispatch({ type: 'refuse', problems });
    };
    try {
      Promise.resolve(onReply(reply)).then(succeed, fail);
    } catch (error) {
      fail(error);
    }
  }

  /** After a change from the review, only a question that still needs an answer is in the way. */
  function advance() {
    const frame = getFrame();
    const { draft, request, isChanging } = getState();
    const later = frame.path.filter((each) => request.questions.indexOf(each) > frame.step);
    const unanswered = isChanging && judgeDraft(draft, later, frame).problems;
    const next = later.find(({ id }) => !unanswered || unanswered.has(id));
    dispatch({ type: 'go', step: next ? request.questions.indexOf(next) : Infinity, isChanging });
  }

  return {
    next: whenReady(() => {
      const { question } = getFrame();
      if (question && check([question])) advance();
    }),
    send: whenReady(send),
    back() {
      const { request, path, step } = getFrame();
      const steps = path.map((each) => request.questions.indexOf(each));
      if (mayLeave()) dispatch({ type: 'go', step: steps.findLast((each) => each < step) ?? 0 });
    },
    goTo(step) {
      if (mayLeave()) dispatch({ type: 'go', step, isChanging: getFrame().isReview });
    },
    skip(questionId?: string) {
      const { request, question: onShow, isForm } = getFrame();
      const question = onShow ?? request.questions.find(({ id }) => id === questionId);
      if (!question?.allowSkip) return;
      store.edit(question, withSkip);
      if (request.questions.length === 1) send();
      else if (!isForm) advance();
    },
    retry() {
      const { phase, sent } = getState();
      if (phase === 'failed' && sent) deliver(sent);
    },
    decline() {
      const { request, path, behaviourOf } = getFrame();
      const { reason, problems } = readReason(getState().draft, path, behaviourOf);
      if (problems.size) dispatch({ type: 'refuse', problems });
      else deliver(compact({ ...closingReply(request.id, 'declined'), reason }));
    },
    dismiss: () => deliver(closingReply(getFrame().request.id, 'cancelled')),
  };
}
