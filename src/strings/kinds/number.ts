import type { AnswerContent, Problem } from '../../model/answer.js';
import { spellHidden } from '../../model/hidden.js';
import { formatAmount, nameMeasure } from '../../model/kinds/number/units.js';
import type { QuestionOf } from '../../model/types.js';
import type { Bounds, KindWording, Wording } from '../types.js';
import { between, sayProblem, sentences, wordBounds } from '../wording.js';

export interface NumberStrings {
  numberRangeHint: (bounds: Bounds<string>) => string;
  integerHint: string;
  /** Follows the error for a number that could not be sent exactly. */
  digitsHint: (max: number) => string;
  /** Names the unit or currency where no bound does. */
  unitHint: (unit: string) => string;

  errors: {
    invalid_number: (params: { example: string }) => string;
    ambiguous_number: (params: { first: string; second: string }) => string;
    not_integer: string;
    /** `given` is what was typed beside the number. */
    wrong_unit: (params: { unit: string; given: string }) => string;
    too_small: (params: { min: string }) => string;
    too_large: (params: { max: string }) => string;
  };
}

export const englishNumber: NumberStrings = {
  numberRangeHint: (bounds) => `Enter ${between(bounds)}.`,
  integerHint: 'A whole number.',
  digitsHint: (max) => `Use at most ${max} digits.`,
  unitHint: (unit) => `In ${unit}.`,

  errors: {
    invalid_number: ({ example }) => `Enter a number, like ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `That could mean ${first} or ${second}. Leave out thousands separators, or add a decimal place.`,
    not_integer: 'Enter a whole number.',
    wrong_unit: ({ unit, given }) => `Enter a number in ${unit}, not in “${given}”.`,
    too_small: ({ min }) => `Enter ${min} or more.`,
    too_large: ({ max }) => `Enter ${max} or less.`,
  },
};

function describeNumber(
  question: QuestionOf<'number'>,
  { value }: AnswerContent,
  { locale }: Wording,
) {
  // Four digits are as often a year or a port as an amount, and read well ungrouped.
  const number = value as number;
  const isShort = !nameMeasure(question) && Number.isInteger(number) && Math.abs(number) < 10_000;
  // Intl's right-to-left marks would show as hidden characters beside a Latin currency.
  return [isShort ? String(number) : formatAmount(number, question, locale).replace(/\u200f/g, '')];
}

const measureOf = ({ unit, currency }: QuestionOf<'number'>) => ({
  unit: unit && spellHidden(unit),
  currency,
});

export function numberHint(question: QuestionOf<'number'>, { strings, locale }: Wording) {
  const unit = nameMeasure(measureOf(question));
  const format = (bound: number) => formatAmount(bound, measureOf(question), locale);
  return sentences(
    question.integer && strings.integerHint,
    wordBounds(question, strings.numberRangeHint, format) || (unit && strings.unitHint(unit)),
  );
}

export function wordNumberProblem(
  question: QuestionOf<'number'>,
  problem: Problem,
  wording: Wording,
) {
  const isOfValue = problem.code === 'too_small' || problem.code === 'too_large';
  const params = Object.entries(problem.params ?? {}).map(([name, value]) => [
    name,
    isOfValue ? formatAmount(Number(value), measureOf(question), wording.locale) : value,
  ]);
  const maxDigits = problem.params?.maxDigits as number | undefined;
  return sentences(
    sayProblem({ ...problem, params: Object.fromEntries(params) }, wording),
    !!maxDigits && wording.strings.digitsHint(maxDigits),
  );
}

export const numberWording: KindWording<QuestionOf<'number'>> = {
  strings: englishNumber,
  describe: describeNumber,
  hint: numberHint,
  wordProblem: wordNumberProblem,
};
