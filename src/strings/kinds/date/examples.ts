import { EXAMPLE_DAY } from '../../../model/kinds/date/day.js';
import type { DateRange } from '../../../model/kinds/date/index.js';
import { EXAMPLE_TIME, formatTypedTime, inTimeZone } from '../../../model/kinds/date/time.js';
import type { QuestionOf } from '../../../model/types.js';

type DayBounds = { min?: string; max?: string };
type TimeBounds = Pick<QuestionOf<'date_time'>, 'earliest' | 'latest'>;

const clamp = (text: string, { min = text, max }: DayBounds) => {
  const raised = text < min ? min : text;
  return max && raised > max ? max : raised;
};

// Every example lies inside the question's bounds, so that it would be taken as an answer.

export const exampleDay = (bounds: DayBounds) => clamp(EXAMPLE_DAY, bounds);

export function exampleDays(bounds: DayBounds): DateRange {
  const shifted = (day: string, days: number) =>
    clamp(new Date(Date.parse(day) + days * 86_400_000).toJSON().slice(0, 10), bounds);
  const start = shifted(exampleDay(bounds), -16);
  return { start, end: shifted(start, 16) };
}

/** On the clock of `timeZone`. Without one, at the offset of a bound. */
export function exampleMoment(
  { earliest, latest }: TimeBounds,
  locale?: string,
  timeZone?: string,
) {
  const offset = /[+-]\d\d:\d\d$|Z$/.exec(earliest ?? latest ?? '')?.[0].replace('Z', '+00:00');
  const onClock = (bound?: string) => bound && inTimeZone(bound, timeZone ?? offset).slice(0, 19);
  const wall = clamp(`${EXAMPLE_DAY}T${EXAMPLE_TIME}:00`, {
    min: onClock(earliest),
    max: onClock(latest),
  });
  const time = formatTypedTime(wall.slice(11).replace(/:00$/, ''), locale);
  return { day: wall.slice(0, 10), time, offset: offset ?? '+01:00' };
}
