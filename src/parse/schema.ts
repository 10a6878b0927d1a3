import * as v from 'valibot';
import { MAX_OPTIONS, MAX_PATTERN, MAX_QUESTIONS } from '../format/limits.js';
import {
  bounds,
  count,
  filledText,
  json,
  listOf,
  number,
  oneOfTypes,
  optionalFlag,
  optionalText,
  text,
  textUpTo,
  type Schema,
} from '../format/schema.js';
import type { ClarificationRequest, Option, Question } from '../format/types.js';
import { isWebUrl } from '../format/url.js';
import { approvalSchema } from '../kinds/approval/schema.js';
import { isDay } from '../kinds/date/day.js';
import { isDateTime } from '../kinds/date/time.js';

export const dateTime = v.custom<string>(isDateTime, 'Use RFC 3339: 2027-01-31T14:30:00+01:00.');
const day = v.custom<string>(isDay, 'Use a real date, as YYYY-MM-DD.');

const option: Schema<Option> = v.object({
  value: text,
  label: filledText,
  description: optionalText,
  recommended: optionalFlag,
  preview: optionalText,
  group: optionalText,
});
/** Stops at the first fault, since a request has room for a million of them. */
export const optionsOf = <Item>(item: Schema<Item>) =>
  v.config(listOf(item, MAX_OPTIONS, 'options'), { abortEarly: true });
const choices = {
  options: optionsOf(option),
  unavailable: v.optional(optionsOf(option)),
  allowOther: v.boolean(),
};

const expected = v.union([text, v.boolean()]);

const questionOf = <Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) =>
  v.object({
    id: filledText,
    type: v.literal(type),
    question: filledText,
    header: optionalText,
    description: optionalText,
    allowSkip: v.boolean(),
    ...entries,
    when: v.optional(
      v.object({ questionId: filledText, is: v.union([expected, optionsOf(expected)]) }),
    ),
    widget: v.optional(
      v.object({ name: filledText, props: v.optional(v.record(v.string(), json)) }),
    ),
  });

export const questionSchema: Schema<Question> = oneOfTypes([
  questionOf('single_select', {
    ...choices,
    defaultValue: optionalText,
    approval: v.optional(approvalSchema),
  }),
  questionOf('multi_select', {
    ...choices,
    ...bounds(count),
    ranked: v.optional(v.literal(true)),
    defaultValue: v.optional(optionsOf(text)),
  }),
  questionOf('text', {
    placeholder: optionalText,
    ...bounds(count),
    format: v.optional(v.picklist(['email', 'uri'])),
    pattern: v.optional(textUpTo(MAX_PATTERN)),
    patternHint: optionalText,
    defaultValue: optionalText,
  }),
  questionOf('number', {
    ...bounds(number),
    integer: optionalFlag,
    unit: optionalText,
    currency: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{3}$/))),
    defaultValue: v.optional(number),
  }),
  questionOf('date', { ...bounds(day), defaultValue: v.optional(day) }),
  questionOf('date_range', {
    ...bounds(day),
    defaultValue: v.optional(v.object({ start: day, end: day })),
  }),
  questionOf('date_time', {
    earliest: v.optional(dateTime),
    latest: v.optional(dateTime),
    defaultValue: v.optional(dateTime),
  }),
  questionOf('yes_no', { defaultValue: optionalFlag }),
  questionOf('confirmation', {
    url: v.optional(v.pipe(text, v.check(isWebUrl, 'Use an http or https address.'))),
  }),
]);

export const requestSchema: Schema<ClarificationRequest> = v.object({
  version: v.literal(1),
  id: filledText,
  questions: listOf(questionSchema, MAX_QUESTIONS, 'questions'),
  context: optionalText,
  priority: v.optional(v.picklist(['high', 'medium', 'low'])),
  relatedTo: optionalText,
  asker: optionalText,
  plainText: optionalFlag,
  allowNote: optionalFlag,
  requireReview: optionalFlag,
});
