import { isString } from '../../format/json.js';
import { dayFormatter, isDay, pad } from './day.js';
import { normalizeTyped } from '../../format/digits.js';

const DAY_MS = 86_400_000;
const DATE_TIME =
  /^(.{10})T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{1,9})?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

export const EXAMPLE_TIME = '14:30';

/** RFC 3339, with seconds and an offset. */
export function isDateTime(value: unknown): value is string {
  return isString(value) && isDay(DATE_TIME.exec(value)?.[1]);
}

/** Respells the Arabic, Chinese and Japanese forms: 2:30 م, 下午2点30分, 14時. */
function toLatinTime(text: string): string {
  return text
    .replace(/[時时点](?:(\d\d)分?)?/, (_, minutes = '00') => `:${minutes}`)
    .replace(/^(午前|上午|午後|下午) ?(.*)/, '$2$1')
    .replace(/(午前|上午|ص)$/, 'am')
    .replace(/(午後|下午|م)$/, 'pm');
}

/** Reads `14:30`, `14.30`, `14h30` or `2:30 pm` as `HH:MM:SS`. */
export function readTime(text: string): string | undefined {
  const [, hours = '', minutes, seconds = '00', half] =
    /^(\d\d?)(?:[:.h]?([0-5]\d)(?::([0-5]\d))?)? ?(?:([ap])\.? ?m\.?)?$/.exec(
      toLatinTime(normalizeTyped(text).toLowerCase()),
    ) ?? [];
  const hour = Number(hours);
  // A bare "3" could be either half of the day.
  const isValid = half ? hour >= 1 && hour <= 12 : minutes && hour < 24;
  if (!isValid) return undefined;
  return `${pad(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour)}:${minutes ?? '00'}:${seconds}`;
}

/** The zone's offset at an instant, as `+01:00`. With no zone, this device's. */
function offsetAt(instant: number, timeZone?: string): string {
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

/** The day and time that this device's clock shows at `dateTime`. */
export function toWallClock(dateTime: string): { day: string; time: string } {
  const date = new Date(dateTime);
  const wall = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON();
  return { day: wall.slice(0, 10), time: wall.slice(11, 19).replace(/:00$/, '') };
}

/** Shown at its own offset, so that it reads the same on the server and for every reader. */
export function formatDateTime(dateTime: string, locale?: string): string {
  const formatter = dayFormatter(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const offset = /[+-]\d\d:\d\d$/.exec(dateTime)?.[0] ?? '';
  return `${formatter.format(new Date(`${dateTime.slice(0, 19)}Z`))} (UTC${offset})`;
}
