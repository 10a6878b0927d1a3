import { isString } from '../../json.js';
import { normalizeTyped } from '../../locale.js';

// Days are `YYYY-MM-DD` strings throughout. Where Intl needs a Date, both sides are pinned to
// UTC, so that no time zone can move a day.
const CALENDAR_DAY = { timeZone: 'UTC', calendar: 'gregory' };

export const EXAMPLE_DAY = '2027-01-31';

export const pad = (value: number | string, length = 2) => String(value).padStart(length, '0');

export function isDay(value: unknown): value is string {
  return (
    isString(value) &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    !!new Date(value).toJSON()?.startsWith(value)
  );
}

const formatters = new Map<string, Intl.DateTimeFormat>();

/** Cached, because making a formatter costs far more than a keystroke's other work. */
export function dayFormatter(locale = 'en-US', options: Intl.DateTimeFormatOptions) {
  const key = locale + JSON.stringify(options);
  let formatter = formatters.get(key);
  if (!formatter) {
    // A server may be handed any number of locales.
    if (formatters.size > 200) formatters.clear();
    formatter = new Intl.DateTimeFormat(locale, { ...CALENDAR_DAY, ...options });
    formatters.set(key, formatter);
  }
  return formatter;
}

/** As in a field, so that a hint doesn't mix two sets of digits. */
export const LATIN_DIGITS = { numberingSystem: 'latn' };

/** A day as prose: 1 March 2027. */
export function formatDay(day: string, locale?: string): string {
  return dayFormatter(locale, { dateStyle: 'long', ...LATIN_DIGITS }).format(new Date(day));
}

/** How a locale types dates: its order (`dmy`, `mdy` or `ymd`) and its separator. */
export function dayLayout(locale?: string) {
  const parts = dayFormatter(locale, {}).formatToParts(0);
  const order = parts.map(({ type }) => (/^(day|month|year)$/.test(type) ? type[0] : '')).join('');
  const separator = /[./-]/.exec(parts.map(({ value }) => value).join(''))?.[0] ?? '/';
  return locale && (order === 'dmy' || order === 'mdy')
    ? ({ order, separator } as const)
    : ({ order: 'ymd', separator: locale ? separator : '-' } as const);
}

/** A day as it is typed in a field, which `readDays` reads back. */
export function formatTypedDay(day: string, locale?: string): string {
  const { order, separator } = dayLayout(locale);
  const parts = day.split('-');
  return Array.from(order, (part) => parts['ymd'.indexOf(part)]).join(separator);
}

/** In small letters and without accents, which people often leave out. */
export const foldName = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u064b-\u0655]/g, '')
    .normalize();

/** No date is this long. */
export const MAX_DATE_LENGTH = 120;

/** The numbers and names in a typed date. */
export function splitDay(text: string): string[] {
  const typed = normalizeTyped(text);
  if (typed.length > MAX_DATE_LENGTH) return [];
  return foldName(typed)
    .replace(/(\d)((st|nd|rd|th|er|o)\b|°| ?[гр]\.?$)|\b(of|del?)\b/g, '$1')
    .split(/[\s.,،/年月日号년월일-]+/)
    .filter(Boolean);
}

/** How far from the present a typed year may lie, and still be taken for one of that era. */
const ERA_SPAN = 150;

/** In Thailand 2570, and in Iran 1405, means about now and not the Gregorian year of that number. */
export function isYearOfOtherEra(word: string, locale?: string): boolean {
  const parts = dayFormatter(locale, {
    calendar: undefined,
    year: 'numeric',
    ...LATIN_DIGITS,
  }).formatToParts(new Date(EXAMPLE_DAY));
  const localYear = Number(parts.find(({ type }) => type === 'year')?.value);
  const isNear = (year: string) =>
    /^\d{4}$/.test(year) && Math.abs(Number(year) - localYear) < ERA_SPAN;
  return isNear(word) && !isNear(EXAMPLE_DAY.slice(0, 4));
}

/** Every real day that `text` could mean: none, one, or two for `03/04/2027` with no locale. */
export function readDays(text: string, locale?: string): string[] {
  const words = splitDay(text);
  if (words.length !== 3 || words.some((word) => isYearOfOtherEra(word, locale))) return [];

  const [first, second, third] = words as [string, string, string];
  const monthFirst = toDay(third, first, second, locale);
  const dayFirst = toDay(third, second, first, locale);
  // A month given by name leaves one reading, whatever the locale's order.
  const order = /\D/.test(first + second) ? 'ymd' : dayLayout(locale).order;
  const days = [
    toDay(first, second, third, locale),
    order !== 'dmy' && monthFirst,
    // Dots are how most of those who put the day first write it.
    (order !== 'mdy' || /\d\. ?\d/.test(normalizeTyped(text))) && dayFirst,
  ];
  // The year 0202 is a slip of the finger.
  return [...new Set(days.filter(isDay))].filter((day) => day >= '1');
}

function toDay(year: string, month: string, day: string, locale?: string): string {
  return `${year}-${pad(/\D/.test(month) ? monthNumber(month, locale) : month)}-${pad(day)}`;
}

/** The month whose name starts with `word`, in the locale or in English; 0 unless exactly one. */
function monthNumber(word: string, locale?: string): number {
  for (const language of [locale, 'en']) {
    // Many languages inflect a month beside a day: "март", but "1 марта".
    const spellings = [undefined, 'numeric' as const].map((day) =>
      dayFormatter(language, { month: 'long', day }),
    );
    const months = Array.from({ length: 12 }, (_, index) => index + 1).filter((month) =>
      spellings.some((formatter) =>
        foldName(` ${formatter.format(Date.UTC(2000, month - 1))}`).includes(` ${word}`),
      ),
    );
    if (word.length > 2 && months.length === 1) return months[0]!;
  }
  return 0;
}
