import type { AnswerContent, Problem } from '../../../model/answer.js';
import {
  dayFormatter,
  dayLayout,
  formatDay,
  formatTypedDay,
  isDay,
  LATIN_DIGITS,
} from '../../../model/kinds/date/day.js';
import type { DateQuestion, DateRange } from '../../../model/kinds/date/index.js';
import { formatDateTime, inTimeZone, isDateTime } from '../../../model/kinds/date/time.js';
import type { QuestionOf } from '../../../model/types.js';
import type { KindWording, Wording } from '../../types.js';
import { sayProblem, sentences, wordBounds } from '../../wording.js';
import { englishDate } from './english.js';
import { exampleDay, exampleMoment } from './examples.js';

/** With a `timeZone`, the bounds of a date and time are shown on its clock, not at their own offset. */
type DateWording = Wording & { timeZone?: string };

function showDate(date: string, { locale, timeZone }: DateWording): string {
  if (isDay(date)) return formatDay(date, locale);
  return formatDateTime(timeZone ? inTimeZone(date, timeZone) : date, locale);
}

function examplesFor(question: DateQuestion, { locale, timeZone }: DateWording) {
  const { day, time } =
    question.type === 'date_time'
      ? exampleMoment(question, locale, timeZone)
      : { day: exampleDay(question), time: '' };
  return { day: formatTypedDay(day, locale), time };
}

export function dateBoundsHint(question: DateQuestion, wording: DateWording) {
  const bounds =
    question.type === 'date_time' ? { min: question.earliest, max: question.latest } : question;
  return wordBounds(bounds, wording.strings.dateRangeHint, (date) => showDate(date, wording));
}

export function dateHint(question: DateQuestion, wording: DateWording): string {
  const { strings, locale } = wording;
  const { day, time } = examplesFor(question, wording);
  return sentences(
    strings.dateHint(dayLayout(locale).order, day),
    time && strings.timeHint(time),
    dateBoundsHint(question, wording),
  );
}

function wordDateProblem(question: DateQuestion, problem: Problem, wording: DateWording): string {
  const params = { ...problem.params };
  for (const [name, value] of Object.entries(params)) {
    if (name !== 'example' && (isDay(value) || isDateTime(value))) {
      params[name] = showDate(value, wording);
    }
  }
  // The readers know nothing of the question, so their examples may lie outside its bounds.
  if (problem.code === 'invalid_date') params.example = examplesFor(question, wording).day;
  if (problem.part === 'time') params.example = examplesFor(question, wording).time;
  return sentences(
    sayProblem({ ...problem, params }, wording),
    'yearDigits' in params && wording.strings.yearHint,
    'calendar' in params && wording.strings.calendarHint,
  );
}

/** The ends of a range share their messages, so an error there names its field. */
export function wordDateFieldProblem(
  question: DateQuestion,
  problem: Problem,
  wording: DateWording,
) {
  const { strings } = wording;
  const message = wordDateProblem(question, problem, wording);
  if (problem.part === 'start') return strings.fieldError(strings.from, message);
  return problem.part === 'end' ? strings.fieldError(strings.to, message) : message;
}

function describeDates(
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

export const dateWording: KindWording<DateQuestion> = {
  strings: englishDate,
  describe: describeDates,
  hint: dateHint,
  wordProblem: wordDateProblem,
};
