import { normalizeTyped } from '../../locale.js';

/** The whole part, with `_` for a group separator: 1234, 1_234 or the Indian 1_23_456. */
const WHOLE = /^(\d*|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d\d)+_\d{3})$/;

/** Room for the largest number there is, with its group separators. */
export const MAX_LENGTH = 500;

/** In Latin digits, like the dates and counts that stand beside it in a hint. */
export function formatNumber(
  value: number,
  locale?: string,
  options: Intl.NumberFormatOptions = { maximumSignificantDigits: 21 },
): string {
  return value.toLocaleString(locale ?? 'en-US', { numberingSystem: 'latn', ...options });
}

/**
 * Every number that `text` could mean: none, one, or two for `1,234` with no locale.
 * Group separators must sit where they belong, so that `1,5` is never read as 15.
 */
export function readNumbers(text: string, locale?: string): number[] {
  if (text.length > MAX_LENGTH) return [];
  const typed = toAscii(text);
  // The Arabic decimal and group signs mean the same in every locale.
  const signs = /[٫٬]/.test(text) ? ['.'] : decimalSigns(typed, locale);
  const readings = signs.flatMap((decimal) => readWith(typed, decimal));
  return [...new Set(readings)];
}

const toAscii = (text: string) => normalizeTyped(text).replace(/٫/g, '.').replace(/[٬،]/g, ',');

function decimalSigns(typed: string, locale?: string): string[] {
  // A number with both signs has only one reading, whoever wrote it.
  if (!locale || (typed.includes('.') && typed.includes(','))) return ['.', ','];
  const sample = formatNumber(12345.5, locale);
  // A point is safe to take as a decimal sign unless the locale groups with it.
  return sample.includes('.') || !typed.includes('.') ? [sample.at(-2)!] : [',', '.'];
}

const significant = (number: string) => number.replace(/\.|e.*/g, '').replace(/^0+|0+$/g, '');

function readWith(text: string, decimal: string): number[] {
  const [, sign, digits] = /^([+-]?) ?(.*)$/.exec(text) ?? [];
  const [whole = '', fraction, ...rest] = digits?.split(decimal) ?? [];
  const groups = whole.replace(/[.,'’ ]/g, '_');
  if (rest.length || !WHOLE.test(groups) || !/^\d+$/.test(fraction ?? whole.slice(-1))) return [];
  const plain = `${groups.replace(/_/g, '')}.${fraction ?? 0}`;
  const size = Number(plain);
  // Most numbers of more than 15 digits would be rounded without a word.
  const isExact = significant(size.toExponential()) === significant(plain);
  return isExact ? [sign === '-' ? 0 - size : size] : [];
}
