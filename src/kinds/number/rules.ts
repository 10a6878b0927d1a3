import { formatNumber, readNumbers } from './format.js';
import type { QuestionOf } from '../../format/types.js';
import {
  checkBounds,
  type AnswerContent,
  type Problem,
  type Reading,
  type Wording,
} from '../../format/problem.js';

export function checkNumber(
  question: QuestionOf<'number'>,
  { value }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'required' };
  if (typeof value !== 'number' || !Number.isFinite(value)) return { code: 'invalid_answer' };
  if (question.integer && !Number.isInteger(value)) return { code: 'not_integer' };
  return checkBounds(value, question, 'too_small', 'too_large');
}

export function readNumber(
  { integer }: QuestionOf<'number'>,
  text: string,
  locale?: string,
): Reading {
  const [value, rival] = readNumbers(text, locale);
  if (value === undefined) {
    const example = formatNumber(integer ? 12 : 12.5, locale);
    return { problem: { code: 'invalid_number', params: { example } } };
  }
  if (rival === undefined) return { value };
  const params = { first: String(value), second: String(rival) };
  return { problem: { code: 'ambiguous_number', params } };
}

export function describeNumber(
  _: QuestionOf<'number'>,
  { value }: AnswerContent,
  { locale }: Wording,
) {
  // Four digits are as often a year or a port as an amount, and read well ungrouped.
  const number = value as number;
  const isShort = Number.isInteger(number) && Math.abs(number) < 10_000;
  return [isShort ? String(number) : formatNumber(number, locale)];
}
