import { checkBounds, type AnswerContent, type Problem, type Reading } from '../../answer.js';
import { checkMeetable } from '../../issue.js';
import { isString } from '../../json.js';
import { isBoolean, isFiniteNumber, isText } from '../../shape.js';
import type { QuestionOf } from '../../types.js';
import type { Rules } from '../kind.js';
import { formatNumber, MAX_LENGTH, readNumbers } from './format.js';
import { nameMeasure, withoutMeasure } from './units.js';

export type NumberFields = {
  type: 'number';
  min?: number;
  max?: number;
  integer?: boolean;
  /** Any text, such as "kg" or "seats". An amount in another unit is refused, and not converted. */
  unit?: string;
  /** An ISO 4217 code, such as "EUR". */
  currency?: string;
  defaultValue?: number;
};

/** Any number of this many digits is kept as it was typed. */
const EXACT_DIGITS = 15;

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
    // As this person would type each, since the one that they type next is read so.
    const spell = (each: number) => String(each).replace('.', formatNumber(0.5, locale)[1]!);
    const params = { first: spell(value!), second: spell(rival) };
    return { problem: { code: 'ambiguous_number', params } };
  }
  if (value !== undefined) return { value };

  const [, before, number = '', after] = (hasUnit && BESIDE_NUMBER.exec(digits)) || [];
  const given = (before || after)?.trim();
  return given && readNumbers(number).length
    ? { problem: { code: 'wrong_unit', params: { unit, given } } }
    : { problem: invalidNumber(question, locale, digits) };
}

function readAmounts({ currency }: QuestionOf<'number'>, digits: string, locale?: string) {
  const amounts = readNumbers(digits, locale);
  // €1.200 is more often twelve hundred in another spelling than a price to a tenth of a cent.
  const isFraction = amounts.length === 1 && Math.abs(amounts[0]!) < 1000;
  return currency && isFraction ? readNumbers(digits) : amounts;
}

/** Says that the text is no number, with an example that the question would take. */
export function invalidNumber(question: QuestionOf<'number'>, locale?: string, text = ''): Problem {
  const { min = NaN, max = NaN } = question;
  const middle = Number(((min + max) / 2).toPrecision(2));
  const example = [12.5, 12, middle, Math.ceil(min), Math.floor(max), min].find(
    (value) => !checkNumber(question, { value }),
  );
  const params = {
    example: formatNumber(example ?? 12, locale),
    ...(text.replace(/\D/g, '').length > EXACT_DIGITS && { maxDigits: EXACT_DIGITS }),
  };
  return { code: 'invalid_number', params };
}

export const CURRENCY = /^[A-Z]{3}$/;

function checkNumberFields(question: QuestionOf<'number'>) {
  const { min = -Infinity, max = Infinity, integer } = question;
  return checkMeetable((integer ? Math.ceil(min) : min) <= max);
}

export const numberRules: Rules<QuestionOf<'number'>> = {
  fields: {
    number: {
      min: isFiniteNumber,
      max: isFiniteNumber,
      integer: isBoolean,
      unit: isText,
      currency: (code) => isString(code) && CURRENCY.test(code),
      defaultValue: isFiniteNumber,
    },
  },
  checkFields: checkNumberFields,
  isValue: isFiniteNumber,
  check: checkNumber,
};
