import { isBlank } from './json.js';
import { fitsIn, MAX_TEXT } from './limits.js';
import type { AnswerContent, Problem, Wording } from './problem.js';
import type { Question } from './types.js';

/** The rules that answers of every kind share. `checkValue` adds those of the question's own. */
export function checkAnyAnswer(
  question: Question,
  answer: AnswerContent,
  allowsOther: boolean,
  checkValue: () => Problem | undefined,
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
    if (!allowsOther) return { code: 'other_not_allowed' };
    if (isBlank(other)) return { code: 'required', part: 'other' };
  }
  return checkValue();
}

/** An answer as a person reads it. Each choice is an item, since labels may hold commas. */
export function describeAnyAnswer(
  { value, other, skipped, label }: AnswerContent,
  { strings }: Wording,
  describeValue: () => string[],
): string[] {
  if (skipped) return [strings.skipped];
  const items = value === undefined ? [] : label ? [label] : describeValue();
  if (other !== undefined) items.push(other);
  return items.length ? items : [strings.none];
}
