import { checkBounds, type AnswerContent, type Matcher, type Problem } from '../answer.js';
import { checkMeetable } from '../issue.js';
import { isBlank, isString } from '../json.js';
import { MAX_ITEMS } from '../limits.js';
import { isCount, isListOf, isText } from '../shape.js';
import type { QuestionOf } from '../types.js';
import type { Rules } from './kind.js';
import { checkText, readText, TEXT_FIELDS, type TextFields } from './text/index.js';

export type ListFields = {
  /** Texts that the person adds and removes. */
  type: 'list';
  /** How many there must be. @default 1 */
  min?: number;
  /** Never more than 200. A row that is left empty is no item. */
  max?: number;
  /** Of each text, in code points. Its other rules are those of a `text`. */
  minLength?: number;
  maxLength?: number;
  defaultValue?: string[];
} & Pick<TextFields, 'placeholder' | 'format' | 'pattern' | 'patternHint'>;

export type ListQuestion = QuestionOf<'list'>;

/** The question that each item answers. */
export const itemOf = (list: ListQuestion): QuestionOf<'text'> => ({
  ...list,
  type: 'text',
  min: list.minLength,
  max: list.maxLength,
  defaultValue: undefined,
});

/** A row that is left empty is no item. */
export const readItems = (question: ListQuestion, rows: string[]) =>
  rows.filter((row) => !isBlank(row)).map((row) => readText(itemOf(question), row).value as string);

export function checkList(
  question: ListQuestion,
  { value }: AnswerContent,
  matches?: Matcher,
): Problem | undefined {
  const { min = 1, max = MAX_ITEMS } = question;
  if (value === undefined) return { code: 'required' };
  if (!Array.isArray(value)) return { code: 'invalid_answer' };
  const bounds = { min, max: Math.min(max, MAX_ITEMS) };
  const item = itemOf(question);
  return value.reduce<Problem | undefined>(
    (problem, text) => problem ?? checkText(item, { value: text }, matches),
    value.length || !min
      ? checkBounds(value.length, bounds, 'too_few_items', 'too_many_items')
      : { code: 'required' },
  );
}

export const listRules: Rules<ListQuestion> = {
  fields: {
    list: {
      ...TEXT_FIELDS,
      minLength: isCount,
      maxLength: isCount,
      defaultValue: (items) => isListOf(items, isText, MAX_ITEMS),
    },
  },
  checkFields: ({ min = 1, max = MAX_ITEMS, minLength, maxLength = Infinity }) =>
    checkMeetable(min <= Math.min(max, MAX_ITEMS) && (minLength || 1) <= maxLength),
  isValue: (value) => isListOf(value, isString),
  check: checkList,
};
