import { compact, isRecord, isString } from '../json.js';
import { findOption } from '../questions/choice.js';
import { allowsOther, checkAnswer } from '../questions/index.js';
import { mayBeSameRequest } from '../request-id.js';
import type { ClarificationRequest, Question, Value } from '../types.js';
import { initialAnswer, type DraftAnswer } from './answer.js';

/** All that a person has entered so far: plain JSON, format version 1. */
export type ClarificationDraft = {
  version: 1;
  requestId: string;
  /** The index of the question on show. One past the last is the review. */
  step: number;
  /** By question id. */
  answers: Record<string, DraftAnswer>;
};

/**
 * Fits a stored or earlier draft to `request`, keeping what is still valid. `previous` is the
 * request that the draft was made for, where that is known.
 */
export function restoreDraft(
  request: ClarificationRequest,
  stored: unknown,
  previous?: ClarificationRequest,
): ClarificationDraft {
  const isOurs =
    isRecord(stored) &&
    stored.version === 1 &&
    isString(stored.requestId) &&
    mayBeSameRequest(stored.requestId, request.id);
  const { step, answers, requestId } = isOurs ? stored : ({} as Record<string, unknown>);

  const restore = (question: Question) => {
    const answer = isRecord(answers) && Object.hasOwn(answers, question.id) && answers[question.id];
    const before = previous?.questions.find(({ id }) => id === question.id);
    // A yes belongs to the very words that it was given to.
    const isConsent = question.type === 'yes_no' || question.type === 'confirmation';
    const isUnchanged = before
      ? JSON.stringify(before) === JSON.stringify(question)
      : requestId === request.id;
    const carriesOver = isConsent ? isUnchanged : !before || isAlike(before, question);
    return isRecord(answer) && carriesOver
      ? keepValid(request, question, answer)
      : initialAnswer(question);
  };

  return {
    version: 1,
    requestId: request.id,
    step: Number.isInteger(step) ? Math.max(0, Math.min(step as number, lastStep(request))) : 0,
    answers: Object.fromEntries(
      request.questions.map((question) => [question.id, restore(question)]),
    ),
  };
}

/** A single question needs no review. */
export const lastStep = ({ questions }: ClarificationRequest) =>
  questions.length > 1 ? questions.length : 0;

const isAlike = (one: Question, other: Question) =>
  one.type === other.type || ('options' in one && 'options' in other);

/** The parts of `stored` that this question can hold. */
export function keepValid(
  request: ClarificationRequest,
  question: Question,
  stored: Record<string, unknown>,
): DraftAnswer {
  const textIf = (isAllowed: boolean, text: unknown) =>
    isAllowed && isString(text) ? text : undefined;
  const { typed } = stored;
  const isTyped =
    /^(number|date)/.test(question.type) && isRecord(typed) && Object.values(typed).every(isString);
  const other = textIf(allowsOther(question), stored.other);
  const excludesValue = other !== undefined && question.type === 'single_select';
  return compact({
    value: excludesValue ? undefined : keepValue(question, stored.value),
    typed: isTyped ? typed : undefined,
    locale: textIf(isTyped, stored.locale),
    other,
    abandonedOther: textIf(allowsOther(question), stored.abandonedOther),
    note: textIf(request.allowNote !== false, stored.note),
    skipped: (question.allowSkip && stored.skipped === true) || undefined,
  });
}

/** A value that is merely out of bounds stays, for the person to correct. */
function keepValue(question: Question, value: unknown): Value | undefined {
  if (question.type === 'text') return isString(value) ? value : undefined;
  if ('options' in question) {
    const values = [...new Set([value].flat())].filter((each) =>
      findOption(question, each),
    ) as string[];
    return question.type === 'multi_select' ? values : values[0];
  }
  const code = checkAnswer(question, { value: value as Value })?.code ?? '';
  return /^invalid|required/.test(code) ? undefined : (value as Value);
}
