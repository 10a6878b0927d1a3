import { isBlank } from './json.js';
import { fitsIn, MAX_TEXT } from './limits.js';
import type { Answer, Question } from './types.js';

/** A text field of a question. Ranges have `start` and `end`; a date and time, `date` and `time`; an approval, `edit`. */
export type TextPart = 'text' | 'start' | 'end' | 'date' | 'time' | 'edit';

export type ProblemCode =
  | 'required'
  | 'choice_required'
  | 'other_not_allowed'
  | 'skip_not_allowed'
  | 'invalid_answer'
  | 'too_long'
  | 'details_missing'
  | 'unknown_option'
  | 'reason_required'
  | 'edit_required'
  | 'invalid_edit'
  | 'invalid_fields'
  | 'note_not_allowed'
  | 'repeated_option'
  | 'too_few'
  | 'too_many'
  | 'too_few_items'
  | 'too_many_items'
  | 'invalid_number'
  | 'ambiguous_number'
  | 'not_integer'
  | 'wrong_unit'
  | 'too_small'
  | 'too_large'
  | 'too_short'
  | 'invalid_email'
  | 'invalid_uri'
  | 'pattern_mismatch'
  | 'invalid_date'
  | 'ambiguous_date'
  | 'too_early'
  | 'too_late'
  | 'reversed_range'
  | 'invalid_time'
  | 'ambiguous_time'
  | 'skipped_time'
  | 'pattern_unchecked';

/** What is wrong with an answer, before it is put into words. */
export type Problem = {
  code: ProblemCode;
  params?: Record<string, string | number>;
  /** The field at fault, where a question has several. */
  part?: TextPart | 'other' | 'note';
};

export type AnswerContent = Omit<Answer, 'questionId'>;

/** What was made of typed text. */
export type Reading = AnswerContent & { problem?: Problem };

/** Says whether `text` matches a question's pattern, or that it is too long to be tried. */
export type Matcher = (pattern: string, text: string) => boolean | Problem;

export function checkBounds<Bound extends number | string>(
  value: Bound,
  { min, max }: { min?: Bound; max?: Bound },
  below: Problem['code'],
  above: Problem['code'],
): Problem | undefined {
  if (min !== undefined && value < min) return { code: below, params: { min } };
  if (max !== undefined && value > max) return { code: above, params: { max } };
  return undefined;
}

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
  if (answer.edit !== undefined && question.type !== 'approval') return { code: 'invalid_answer' };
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

/** The questions that are asked, in order, given the answers to the earlier ones. */
export function askedQuestions(
  questions: Question[],
  answerTo: (question: Question) => AnswerContent | undefined,
): Question[] {
  const asked = new Map<string, Question>();
  for (const question of questions) {
    const { when } = question;
    // A question that was not asked has no answer, whatever a draft or a reply holds for it.
    const earlier = when && asked.get(when.questionId);
    const answer = earlier && answerTo(earlier);
    const given = new Set<unknown>(answer && !answer.skipped ? [answer.value].flat() : []);
    if (!when || [when.is].flat().some((wanted) => given.has(wanted))) {
      asked.set(question.id, question);
    }
  }
  return [...asked.values()];
}
