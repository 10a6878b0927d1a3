import { isRecord, isString } from '../../model/json.js';
import { isDay } from '../../model/kinds/date/day.js';
import { isDateTime } from '../../model/kinds/date/time.js';
import type { QuestionType } from '../../model/types.js';
import { questionOf } from '../question-schema.js';
import { readBounds } from '../repair/bounds.js';
import type { Field, Fields } from '../repair/fields.js';
import { toType } from '../repair/spellings.js';
import { asJson, ifValid, noting, type Convert } from '../repair/values.js';
import { bounds, checked, object, optional } from '../schema.js';
import type { Asked, Repaired } from './index.js';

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

/** A day is often given as the first or last moment of that day. */
export const asDay = noting('converted', (value) =>
  isString(value) ? value.trim().replace(/[T ](00:00|23:59).*/, '') : value,
);

export const asRange: Convert = (given, place) => {
  const range = asJson(given, place);
  if (!isRecord(range)) return false;
  if (Object.keys(range).length > 2) place.repaired('converted');
  return { start: asDay(range.start, place), end: asDay(range.end, place) };
};

const asDateTime = ifValid(dateTime, (value) =>
  isString(value) ? value.replace(/^(.{10})[T ](\d\d:\d\d)(?=[Z+-])/, '$1T$2:00') : value,
);

export function repairDays(fields: Fields, { type }: Asked): Repaired<'date' | 'date_range'> {
  // The tool has both `minDate` and a numeric `min`, which on a date question is filler.
  const min = fields.read(['minDate'], asDay) ?? fields.read([/^earliest/], asDay, isDay);
  const max = fields.read(['maxDate'], asDay) ?? fields.read([/^latest/], asDay, isDay);
  const isFiller = (bound: unknown, name: string) => (given: Field) =>
    given.name === name && (bound !== undefined || given.value === 0);
  fields.drop([isFiller(min, 'min'), isFiller(max, 'max')]);
  // Neither says whether its own day is allowed.
  fields.refuse(
    [({ name, value }) => /^(after|before)$/.test(name) && isDay(value)],
    'Give the first and last allowed day as "minDate" and "maxDate".',
  );
  const plain = readBounds(fields, asDay, 'value');
  return { type: type as 'date' | 'date_range', min: min ?? plain.min, max: max ?? plain.max };
}

export const repairDateTime = (fields: Fields): Repaired<'date_time'> => ({
  type: 'date_time',
  earliest: fields.read(['earliest', /^min(imum)?(date|datetime|time)?$/], asDateTime, isText),
  latest: fields.read(['latest', /^max(imum)?(date|datetime|time)?$/], asDateTime, isText),
});

const isText = (value: unknown) => isString(value) && value !== '';

/** JSON Schema writes a date as a string with a `format`. With no type, days as bounds tell. */
export function inferDate(fields: Fields, isUntyped: boolean): QuestionType | undefined {
  const isDateType = (word: unknown) => !!toType(word)?.startsWith('date');
  const format = fields.take(['type', 'format'], isDateType);
  if (format) return toType(format.value);
  return isUntyped && fields.find([/^(min|max)(date)?$/], isDay) ? 'date' : undefined;
}
