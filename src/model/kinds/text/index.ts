import {
  checkBounds,
  type AnswerContent,
  type Matcher,
  type Problem,
  type Reading,
} from '../../answer.js';
import { checkMeetable } from '../../issue.js';
import { isBlank, isString } from '../../json.js';
import { countCodePoints, fitsIn, MAX_PATTERN, MAX_TEXT } from '../../limits.js';
import { isAmong, isCount, isText, type Shape } from '../../shape.js';
import type { FieldName, Question, QuestionOf } from '../../types.js';
import { parseUrl } from '../../url.js';
import type { Rules } from '../kind.js';

export type TextFields = {
  type: 'text';
  placeholder?: string;
  /** In code points. */
  min?: number;
  max?: number;
  /**
   * In their ASCII forms. A `uri` may have any scheme, so check it before you link to it. A text
   * with a format, or a `max` of 200 or less, is a single line.
   */
  format?: 'email' | 'uri';
  /** Matched unanchored. */
  pattern?: string;
  /** Says in words what `pattern` wants. */
  patternHint?: string;
  defaultValue?: string;
};

// The ASCII forms of RFC 5321 and RFC 3986, which is what servers check these formats against.
const EMAIL =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d]+(-+[a-z\d]+)*\.)+[a-z\d]+(-+[a-z\d]+)*$/i;
/** Brackets stand only around an IPv6 host, and one `#` before the fragment. */
const URI = /^(?:[\w+.-]+:\/\/(?:[^/?#@[\]]*@)?\[[\da-f:.]+\])?[^#[\]]*(?:#[^#[\]]*)?$/i;
const NOT_IN_URI = /[^\w.~:/?#[\]@!$&'()*+,;=%-]|%(?![\da-f]{2})/i;
/** What browsers leave as it is after the host, though RFC 3986 doesn't. */
const LEFT_UNENCODED = /[[\]^`{|}\\]|%(?![\da-f]{2})/gi;

const isUri = (text: string) => !NOT_IN_URI.test(text) && URI.test(text) && !!parseUrl(text);

export function checkText(
  { min, max = MAX_TEXT, format, pattern, patternHint = '' }: QuestionOf<'text'>,
  { value }: AnswerContent,
  matches?: Matcher,
): Problem | undefined {
  if (isBlank(value)) return { code: 'required' };
  if (!isString(value)) return { code: 'invalid_answer' };
  const bounds = { min, max: Math.min(max, MAX_TEXT) };
  // A text of any size may arrive, and is counted only until it is surely too long.
  const length = countCodePoints(value.slice(0, 3 * MAX_TEXT));
  const lengthProblem = checkBounds(length, bounds, 'too_short', 'too_long');
  if (lengthProblem) return lengthProblem;
  if (format === 'email' && !EMAIL.test(value)) return { code: 'invalid_email' };
  if (format === 'uri' && !isUri(value)) return { code: 'invalid_uri' };
  const verdict = pattern && matches ? matches(pattern, value) : true;
  if (verdict === true) return undefined;
  return verdict || { code: 'pattern_mismatch', params: { hint: patternHint } };
}

export function readText({ format, pattern }: QuestionOf<'text'>, text: string): Reading {
  if (!format && !pattern) return { value: text };
  // Phone keyboards add a space after a suggested word. Several lines keep their indentation.
  const value = !format && text.trim().includes('\n') ? text.trimEnd() : text.trim();
  return { value: format === 'uri' && !isUri(value) ? encodeAddress(value) : value };
}

/** Browsers show addresses decoded, and that is how people copy them. */
function encodeAddress(address: string): string {
  const href = parseUrl(address)?.href;
  const encodePath = (_: string, origin: string, rest: string) =>
    origin + rest.replace(LEFT_UNENCODED, encodeURIComponent);
  return href?.replace(/^([^:]*:(?:\/\/[^/?#]*)?)(.*)/, encodePath) ?? address;
}

export const hasPattern = (question: Question) => 'pattern' in question && !!question.pattern;

const MAX_ONE_LINE = 200;

/** A single line can't show a line break, so a text that has one gets a larger field all the same. */
export const isOneLine = ({ format, max = Infinity }: QuestionOf<'text'>, text = '') =>
  (!!format || max <= MAX_ONE_LINE) && !/[\r\n]/.test(text);

export const loadPatterns = () => import('./pattern.lazy.js');

const checkTextFields = ({ min, max = MAX_TEXT }: QuestionOf<'text'>) =>
  checkMeetable((min || 1) <= Math.min(max, MAX_TEXT));

export const TEXT_FIELDS: Shape<Exclude<FieldName<'text'>, 'defaultValue'>> = {
  placeholder: isText,
  min: isCount,
  max: isCount,
  format: (format) => isAmong(format, 'email', 'uri'),
  pattern: (pattern) => isString(pattern) && fitsIn(pattern, MAX_PATTERN),
  patternHint: isText,
};

export const textRules: Rules<QuestionOf<'text'>> = {
  fields: { text: { ...TEXT_FIELDS, defaultValue: isText } },
  checkFields: checkTextFields,
  isValue: isString,
  check: checkText,
};
