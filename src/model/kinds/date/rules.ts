import {
  dayFormatter,
  EXAMPLE_DAY,
  formatTypedDay,
  isDay,
  isYearOfOtherEra,
  LATIN_DIGITS,
  readDays,
  splitDay,
} from './day.js';
import {
  EXAMPLE_TIME,
  formatDateTime,
  formatTime,
  isDateTime,
  readTimes,
  toDateTime,
} from './time.js';
import { isRecord } from '../../json.js';
import type { DateRange, QuestionOf } from '../../types.js';
import {
  checkBounds,
  type AnswerContent,
  type Problem,
  type Reading,
  type TextPart,
  type Wording,
} from '../../problem.js';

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
    !words.some((word) => /^\d{4}$/.test(word));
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
    const params = { first: formatTime(time, locale), second: formatTime(rival, locale) };
    return { problem: { code: 'ambiguous_time', params, part: 'time' } };
  }
  if (!time) {
    return { problem: { code: 'invalid_time', params: { example: EXAMPLE_TIME }, part: 'time' } };
  }
  const value = toDateTime(day.value, time, timeZone);
  return value ? { value } : { problem: { code: 'skipped_time', part: 'time' } };
}

export function describeDates(
  { type }: QuestionOf<'date' | 'date_range' | 'date_time'>,
  { value }: AnswerContent,
  { locale }: Wording,
): string[] {
  if (type === 'date_time') return [formatDateTime(value as string, locale)];
  const formatter = dayFormatter(locale, {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    ...LATIN_DIGITS,
  });
  if (type === 'date') return [formatter.format(new Date(value as string))];
  const { start, end } = value as DateRange;
  return [formatter.formatRange(new Date(start), new Date(end))];
}
