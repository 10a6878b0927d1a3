import {
  checkBounds,
  type AnswerContent,
  type Problem,
  type Reading,
  type TextPart,
} from '../../answer.js';
import { checkMeetable } from '../../issue.js';
import { isRecord, isString } from '../../json.js';
import { hasShape } from '../../shape.js';
import type { QuestionOf } from '../../types.js';
import type { QuestionByKind, Rules } from '../kind.js';
import { EXAMPLE_DAY, formatTypedDay, isDay, isYearOfOtherEra, readDays, splitDay } from './day.js';
import {
  EXAMPLE_TIME,
  formatTime,
  hasTwelveHours,
  isDateTime,
  readTimes,
  toDateTime,
} from './time.js';

/** Two days as `YYYY-MM-DD`, both included. */
export type DateRange = { start: string; end: string };

export type DateFields =
  | { type: 'date'; min?: string; max?: string; defaultValue?: string }
  | { type: 'date_range'; min?: string; max?: string; defaultValue?: DateRange }
  | {
      type: 'date_time';
      /** RFC 3339, like the value. */
      earliest?: string;
      latest?: string;
      defaultValue?: string;
    };

export type DateQuestion = QuestionByKind['date'];
type DayQuestion = QuestionOf<'date' | 'date_range'>;

const inPart = (part: TextPart, problem?: Problem) => problem && { ...problem, part };

export function checkDates(
  question: QuestionOf<'date' | 'date_range' | 'date_time'>,
  answer: AnswerContent,
): Problem | undefined {
  if (question.type === 'date_time') return checkDateTime(question, answer);
  return question.type === 'date' ? checkDate(question, answer) : checkDateRange(question, answer);
}

function checkDate(question: DayQuestion, { value }: AnswerContent): Problem | undefined {
  if (value === undefined) return { code: 'required' };
  if (!isDay(value)) return { code: 'invalid_date', params: { example: EXAMPLE_DAY } };
  return checkBounds(value, question, 'too_early', 'too_late');
}

function checkDateRange(question: DayQuestion, { value }: AnswerContent): Problem | undefined {
  if (value === undefined) return { code: 'required', part: 'start' };
  if (!isRecord(value)) return { code: 'invalid_answer' };
  const { start, end } = value;
  return (
    inPart('start', checkDate(question, { value: start })) ??
    inPart('end', checkDate(question, { value: end })) ??
    (end < start ? { code: 'reversed_range', params: { min: start }, part: 'end' } : undefined)
  );
}

function checkDateTime(
  { earliest, latest }: QuestionOf<'date_time'>,
  { value }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'required' };
  if (!isDateTime(value)) return { code: 'invalid_answer' };
  // As instants, since the three may each have another offset.
  const instant = Date.parse(value);
  if (earliest && instant < Date.parse(earliest)) {
    return { code: 'too_early', params: { min: earliest } };
  }
  if (latest && instant > Date.parse(latest)) return { code: 'too_late', params: { max: latest } };
  return undefined;
}

export function readDate(text: string, locale?: string): Reading & { value?: string } {
  const [value, rival] = readDays(text, locale);
  if (value && rival) {
    return { problem: { code: 'ambiguous_date', params: { first: value, second: rival } } };
  }
  if (value) return { value };
  const example = formatTypedDay(EXAMPLE_DAY, locale);
  const words = splitDay(text);
  const lacksYear =
    words.length > 1 &&
    words.length < 4 &&
    /\d/.test(text) &&
    !words.some((word) => /^[1-9]\d{3}$/.test(word));
  const hasOtherEra = words.some((word) => isYearOfOtherEra(word, locale));
  const params = {
    example,
    ...(lacksYear && { yearDigits: 4 }),
    ...(hasOtherEra && { calendar: 'gregory' }),
  };
  return { problem: { code: 'invalid_date', params } };
}

export function readDateRange(startText: string, endText: string, locale?: string): Reading {
  const start = readDate(startText, locale);
  const end = readDate(endText, locale);
  return start.value && end.value
    ? { value: { start: start.value, end: end.value } }
    : { problem: inPart('start', start.problem) ?? inPart('end', end.problem) };
}

/** With no `timeZone`, the time is this device's. */
export function readDateTime(
  dayText: string,
  timeText: string,
  locale?: string,
  timeZone?: string,
): Reading {
  const day = readDate(dayText, locale);
  if (!day.value) return day;
  const [time, rival] = readTimes(timeText, locale);
  if (time && rival) {
    // Some 24-hour clocks leave out the zero, without which the time would be asked for again.
    const name = (each: string) =>
      hasTwelveHours(locale) ? formatTime(each, locale) : each.slice(0, 5);
    const params = { first: name(time), second: name(rival) };
    return { problem: { code: 'ambiguous_time', params, part: 'time' } };
  }
  if (!time) {
    return { problem: { code: 'invalid_time', params: { example: EXAMPLE_TIME }, part: 'time' } };
  }
  const value = toDateTime(day.value, time, timeZone);
  return value ? { value } : { problem: { code: 'skipped_time', part: 'time' } };
}

function checkDateFields(question: DateQuestion) {
  const [first, last] =
    question.type === 'date_time'
      ? [question.earliest, question.latest]
      : [question.min, question.max];
  return checkMeetable(!first || !last || Date.parse(first) <= Date.parse(last));
}

export const dateRules: Rules<DateQuestion> = {
  fields: {
    date: { min: isDay, max: isDay, defaultValue: isDay },
    date_range: {
      min: isDay,
      max: isDay,
      defaultValue: (range) => hasShape(range, { start: isDay, end: isDay }, 'start', 'end'),
    },
    date_time: { earliest: isDateTime, latest: isDateTime, defaultValue: isDateTime },
  },
  checkFields: checkDateFields,
  isValue: (value, type) => (type === 'date_range' ? isRecord(value) : isString(value)),
  check: checkDates,
};
