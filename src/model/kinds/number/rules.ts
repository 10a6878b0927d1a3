import { formatNumber, MAX_LENGTH, readNumbers } from './format.js';
import { formatAmount, nameMeasure, withoutMeasure } from './units.js';
import type { QuestionOf } from '../../types.js';
import {
  checkBounds,
  type AnswerContent,
  type Problem,
  type Reading,
  type Wording,
} from '../../problem.js';

const BESIDE_NUMBER = /^[+-]?([\p{L}\p{Sc} ]*)([\d.,'’ ]*\d) ?([\p{L}\p{S}%].{0,19})?$/u;

export function checkNumber(
  question: QuestionOf<'number'>,
  { value }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'required' };
  if (typeof value !== 'number' || !Number.isFinite(value)) return { code: 'invalid_answer' };
  if (question.integer && !Number.isInteger(value)) return { code: 'not_integer' };
  return checkBounds(value, question, 'too_small', 'too_large');
}

export function readNumber(question: QuestionOf<'number'>, text: string, locale?: string): Reading {
  const unit = nameMeasure(question);
  const hasUnit = unit && text.length <= MAX_LENGTH;
  const digits = hasUnit ? withoutMeasure(text, question, locale) : text;
  const [value, rival] = readAmounts(question, digits, locale);
  if (rival !== undefined) {
    const params = { first: String(value), second: String(rival) };
    return { problem: { code: 'ambiguous_number', params } };
  }
  if (value !== undefined) return { value };

  const [, before, number = '', after] = (hasUnit && BESIDE_NUMBER.exec(digits)) || [];
  const given = (before || after)?.trim();
  return given && readNumbers(number).length
    ? { problem: { code: 'wrong_unit', params: { unit, given } } }
    : { problem: invalidNumber(question, locale) };
}

function readAmounts({ currency }: QuestionOf<'number'>, digits: string, locale?: string) {
  const amounts = readNumbers(digits, locale);
  // €1.200 is more often twelve hundred in another spelling than a price to a tenth of a cent.
  const isFraction = amounts.length === 1 && Math.abs(amounts[0]!) < 1000;
  return currency && isFraction ? readNumbers(digits) : amounts;
}

/** Says that the text is no number, with an example that the question would take. */
export function invalidNumber(question: QuestionOf<'number'>, locale?: string): Problem {
  const { min = NaN, max = NaN } = question;
  const middle = Number(((min + max) / 2).toPrecision(2));
  const example = [12.5, 12, middle, Math.ceil(min), Math.floor(max), min].find(
    (value) => !checkNumber(question, { value }),
  );
  return { code: 'invalid_number', params: { example: formatNumber(example ?? 12, locale) } };
}

export function describeNumber(
  question: QuestionOf<'number'>,
  { value }: AnswerContent,
  { locale }: Wording,
) {
  // Four digits are as often a year or a port as an amount, and read well ungrouped.
  const number = value as number;
  const isShort = !nameMeasure(question) && Number.isInteger(number) && Math.abs(number) < 10_000;
  return [isShort ? String(number) : formatAmount(number, question, locale)];
}
