import type { Reading } from '../../../model/answer.js';
import {
  dayFormatter,
  foldName,
  MAX_DATE_LENGTH,
  pad,
  readDays,
  splitDay,
} from '../../../model/kinds/date/day.js';
import { readDate, readDateRange, readDateTime } from '../../../model/kinds/date/index.js';
import { isDateTime, readTimes } from '../../../model/kinds/date/time.js';
import type { QuestionByKind } from '../../../model/kinds/kind.js';
import type { QuestionOf } from '../../../model/types.js';
import { exampleDateTime, exampleRange, type Channel, type TextReading } from '../../channel.js';
import { anyWord, BULLET, stripEdges, withoutCourtesy, wordsFor } from '../../words.js';

const OFFSET =
  /(?:(?<=\d| )(?:z|utc|gmt)| ?(?<zone>utc|gmt)? ?(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>[0-5]\d))?)$/;

export function readTypedDates(
  question: QuestionByKind['date'],
  typed: string,
  channel: Channel,
): TextReading {
  // Trying every split of a long text would take time.
  const text =
    typed.length > MAX_DATE_LENGTH ? '' : withoutCourtesy(typed.replace(BULLET, ''), channel);
  if (question.type === 'date_time') return readMoment(question, text, channel);
  return question.type === 'date' ? readDay(text, channel) : readRange(question, text, channel);
}

const without = (words: string[], text: string, replacement = ' ') =>
  text.replace(new RegExp(anyWord(words), 'giu'), replacement);

/** A date with the words that people put around it. A weekday must be that date's own. */
function readDay(typed: string, channel: Channel): Reading & { value?: string } {
  const text = foldName(without(wordsFor('dateWords', channel), typed));
  const reading = readDate(text, channel.locale);
  if (reading.value) return reading;

  const [, ...weekdayFirst] = /^(\S+) (.+)$/.exec(text.trim()) ?? [];
  const [, ...weekdayLast] = /^(.+[\d日号]) ?(\D+)$/.exec(text.trim()) ?? [];
  for (const [weekday = '', date = ''] of [weekdayFirst, weekdayLast.reverse()]) {
    const { value } = readDate(date, channel.locale);
    if (value && weekdayNames(value, channel).includes(lettersOf(weekday))) return { value };
  }
  return reading;
}

const lettersOf = (text: string) => foldName(text).replace(/[ .,،()-]/g, '');

const weekdayNames = (day: string, { locale }: Channel) =>
  [locale, 'en'].flatMap((language) =>
    (['long', 'short'] as const).map((weekday) =>
      lettersOf(dayFormatter(language, { weekday }).format(new Date(day))),
    ),
  );

function readRange(
  question: QuestionOf<'date' | 'date_range'>,
  typed: string,
  channel: Channel,
): TextReading {
  const [shortYear] = /\d\d?([./])\d\d?\1\d\d(?!\d)/.exec(typed) ?? [];
  if (shortYear && !/\d{4}/.test(typed)) return readDate(shortYear, channel.locale);

  const joiners = [...wordsFor('rangeWords', channel), ...wordsFor('andWords', channel)];
  const text = without(wordsFor('dateWords', channel), without(joiners, typed, '-')).replace(
    /[—~〜]/g,
    '-',
  );

  // What separates two dates also stands inside them, so each split is tried.
  const readings = Array.from(text.matchAll(/[\s./,日-]/g), ({ 0: mark, index }) => {
    const ends = [text.slice(0, index + 1), text.slice(index + 1)] as const;
    const [start, end] = mark === '-' ? completeEnds(...ends, channel) : ends;
    return readDateRange(start, end, channel.locale);
  });
  const ranges = new Set(readings.flatMap(({ value }) => (value ? JSON.stringify(value) : [])));
  const reading =
    readings.find(({ value }) => value && ranges.size === 1) ??
    readings.find(({ problem }) => problem?.code === 'ambiguous_date' || problem?.params?.calendar);
  return (
    reading ?? {
      problem: { code: 'invalid_range', params: { example: exampleRange(channel, question) } },
    }
  );
}

