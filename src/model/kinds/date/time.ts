import { isString } from '../../json.js';
import { normalizeTyped } from '../../locale.js';
import { dayFormatter, isDay, LATIN_DIGITS, pad } from './day.js';

const DAY_MS = 86_400_000;
const DATE_TIME =
  /^(.{10})T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{1,9})?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

export const EXAMPLE_TIME = '14:30';

/** RFC 3339, with seconds and an offset. */
export function isDateTime(value: unknown): value is string {
  return isString(value) && isDay(DATE_TIME.exec(value)?.[1]);
}

const MORNING = /午前|上午|早上|凌晨|صباح\S*|ص/;
const AFTERNOON = /午後|下午|晚上(?!12|0?[1-4](?!\d))|مساء\S*|م/;
const HOUR_WORD = / ?(?:[時时点시]|uhr|horas) ?(?:(\d\d?)[分분]?|(半))?$/;
const TIME = /^(\d\d?)(?:(?:[:.h]| h )?([0-5]\d)(?::([0-5]\d))?)? ?(h|hr?s)?$/;

const clockOf = (locale?: string) => dayFormatter(locale, { timeStyle: 'short', ...LATIN_DIGITS });

export const hasTwelveHours = (locale?: string) => clockOf(locale).resolvedOptions().hour12;

/** `HH:MM` as the locale's clock shows it. */
export const formatTime = (time: string, locale?: string) =>
  clockOf(locale).format(new Date(`2000-01-01T${time}Z`));

/** The text less its word for a half of the day, and the hours that this half adds. */
function splitHalf(text: string, locale?: string): [clock: string, shift?: number] {
  for (const shift of [0, 12]) {
    const parts = clockOf(locale).formatToParts((shift + 3) * 3_600_000);
    const local = parts.find(({ type }) => type === 'dayPeriod')?.value.toLowerCase();
    const word =
      (shift ? /p\.? ?m\.?$/ : /a\.? ?m\.?$/).exec(text) ??
      (shift ? AFTERNOON : MORNING).exec(text);
    const clock = text.replace(word?.[0] ?? local ?? '', '');
    if (clock !== text) return [clock.trim(), shift];
  }
  return [text];
}

/**
 * Every time that `text` could mean, as `HH:MM:SS`: none, one for `14:30`, `14h30` or `2:30 pm`,
 * or two for `2:30`.
 */
export function readTimes(text: string, locale?: string): string[] {
  const [clock, shift] = splitHalf(normalizeTyped(text).toLowerCase(), locale);
  const digits = clock
    .replace(/(?<=[:.]\d\d) ?uhr$/, '')
    .replace(HOUR_WORD, (_, minutes = 0, half) => `:${half ? 30 : pad(minutes)}`);
  const [, hours = '', minutes, seconds, hourSign] = TIME.exec(digits) ?? [];
  const hour = Number(hours);
  const at = (each: number) => `${pad(each)}:${minutes ?? '00'}:${seconds ?? '00'}`;
  const isOnDial = hour >= 1 && hour <= 12;

  // In Chinese and Japanese, some mean noon by these and others midnight.
  if (/上午|午前|午後/.test(text) && hour === 12) return [at(0), at(12)];
  if (shift !== undefined) return isOnDial ? [at((hour % 12) + shift)] : [];
  if (!(minutes ?? hourSign) || hour > 23) return [];
  // People say "2:30" of the afternoon whatever their clocks show, and some "9:30" of the evening.
  const isSpoken = hour < (/^e[ns]\b/.test(locale ?? '') ? 10 : 8);
  // 10h30 and 10:30:00 are how a 24-hour clock is written, and so is 02:30.
  const isOfDial = hasTwelveHours(locale) && !/h|^\d\d:\d\d:/.test(digits);
  const couldBeEither = isOnDial && !digits.startsWith('0') && (isSpoken || isOfDial);
  return couldBeEither ? [at(hour % 12), at((hour % 12) + 12)] : [at(hour)];
}

/** `HH:MM` or `HH:MM:SS` as it is typed in a field, which `readTimes` reads back. */
export function formatTypedTime(time: string, locale?: string): string {
  if (readTimes(time, locale).length < 2) return time;
  return `${time} ${time < '12' ? 'AM' : 'PM'}`;
}

/** The zone's offset at an instant, as `+01:00`. With no zone, this device's. */
function offsetAt(instant: number, timeZone?: string): string {
  // Not every engine takes a fixed offset for a zone.
  if (timeZone && /^[+-]\d\d:\d\d$/.test(timeZone)) return timeZone;
  const text = new Date(instant).toLocaleString('en-US', { timeZone, timeZoneName: 'longOffset' });
  return /[+-]\d\d:\d\d/.exec(text)?.[0] ?? '+00:00';
}

/**
 * A time on the wall clock as RFC 3339, or nothing if daylight saving skips it.
 * A time that comes twice is the earlier one.
 */
export function toDateTime(day: string, time: string, timeZone?: string): string | undefined {
  const wall = `${day}T${time}`;
  const offset = [-DAY_MS, DAY_MS]
    .map((shift) => offsetAt(Date.parse(`${wall}Z`) + shift, timeZone))
    .find((candidate) => offsetAt(Date.parse(wall + candidate), timeZone) === candidate);
  return offset && wall + offset;
}

/** The same instant at the offset of `timeZone`, or of this device. */
export function inTimeZone(dateTime: string, timeZone?: string): string {
  const instant = Date.parse(dateTime);
  const offset = offsetAt(instant, timeZone);
  const shift = Date.parse(`1970-01-01T00:00:00${offset}`);
  return new Date(instant - shift).toJSON().slice(0, 19) + offset;
}

/** The day and time that this device's clock shows at `dateTime`, as they are typed in `locale`. */
export function toWallClock(dateTime: string, locale?: string): { day: string; time: string } {
  const wall = inTimeZone(dateTime);
  const time = wall.slice(11, 19).replace(/:00$/, '');
  return { day: wall.slice(0, 10), time: formatTypedTime(time, locale) };
}

/** Shown at its own offset, so that it reads the same on the server and for every reader. */
export function formatDateTime(dateTime: string, locale?: string): string {
  const formatter = dayFormatter(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    ...LATIN_DIGITS,
  });
  const offset = /[+-]\d\d:\d\d$/.exec(dateTime)?.[0] ?? '';
  return `${formatter.format(new Date(`${dateTime.slice(0, 19)}Z`))} (UTC${offset})`;
}
