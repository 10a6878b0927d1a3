import { checkBounds, type AnswerContent, type Problem } from '../answer.js';
import { checkMeetable, findDuplicate, type Fault } from '../issue.js';
import { isString } from '../json.js';
import {
  hasShape,
  isBoolean,
  isCount,
  isFilledText,
  isListOf,
  isText,
  type Shape,
} from '../shape.js';
import type { FieldName, QuestionOf } from '../types.js';
import type { QuestionByKind, Rules } from './kind.js';

/** One thing to pick. Its label and description are plain text, and `''` is a legal value. */
export type Option = {
  value: string;
  label: string;
  description?: string;
  recommended?: boolean;
  /** Markdown, shown beside the options while this one is chosen. */
  preview?: string;
  /** A heading, which options of the same group are shown under. */
  group?: string;
};

export type OptionFields = {
  options: Option[];
  /**
   * Shown last, and can't be chosen. Parsing moves `disabled` options here, so that markup which
   * knows only `options` never offers them.
   */
  unavailable?: Option[];
  /**
   * Lets the person answer in their own words, which come back as `other`. When left out it is
   * true, except in a ranking and in `askFor`.
   */
  allowOther: boolean;
};

export type ChoiceFields =
  | ({ type: 'single_select'; defaultValue?: string } & OptionFields)
  | ({
      type: 'multi_select';
      /**
       * "Other" counts as a choice, unless it repeats one. With 0, an empty list means none of
       * them.
       * @default 1
       */
      min?: number;
      max?: number;
      defaultValue?: string[];
    } & OptionFields);

/** Any question with options. */
export type ChoiceQuestion = QuestionOf<'single_select' | 'multi_select' | 'ranking'>;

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
  question: QuestionOf<'multi_select' | 'ranking'>,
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
  // Naming a chosen option again does not make up the number.
  const typed = count === min && other && toLetters(other);
  if (typed && value.some((each) => toLetters(findOption(question, each)!.label) === typed)) {
    return { code: 'repeated_option', part: 'other' };
  }
  return checkBounds(count, { min, max }, 'too_few', 'too_many');
}

const toLetters = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|[.!]\s*$/g, '');

export function chosenValues({ value }: AnswerContent): string[] {
  return isString(value) ? [value] : Array.isArray(value) ? value : [];
}

export function checkChoiceFields(question: ChoiceQuestion): Fault | undefined {
  const { options, unavailable = [], allowOther } = question;
  if (!options.length) return [unavailable.length ? 'allUnavailable' : 'noOptions', 'options'];
  const offered = unavailable.findIndex(({ value }) => findOption(question, value));
  if (offered >= 0) return ['overlap', 'unavailable', offered, 'value'];
  const { min = 1, max = Infinity } = question.type === 'single_select' ? {} : question;
  return (
    findDuplicate(options, 'value', 'options') ??
    findDuplicate(unavailable, 'value', 'unavailable') ??
    checkMeetable(min <= Math.min(max, options.length + Number(allowOther)))
  );
}

const OPTION: Shape<keyof Option> = {
  value: isText,
  label: isFilledText,
  description: isText,
  recommended: isBoolean,
  preview: isText,
  group: isText,
};

const isOptions = (options: unknown) =>
  isListOf(options, (option) => hasShape(option, OPTION, 'value', 'label'));

export const MULTI_SELECT_FIELDS: Shape<FieldName<'multi_select'>> = {
  options: isOptions,
  unavailable: isOptions,
  allowOther: isBoolean,
  min: isCount,
  max: isCount,
  defaultValue: (values) => isListOf(values, isText),
};

export const choiceRules: Rules<QuestionByKind['choice']> = {
  fields: {
    single_select: {
      options: isOptions,
      unavailable: isOptions,
      allowOther: isBoolean,
      defaultValue: isText,
    },
    multi_select: MULTI_SELECT_FIELDS,
  },
  defaults: ({ options, allowOther }) => ({ options, allowOther: allowOther ?? true }),
  checkFields: checkChoiceFields,
  isValue: (value, type) => (type === 'single_select' ? isString(value) : Array.isArray(value)),
  allowsOther: allowsOtherOption,
  check: checkChoice,
};
