import { compact } from '../../json.js';
import { normalizeTyped } from '../../locale.js';
import type { QuestionOf } from '../../types.js';
import { formatNumber } from './format.js';

type Measure = Pick<QuestionOf<'number'>, 'unit' | 'currency'>;
type Display = Intl.NumberFormatOptions['currencyDisplay'];

/** In these, a capital is another unit: mW and MW, Mb and MB. */
const CASE_MATTERS = /^m.{0,2}$|^.?i?b(ps|\/s)?$/i;

function currencySign(currency: string, locale = 'en-US', currencyDisplay?: Display, amount = 1) {
  const parts = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    currencyDisplay,
    maximumFractionDigits: 0,
  }).formatToParts(amount);
  const placeOf = (type: string) => parts.findIndex((part) => part.type === type);
  const place = placeOf('currency');
  return { sign: parts[place]?.value ?? currency, isBefore: place < placeOf('integer') };
}

const spaced = (...each: (string | false | undefined)[]) => each.filter(Boolean).join(' ');

/** What a field shows on either side of the number. */
export function affixOf(
  { unit, currency }: Measure,
  locale?: string,
): { before?: string; after?: string } {
  const { sign, isBefore } = currency ? currencySign(currency, locale) : {};
  return compact({
    before: isBefore ? sign : undefined,
    after: spaced(!isBefore && sign, unit) || undefined,
  });
}

/** The currency's code and the unit, or nothing for a bare number. */
export const nameMeasure = ({ unit, currency }: Measure) => spaced(currency, unit);

/** A number with its currency and unit. It is never rounded. */
export function formatAmount(value: number, { unit, currency }: Measure, locale?: string): string {
  const asMoney = currency
    ? ({
        style: 'currency',
        currency,
        minimumFractionDigits: Number.isInteger(value) ? 0 : undefined,
        maximumFractionDigits: 20,
      } as const)
    : undefined;
  return spaced(formatNumber(value, locale, asMoney), unit);
}

/** A number for a field, which shows the currency beside it: 1,200.50 and not 1,200.5. */
export function formatBare(value: number, { currency }: Measure, locale?: string): string {
  if (!currency || Number.isInteger(value)) return formatNumber(value, locale);
  const { minimumFractionDigits } = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
  }).resolvedOptions();
  return formatNumber(value, locale, { minimumFractionDigits, maximumFractionDigits: 20 });
}

function currencyNames(currency: string, locale?: string): string[] {
  const names = [locale, 'en'].flatMap((language) => [
    currencySign(currency, language).sign,
    ...[1, 2].map((amount) => currencySign(currency, language, 'name', amount).sign),
  ]);
  // A bare $ stands for dozens of currencies, so it counts only where the locale writes it.
  const narrow = currencySign(currency, locale, 'narrowSymbol').sign.replace(/^\$$/, '');
  return [currency, narrow, currency === 'CNY' ? '元' : '', ...names];
}

/** "1 seat" and "2 kgs", but "m" is not the singular of "ms". */
const unitNames = (unit: string) =>
  unit.length > 1 ? [unit, `${unit}s`, unit.replace(/(?<=\p{L}{3})s$/u, '')] : [unit];

function spells(typed: string, name: string): boolean {
  const lower = name.toLowerCase();
  return typed === name || (CASE_MATTERS.test(name) ? typed : typed.toLowerCase()) === lower;
}

/** The text less the question's own currency and unit, on either side of the number. */
export function withoutMeasure(text: string, { unit, currency }: Measure, locale?: string): string {
  const [, sign = '', amount = ''] = /^([+-]?)\s?(.*)$/s.exec(normalizeTyped(text)) ?? [];
  let rest = amount;
  for (const names of [
    unit ? unitNames(unit) : [],
    currency ? currencyNames(currency, locale) : [],
  ]) {
    rest = withoutName(rest, names.map(normalizeTyped).filter(Boolean));
  }
  return sign + rest;
}

function withoutName(text: string, names: string[]): string {
  for (const name of names.sort((a, b) => b.length - a.length)) {
    const [after, before] = [text.slice(name.length), text.slice(0, -name.length)];
    // Only beside the number, so that "g" is not taken from "kg".
    if (spells(text.slice(0, name.length), name) && /^ ?[+-]?[.,]?\d/.test(after)) {
      return after.trim();
    }
    if (spells(text.slice(-name.length), name) && /[\d ]$/.test(before)) return before.trim();
  }
  return text;
}
