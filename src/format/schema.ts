import * as v from 'valibot';
import { createIssue, refuse, type Path } from './issue.js';
import { isBlank, isRecord } from './json.js';
import { fitsIn, MAX_TEXT } from './limits.js';
import type { Issue, Json, Result } from './types.js';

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

export const textUpTo = (limit: number) =>
  v.pipe(
    v.string(),
    v.check((value) => fitsIn(value, limit), `${OVER_LIMIT} ${limit} code points.`),
  );

export const text = textUpTo(MAX_TEXT);
export const filledText = v.pipe(
  text,
  v.check((value) => !isBlank(value), 'Must not be blank.'),
);

export const number = v.custom<number>(
  Number.isFinite as (value: unknown) => boolean,
  'Use a number.',
);
export const count = v.custom<number>(
  (value) => Number.isInteger(value) && (value as number) >= 0,
  'Use a whole number, 0 or more.',
);
/** Input is copied as JSON before a schema sees it, so whatever is there is JSON. */
export const json = v.custom<Json>((value) => value !== undefined, 'Use JSON.');
export const optionalText = v.optional(text);
export const optionalFlag = v.optional(v.boolean());
export const bounds = <Bound>(bound: Schema<Bound>) => ({
  min: v.optional(bound),
  max: v.optional(bound),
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