/** Gives each end of "Jan 5–9, 2027" the month and year that only the other names. */
function completeEnds(startText: string, endText: string, { locale }: Channel): [string, string] {
  const start = splitDay(startText);
  const end = splitDay(endText);
  const isYear = (word = '') => /^\d{4}$/.test(word);
  if (start.length === 3 && isYear(start[0]) && end.length && end.length < 3) {
    end.unshift(...start.slice(0, 3 - end.length));
  } else if (start.length === 2 && isYear(end.at(-1))) {
    if (end.length === 2 && /\D/.test(start[0]!)) end.unshift(start[0]!);
    start.push(end.at(-1)!);
  } else if (start.length === 1 && isYear(end[2])) {
    const [last, rival] = readDays(endText, locale);
    if (last && !rival && Number(last.slice(8)) === Number(end[0])) start.unshift(last.slice(0, 7));
  }
  // Dots bear on the order of day and month, so they are kept.
  const separator = /\d\. ?\d/.test(startText + endText) ? '.' : ' ';
  return [start.join(separator), end.join(separator)];
}

function readMoment(
  question: QuestionOf<'date_time'>,
  typed: string,
  channel: Channel,
): TextReading {
  if (isDateTime(typed.toUpperCase()) && !typed.startsWith('0')) {
    return { value: typed.toUpperCase() };
  }
  const { locale, timeZone } = channel;
  // After a T comes a 24-hour clock, which the seconds go on to show.
  const spaced = typed
    .toLowerCase()
    .replace(
      /(\d)t(\d\d:\d\d)(:\d\d)?/,
      (_, day, time, seconds = ':00') => `${day} ${time}${seconds}`,
    );
  const [text, offset] = splitOffset(spaced);
  const leadingWord = new RegExp(`^(?:${anyWord(wordsFor('dateWords', channel))}) `, 'u');

  // The time may stand after the day or before it.
  const splits = Array.from(
    text.matchAll(/[ 日号]/g),
    ({ index }) =>
      [stripEdges(text.slice(0, index + 1)), stripEdges(text.slice(index + 1))] as const,
  )
    .flatMap(([first, second]) => [
      { day: first, time: second },
      { day: second, time: first.replace(leadingWord, '') },
    ])
    .filter(({ time }) => readTimes(time, locale).length)
    .map(({ day, time }) => ({ day: readDay(day, channel), time }));
  const whole = splits.filter(({ day }) => day.value);
  const [found] = whole.length ? whole : splits;

  const params = { example: exampleDateTime(channel, question) };
  const times = new Set(whole.flatMap(({ time }) => readTimes(time, locale).join()));
  if (!found || times.size > 1) return { problem: { code: 'invalid_time', params } };
  if (!found.day.value) return found.day;
  const reading = readDateTime(found.day.value, found.time, locale, offset ?? timeZone ?? 'UTC');
  // The server's own zone says nothing about the person's.
  return reading.problem || offset || timeZone
    ? reading
    : { problem: { code: 'missing_offset', params } };
}

/** The text less the offset from UTC at its end, if that is what it is. */
function splitOffset(text: string): [text: string, offset?: string] {
  const match = OFFSET.exec(text);
  if (!match) return [text];
  const { zone, sign = '+', hours = '00', minutes = '00' } = match.groups!;
  const rest = text.slice(0, match.index);
  // A minus may be the dash of "9:00-10:00". That of "14:30 -05:00" is not: no span ends so.
  const [, hour, seconds] = /(\d+):\d\d(:\d\d)?(?: ?[ap]m)?$/.exec(rest) ?? [];
  const cannotEndSpan =
    match[0].startsWith(' -0') && Number(hours) < Number(hour) && Number(hour) < 20;
  const isOffset = zone || sign === '+' || seconds || cannotEndSpan;
  return isOffset && Number(hours) <= 14 ? [rest, `${sign}${pad(hours)}:${minutes}`] : [text];
}
