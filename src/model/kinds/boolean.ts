import type { Strings } from '../../strings/types.js';
import type { QuestionOf } from '../types.js';
import type { AnswerContent, Problem, Wording } from '../problem.js';

type BooleanQuestion = QuestionOf<'yes_no' | 'confirmation'>;

export const allowsAlternative = (question: BooleanQuestion) =>
  question.type === 'confirmation' && !question.url;

export function checkBoolean(
  _: BooleanQuestion,
  { value, other }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'choice_required' };
  // "Yes, but do something else" is neither consent nor a refusal.
  const isClear = value === false || (value === true && other === undefined);
  return isClear ? undefined : { code: 'invalid_answer' };
}

/** What choosing `value` is called. */
export function booleanLabel(question: BooleanQuestion, value: boolean, strings: Strings): string {
  if (question.type === 'yes_no') return value ? strings.yes : strings.no;
  if (question.url) return value ? strings.openLink : strings.dontOpenLink;
  return value ? strings.confirm : strings.alternative;
}

export function describeBoolean(
  question: BooleanQuestion,
  { value }: AnswerContent,
  { strings }: Wording,
): string[] {
  const isRefusal = question.type === 'confirmation' && value !== true;
  return [isRefusal ? strings.notConfirmed : booleanLabel(question, value === true, strings)];
}
