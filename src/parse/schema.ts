import * as v from 'valibot';
import { createIssue, refuse, type Path } from '../model/issue.js';
import { isBlank, isRecord, isShallow, isString } from '../model/json.js';
import { fitsIn, MAX_DEPTH, MAX_OPTIONS, MAX_TEXT } from '../model/limits.js';
import type { Issue, Json, Result } from '../model/types.js';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Says in JSON Schema what a check of our own does, for the schemas that the build writes. */
export const described = <Check extends object>(check: Check, keywords: object): Check =>
  Object.assign(check, { keywords });

const limit = <Input>(fits: (input: Input) => boolean, amount: string) =>
  Object.assign(v.check(fits, `Over the limit of ${amount}.`), { type: 'limit' });

/** The length is checked first, so that an overlong list is refused without being read. */
export const listOf = <Item>(item: Schema<Item>, maxItems: number, noun: string): Schema<Item[]> =>
  v.pipe(
    v.unknown(),
    described(
      limit((list) => !Array.isArray(list) || list.length <= maxItems, `${maxItems} ${noun}`),
      { maxItems },
    ),
    v.array(item),
  );

/** Stops at the first fault, since a request has room for a million of them. */
export const optionsOf = <Item>(item: Schema<Item>) =>
  v.config(listOf(item, MAX_OPTIONS, 'options'), { abortEarly: true });

/** A field of an `object` that may be absent. Null is absent too, as other languages write it. */
export const optional = v.nullish as unknown as typeof v.optional;

export const UNKNOWN_FIELD = 'There is no such field.';

/** Unknown keys are dropped, once they have passed `rest` if that is given. */
export function object<Entries extends v.ObjectEntries>(
  entries: Entries,
  rest?: Schema<unknown>,
): v.ObjectSchema<Entries, undefined> {
  const dropAbsent = <Output extends Record<string, unknown>>(output: Output) => {
    for (const key in output) {
      const isOptional = !Object.hasOwn(entries, key) || entries[key]!.type === 'nullish';
      if (output[key] == null && isOptional) delete output[key];
    }
    return output;
  };
  return v.pipe(
    rest ? v.objectWithRest(entries, rest) : v.object(entries),
    v.transform(dropAbsent),
  ) as never;
}

/** Unlike a union, this reports what is wrong inside the member that was meant. */
export const oneOf = <Member extends v.GenericSchema>(
  members: Member[],
  pick: (input: unknown) => v.GenericSchema,
) => Object.assign(v.lazy(pick), { members }) as Schema<v.InferOutput<Member>>;

type Typed = v.GenericSchema & { entries: { type: { literal: string } } };

/** Picks a schema by the input's `type`, as `v.variant` does with more code in every bundle. */
export function oneOfTypes<Member extends Typed>(members: Member[]) {
  const typeOf = ({ entries }: Member) => entries.type.literal;
  // Only an input of no known type meets this, so it always refuses.
  const refusal = v.object({ type: v.picklist(members.map(typeOf)) });
  return oneOf(
    members,
    (input) => members.find((each) => isRecord(input) && input.type === typeOf(each)) ?? refusal,
  );
}

export const textUpTo = (maxLength: number) =>
  v.pipe(
    v.string(),
    described(
      limit((value: string) => fitsIn(value, maxLength), `${maxLength} code points`),
      { maxLength },
    ),
  );

/** A value that passes `test`. */
export const checked = <Output>(
  test: (value: unknown) => boolean,
  message: string,
  keywords: object,
): Schema<Output> => described(v.custom<Output>(test, message), keywords);

export const text = textUpTo(MAX_TEXT);
export const filledText = v.pipe(
  text,
  described(
    v.check((value: string) => !isBlank(value), 'Must not be blank.'),
    { pattern: '\\S' },
  ),
);

export const number = checked<number>(Number.isFinite, 'Use a number.', { type: 'number' });
export const count = checked<number>(
  (value) => Number.isInteger(value) && (value as number) >= 0,
  'Use a whole number, 0 or more.',
  { type: 'integer', minimum: 0 },
);

/** Input is copied as JSON before a schema sees it, so whatever is there is JSON. */
export const json = v.pipe(v.unknown(), limit(isShallow, `${MAX_DEPTH} levels`)) as Schema<Json>;

export const optionalText = optional(text);
export const optionalFlag = optional(v.boolean());
/** A flag that is written only when it is set. */
export const mark = optional(
  v.pipe(
    v.boolean(),
    v.transform((isSet) => isSet || undefined),
  ),
);
export const bounds = <Bound>(bound: Schema<Bound>) => ({
  min: optional(bound),
  max: optional(bound),
});

export const conforms = (schema: v.GenericSchema, input: unknown) => parseWith(schema, input).ok;

/** Runs a schema, and words its findings as our own issues. Unknown keys are dropped. */
export function parseWith<Output>(
  schema: Schema<Output>,
  input: unknown,
  latestVersion = 1,
): Result<{ output: Output }> {
  if (isRecord(input) && typeof input.version === 'number' && input.version > latestVersion) {
    const message = `This release reads up to version ${latestVersion}, not ${input.version}.`;
    return refuse([createIssue(['version'], 'unsupported_version', message)]);
  }
  const result = v.safeParse(schema, input, { abortPipeEarly: true });
  return result.success ? { ok: true, output: result.output } : refuse(result.issues.map(toIssue));
}

function toIssue({ type, path, input, expected, message }: v.BaseIssue<unknown>): Issue {
  const keys = (path?.map(({ key }) => key) ?? []) as Path;
  const isAbsent = input === undefined || (input === null && isString(keys.at(-1)));
  if (isAbsent) return createIssue(keys, 'missing', 'This field is required.');
  if (message === UNKNOWN_FIELD) return createIssue(keys, 'unknown_field', message);
  if (type === 'limit') return createIssue(keys, 'limit_exceeded', message);
  // Valibot's own message quotes the input, which may be megabytes long.
  const isOurs = !expected || expected === 'unknown';
  return createIssue(keys, 'invalid_value', isOurs ? message : `Expected ${expected}.`);
}
