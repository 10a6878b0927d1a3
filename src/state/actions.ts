import { compact, isSame } from '../model/json.js';
import { answeringReply, closingReply } from '../model/reply.js';
import type { Answer, ClarificationReply, Question } from '../model/types.js';
import { initialAnswer, withSkip } from './answer.js';
import { createDraft } from './draft.js';
import { judgeDraft, pathOf, readReason } from './judge.js';
import { isRefusal, objectionsOf, winnerOf, type Objection } from './rejection.js';
import type { Visibility, Store } from './store.js';

/** What moves a card on, from its first question to its reply. */
export interface Actions {
  /** Checks the question on show, and goes to the next one or the review. */
  next: () => void;
  back: () => void;
  /** Shows the question at this index. From the review, `next` then returns there. */
  goTo: (step: number) => void;
  /** Skips the question on show and moves on. In a form, clears the question with this id. */
  skip: { (questionId: string): void; (): void };
  /** Checks every answer, and calls `onReply` if all pass. */
  send: () => void;
  /** After a failure that was no refusal, sends the same reply again. */
  retry: () => void;
  /** Replies `declined`, with any notes and words under "Other" as the reason. */
  decline: () => void;
  dismiss: () => void;
}

export function createActions(
  store: Store,
  onReply: (reply: ClarificationReply) => unknown,
): Actions {
  const { getState, getSnapshot, dispatch } = store;
  let isWaiting = false;

  /** Runs at once, unless a check needs something that is still loading. */
  const whenReady = (run: () => void) => () => {
    const { request, step, native, behaviourOf } = getSnapshot();
    const loads = native
      ? []
      : request.questions.flatMap((each) => behaviourOf(each).prepare?.(each) ?? []);
    if (!loads.length) return run();
    if (isWaiting) return;
    isWaiting = true;
    void Promise.all(loads).then(() => {
      isWaiting = false;
      // The press was meant for what was on show then.
      if (getSnapshot().request === request && getSnapshot().step === step) run();
    });
  };

  const isOnAny = (test: (visibility: Visibility) => boolean) => [...store.visibilities].some(test);
  const hasHiddenSubject = (answer: Answer) =>
    isOnAny((visibility) => visibility.hidesSubjectOf(answer));

  function holdsDefault(question: Question) {
    const { draft, edited } = getState();
    const { value } = initialAnswer(question, getSnapshot().behaviourOf(question));
    return (
      value !== undefined &&
      !edited.includes(question.id) &&
      isSame(value, draft.answers[question.id]!.value)
    );
  }

  /** The answer to `only`, or to every question that is asked. Nothing after showing what is wrong. */
  function check(only?: Question) {
    const snapshot = getSnapshot();
    const { request, draft } = getState();
    // A default is the person's answer only if they have seen it.
    const defaults = (only ? [only] : snapshot.path).filter(holdsDefault);
    if (defaults.some((each) => isOnAny((parts) => parts.uncoverDefault(each)))) return undefined;
    const unseen = defaults
      .filter((each) => isOnAny((parts) => !parts.hasShown(each)))
      .map(({ id }) => id);
    const seen = createDraft(request, ({ id }) => (unseen.includes(id) ? {} : draft.answers[id]!));
    const { answers, problems } = judgeDraft(
      seen,
      only ? [only] : pathOf(request, seen, snapshot),
      snapshot,
    );
    const hidden = answers.filter(hasHiddenSubject).map(({ questionId }) => questionId);
    for (const id of [...unseen.filter((each) => problems.has(each)), ...hidden]) {
      problems.set(id, { code: 'details_missing' });
    }
    for (const question of only ? [only] : snapshot.path) {
      for (const visibility of store.visibilities) {
        const message = visibility.wordUnfinished(question);
        const objection: Objection = { code: 'required', message };
        if (message) problems.set(question.id, objection);
      }
    }
    if (problems.size) dispatch({ type: 'refuse', problems });
    return problems.size ? undefined : answers;
  }

  /** The review shows no details, so consent that was given without them must not get that far. */
  function mayLeave() {
    const snapshot = getSnapshot();
    const { question } = snapshot;
    if (!question) return true;
    for (const visibility of store.visibilities) visibility.hasShown(question);
    const { answers } = judgeDraft(getState().draft, [question], snapshot);
    return !answers.some(hasHiddenSubject) || !!check(question);
  }

  function send() {
    const { request, issues } = getSnapshot();
    const given = check();
    if (!given || issues.length) return;
    const answers = request.questions.map(
      ({ id }): Answer =>
        given.find(({ questionId }) => questionId === id) ?? { questionId: id, skipped: true },
    );
    deliver(answeringReply(request, answers));
  }

  function deliver(reply: ClarificationReply) {
    const before = getState();
    dispatch({ type: 'send', reply });
    // A send that is in flight or done, or a card that is inert, lets no other through.
    if (getState() === before) return;
    const isRetry = isSame(before.sent, reply);
    for (const [index, answer] of isRetry ? [] : reply.answers.entries()) {
      const question = before.request.questions[index]!;
      getSnapshot().behaviourOf(question).onSend?.(question, answer);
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
    const snapshot = getSnapshot();
    const { draft, request, isFromReview } = getState();
    const later = snapshot.path.filter((each) => request.questions.indexOf(each) > snapshot.step);
    const unanswered = isFromReview && judgeDraft(draft, later, snapshot).problems;
    const next = later.find(({ id }) => !unanswered || unanswered.has(id));
    dispatch({ type: 'go', step: next ? request.questions.indexOf(next) : Infinity, isFromReview });
  }

  return {
    next: whenReady(() => {
      const { question } = getSnapshot();
      if (question && check(question)) advance();
    }),
    send: whenReady(send),
    back() {
      const { request, path, step } = getSnapshot();
      const steps = path.map((each) => request.questions.indexOf(each));
      if (mayLeave()) dispatch({ type: 'go', step: steps.findLast((each) => each < step) ?? 0 });
    },
    goTo(step) {
      if (mayLeave()) dispatch({ type: 'go', step, isFromReview: getSnapshot().isReview });
    },
    skip(questionId?: string) {
      const { request, question: onShow, isForm } = getSnapshot();
      const question = onShow ?? request.questions.find(({ id }) => id === questionId);
      if (!question?.allowSkip) return;
      store.edit(question, withSkip);
      if (request.questions.length === 1) send();
      else if (!isForm) advance();
    },
    retry() {
      const { phase, sent, error } = getState();
      if (phase === 'failed' && sent && !isRefusal(error)) deliver(sent);
    },
    decline() {
      const { request, path } = getSnapshot();
      const { reason, problems } = readReason(getState().draft, path);
      if (problems.size) dispatch({ type: 'refuse', problems });
      else deliver(compact({ ...closingReply(request, 'declined'), reason }));
    },
    dismiss: () => deliver(closingReply(getSnapshot().request, 'cancelled')),
  };
}
