import { isBlank } from '../json.js';
import { fitsIn, MAX_TEXT } from '../limits.js';
import type { Question, QuestionOf, QuestionType } from '../types.js';
import { checkBoolean, describeBoolean } from './boolean.js';
import { checkMultiSelect, checkSingleSelect, describeChoice } from './choice.js';
import { checkDate, checkDateRange, checkDateTime, describeDates } from './date.js';
import { checkNumber, describeNumber } from './number.js';
import type { AnswerContent, Matcher, Problem, Wording } from './problem.js';
import { checkText } from './text.js';

/**
 * A function for each question type. There is a table for each job, not one for all jobs, so
 * that a bundler can drop the jobs that an app never calls.
 */
export type ByType<Args extends unknown[], Output> = {
  [Type in QuestionType]: (question: QuestionOf<Type>, ...args: Args) => Output;
};

export function callByType<Args extends unknown[], Output>(
  table: ByType<Args, Output>,
  question: Question,
  ...args: Args
): Output {
  // TypeScript can't see that the entry and the question are of the same type.
  return table[question.type](question as never, ...args);
}

const checks: ByType<[AnswerContent, Matcher?], Problem | undefined> = {
  single_select: checkSingleSelect,
  multi_select: checkMultiSelect,
  text: checkText,
  number: checkNumber,
  date: checkDate,
  date_range: checkDateRange,
  date_time: checkDateTime,
  yes_no: checkBoolean,
  confirmation: checkBoolean,
};

const descriptions: ByType<[AnswerContent, Wording], string[]> = {
  single_select: describeChoice,
  multi_select: describeChoice,
  text: (_, { value }) => [value as string],
  number: describeNumber,
  date: describeDates,
  date_range: describeDates,
  date_time: describeDates,
  yes_no: describeBoolean,
  confirmation: describeBoolean,
};

export function allowsOther(question: Question): boolean {
  if (question.type === 'confirmation') return !question.url;
  return 'allowOther' in question && question.allowOther;
}

/** The rules for one answer, which the card and the server both run. */
export function checkAnswer(
  question: Question,
  answer: AnswerContent,
  matches?: Matcher,
): Problem | undefined {
  const { value, other, skipped } = answer;
  for (const part of ['other', 'note'] as const) {
    if (!fitsIn(answer[part] ?? '', MAX_TEXT)) {
      return { code: 'too_long', params: { max: MAX_TEXT }, part };
    }
  }
  if (skipped) {
    if (!question.allowSkip) return { code: 'skip_not_allowed' };
    return value === undefined && other === undefined ? undefined : { code: 'invalid_answer' };
  }
  if (other !== undefined) {
    if (!allowsOther(question)) return { code: 'other_not_allowed' };
    if (isBlank(other)) return { code: 'required', part: 'other' };
  }
  return callByType(checks, question, answer, matches);
}

/** An answer as a person reads it. Each choice is an item, since labels may hold commas. */
export function describeAnswer(
  question: Question,
  answer: AnswerContent,
  wording: Wording,
): string[] {
  const { value, other, skipped } = answer;
  if (skipped) return [wording.strings.skipped];
  const items = value === undefined ? [] : callByType(descriptions, question, answer, wording);
  if (other !== undefined) items.push(other);
  return items.length ? items : [wording.strings.none];
}
