import { isString } from '../json.js';
import type { Option, QuestionOf } from '../types.js';
import { checkBounds, type AnswerContent, type Problem } from './problem.js';

export type ChoiceQuestion = QuestionOf<'single_select' | 'multi_select'>;

const indexes = new WeakMap<Option[], Map<unknown, Option>>();

/** Indexed once a list, since 10,000 answers may be looked up among 10,000 options. */
export function findOption({ options }: ChoiceQuestion, value: unknown): Option | undefined {
  let index = indexes.get(options);
  if (!index) {
    index = new Map();
    for (const option of options) index.set(option.value, option);
    indexes.set(options, index);
  }
  return index.get(value);
}

export function checkSingleSelect(
  question: QuestionOf<'single_select'>,
  { value, other }: AnswerContent,
): Problem | undefined {
  if (other !== undefined) {
    return value === undefined ? undefined : { code: 'too_many', params: { max: 1 } };
  }
  if (value === undefined) return { code: 'choice_required' };
  return findOption(question, value) ? undefined : { code: 'unknown_option' };
}

export function checkMultiSelect(
  question: QuestionOf<'multi_select'>,
  { value: given, other }: AnswerContent,
): Problem | undefined {
  // Only an empty list says "none": an answer with nothing in it says nothing.
  if (given === undefined && other === undefined) return { code: 'choice_required' };
  const value = given ?? [];
  if (!Array.isArray(value) || new Set(value).size < value.length) {
    return { code: 'invalid_answer' };
  }
  if (!value.every((each) => findOption(question, each))) return { code: 'unknown_option' };
  const { min = 1, max } = question;
  const count = value.length + (other === undefined ? 0 : 1);
  return checkBounds(count, { min, max }, 'too_few', 'too_many');
}

export function chosenValues({ value }: AnswerContent): string[] {
  return isString(value) ? [value] : Array.isArray(value) ? value : [];
}

export function describeChoice(question: ChoiceQuestion, answer: AnswerContent): string[] {
  const values = chosenValues(answer);
  if (!values.length) return [];
  const uses = new Map<string, number>();
  for (const { label } of question.options) uses.set(label, (uses.get(label) ?? 0) + 1);

  return values.map((value) => {
    const { label = value, description } = findOption(question, value) ?? {};
    // Only the description tells which of two like labels was meant.
    return uses.get(label)! > 1 && description ? `${label}: ${description}` : label;
  });
}
