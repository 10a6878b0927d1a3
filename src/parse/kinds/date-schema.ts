import type { Path } from '../../model/issue.js';
import { bounds, checked, object, optional } from '../schema.js';
import type { QuestionByKind } from '../../model/kinds/kind.js';
import { checkMeetable, questionOf } from '../question-schema.js';
import { isDay } from '../../model/kinds/date/day.js';
import { isDateTime } from '../../model/kinds/date/time.js';

export const dateTime = checked<string>(isDateTime, 'Use RFC 3339: 2027-01-31T14:30:00+01:00.', {
  type: 'string',
  format: 'date-time',
});
const day = checked<string>(isDay, 'Use a real date, as YYYY-MM-DD.', {
  type: 'string',
  format: 'date',
});

export const dateSchema = questionOf('date', { ...bounds(day), defaultValue: optional(day) });

export const dateRangeSchema = questionOf('date_range', {
  ...bounds(day),
  defaultValue: optional(object({ start: day, end: day })),
});

export const dateTimeSchema = questionOf('date_time', {
  earliest: optional(dateTime),
  latest: optional(dateTime),
  defaultValue: optional(dateTime),
});

export function checkDateFields(question: QuestionByKind['date'], path: Path) {
  const [first, last] =
    question.type === 'date_time'
      ? [question.earliest, question.latest]
      : [question.min, question.max];
  return checkMeetable(!first || !last || Date.parse(first) <= Date.parse(last), path);
}
