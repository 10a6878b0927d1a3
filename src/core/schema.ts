import * as v from 'valibot';
import { isDay } from './formats/date.js';
import { isDateTime } from './formats/time.js';
import { isWebUrl } from './formats/url.js';
import { createIssue, refuse, type Path } from './issue.js';
import { isBlank, isRecord } from './json.js';
import { fitsIn, MAX_OPTIONS, MAX_PATTERN, MAX_QUESTIONS, MAX_TEXT } from './limits.js';
import type { ClarificationRequest, Issue, Option, Question, Result } from './types.js';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

const OVER_LIMIT = 'Over the limit of';

/** The length is checked first, so that an overlong list is refused without being read. */
export const listOf = <Item>(item: Schema<Item>, limit: number, noun: string): Schema<Item[]> =>
  v.pipe(
    v.custom<unknown[]>(
      (list) => !Array.isArray(list) || list.length <= limit,
      `${OVER_LIMIT} ${limit} ${noun}.`,
    ),
    v.array(item),
  );

type Typed = v.GenericSchema & { entries: { type: { literal: string } } };

/** Picks a schema by the input's `type`, as `v.variant` does with more code in every bundle. */
export function oneOfTypes<Member extends Typed>(members: Member[]) {
  const typeOf = ({ entries }: Member) => entries.type.literal;
  // Only an input of no known type meets this, so it always refuses.
  const refusal = v.object({ type: v.picklist(members.map(typeOf)) });
  return v.lazy(
    (input) => members.find((each) => isRecord(input) && input.type === typeOf(each)) ?? refusal,
  ) as Schema<v.InferOutput<Member>>;
}

const textUpTo = (limit: number) =>
  v.pipe(
    v.string(),
    v.check((value) => fitsIn(value, limit), `${OVER_LIMIT} ${limit} code points.`),
  );

export const text = textUpTo(MAX_TEXT);
export const filledText = v.pipe(
  text,
  v.check((value) => !isBlank(value), 'Must not be blank.'),
);
export const dateTime = v.custom<string>(isDateTime, 'Use RFC 3339: 2027-01-31T14:30:00+01:00.');

const day = v.custom<string>(isDay, 'Use a real date, as YYYY-MM-DD.');
const number = v.custom<number>(Number.isFinite as (value: unknown) => boolean, 'Use a number.');
const count = v.custom<number>(
  (value) => Number.isInteger(value) && (value as number) >= 0,
  'Use a whole number, 0 or more.',
);
const optionalText = v.optional(text);
const optionalFlag = v.optional(v.boolean());
const bounds = <Bound>(bound: Schema<Bound>) => ({
  min: v.optional(bound),
  max: v.optional(bound),
});

const option: Schema<Option> = v.object({
  value: text,
  label: filledText,
  description: optionalText,
  recommended: optionalFlag,
});
/** Stops at the first fault, since a request has room for a million of them. */
export const optionsOf = <Item>(item: Schema<Item>) =>
  v.config(listOf(item, MAX_OPTIONS, 'options'), { abortEarly: true });
const choices = { options: optionsOf(option), allowOther: v.boolean() };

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
  });

export const questionSchema: Schema<Question> = oneOfTypes([
  questionOf('single_select', { ...choices, defaultValue: optionalText }),
  questionOf('multi_select', {
    ...choices,
    ...bounds(count),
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
    defaultValue: v.optional(number),
  }),
  questionOf('date', { ...bounds(day), defaultValue: v.optional(day) }),
  questionOf('date_range', {
    ...bounds(day),
    defaultValue: v.optional(v.object({ start: day, end: day })),
  }),
  questionOf('date_time', { defaultValue: v.optional(dateTime) }),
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

/** Runs a schema, and words its findings as our own issues. Unknown keys are dropped. */
export function parseWith<Output>(
  schema: Schema<Output>,
  input: unknown,
): Result<{ output: Output }> {
  if (isRecord(input) && typeof input.version === 'number' && input.version > 1) {
    const message = `This release reads version 1, not ${input.version}.`;
    return refuse([createIssue(['version'], 'unsupported_version', message)]);
  }
  const result = v.safeParse(schema, input, { abortPipeEarly: true });
  return result.success ? { ok: true, output: result.output } : refuse(result.issues.map(toIssue));
}

function toIssue({ path, input, expected, message }: v.BaseIssue<unknown>): Issue {
  const keys = (path?.map(({ key }) => key) ?? []) as Path;
  if (input === undefined) return createIssue(keys, 'missing', 'This field is required.');
  if (message.startsWith(OVER_LIMIT)) return createIssue(keys, 'limit_exceeded', message);
  // Valibot's own message quotes the input, which may be megabytes long.
  const isOurs = !expected || expected === 'unknown';
  return createIssue(keys, 'invalid_value', isOurs ? message : `Expected ${expected}.`);
}
