import { isString } from '../json.js';
import type { Option, QuestionOf } from '../types.js';
import { checkBounds, type AnswerContent, type Problem } from '../problem.js';

export type ChoiceQuestion = QuestionOf<'single_select' | 'multi_select'>;

const indexes = new WeakMap<Option[], Map<unknown, number>>();

/** Indexed once a list, since 10,000 answers may be looked up among 10,000 options. */
function positionsOf(options: Option[]) {
  let index = indexes.get(options);
  if (!index) {
    index = new Map();
    for (let position = 0; position < options.length; position++) {
      index.set(options[position]!.value, position);
    }
    indexes.set(options, index);
  }
  return index;
}

export function findOption({ options }: ChoiceQuestion, value: unknown): Option | undefined {
  return options[positionsOf(options).get(value) ?? -1];
}

export const allowsOtherOption = ({ allowOther }: ChoiceQuestion) => allowOther;

export const checkChoice = (question: ChoiceQuestion, answer: AnswerContent) =>
  question.type === 'single_select'
    ? checkSingleSelect(question, answer)
    : checkMultiSelect(question, answer);

function checkSingleSelect(
  question: QuestionOf<'single_select'>,
  { value, other }: AnswerContent,
): Problem | undefined {
  if (other !== undefined) {
    return value === undefined ? undefined : { code: 'too_many', params: { max: 1 } };
  }
  if (value === undefined) return { code: 'choice_required' };
  return findOption(question, value) ? undefined : { code: 'unknown_option' };
}

function checkMultiSelect(
  question: QuestionOf<'multi_select'>,
  { value: given, other }: AnswerContent,
): Problem | undefined {
  // Only an empty list says "none": an answer with nothing in it says nothing.
  if (given === undefined && other === undefined) return { code: 'choice_required' };
  const value = given ?? [];
  if (!Array.isArray(value)) return { code: 'invalid_answer' };
  const positions = positionsOf(question.options);
  // A byte an option, where a Set of the values would be a second hash table.
  const timesChosen = new Uint8Array(question.options.length);
  for (const each of value) {
    const position = positions.get(each);
    if (position === undefined) return { code: 'unknown_option' };
    if (timesChosen[position]!++) return { code: 'invalid_answer' };
  }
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
