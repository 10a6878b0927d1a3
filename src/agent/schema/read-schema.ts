import { createIssue } from '../../model/issue.js';
import { compact, isRecord } from '../../model/json.js';
import type { FieldIssue } from '../../model/kinds/approval/types.js';
import { loadPatterns } from '../../model/kinds/text/index.js';
import { MAX_FIELDS, MAX_TEXT } from '../../model/limits.js';
import type { Json, Question } from '../../model/types.js';
import { checkJson } from '../../parse/json-schema/check.js';
import { toFields, type SchemaField } from '../../parse/json-schema/fields.js';
import { findPatterns, findUnchecked } from '../../parse/json-schema/walk.js';
import { invalid } from '../error.js';

type StandardResult =
  | { readonly value: unknown; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly message: string;
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
      }[];
    };

/** What is used of a Standard Schema that offers JSON Schema, such as zod 4's or ArkType's. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly '~standard': {
    readonly validate: (value: unknown) => StandardResult | Promise<StandardResult>;
    readonly jsonSchema: {
      readonly input: (options: {
        target: 'draft-2020-12';
        libraryOptions?: Record<string, unknown>;
      }) => object;
    };
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

/** A plain JSON Schema. A schema of a library is none, even if it offers no JSON Schema. */
export type JsonSchema = object & { readonly '~standard'?: never };

export type InputOf<Schema> = Schema extends StandardSchema<infer Input, unknown> ? Input : unknown;
export type OutputOf<Schema> =
  Schema extends StandardSchema<unknown, infer Output> ? Output : unknown;

/** The schema's output, or what it has against the value. */
type Verdict = { issues: FieldIssue[]; output?: unknown };

export interface ReadSchema {
  fields: SchemaField[];
  check: (value: Json) => Promise<Verdict>;
}

const refusal = (code: string, message: string) =>
  invalid('invalid_request', [createIssue(['schema'], code, message)]);

/** Each library's way to leave out what JSON Schema can't say. Its own check still holds those rules. */
const LENIENT = {
  unrepresentable: 'any',
  fallback: ({ base }: { base: unknown }) => base,
  errorMode: 'ignore',
};

function toJsonSchema({ jsonSchema }: StandardSchema['~standard']): object {
  if (!jsonSchema) {
    const message =
      'It offers no JSON Schema. Use zod 4 or ArkType, or wrap a valibot schema in toStandardJsonSchema.';
    throw refusal('unsupported_schema', message);
  }
  try {
    return jsonSchema.input({ target: 'draft-2020-12', libraryOptions: LENIENT });
  } catch (error) {
    throw refusal('unsupported_schema', `It has no JSON Schema. ${(error as Error).message}`);
  }
}

async function checkStandard(standard: StandardSchema['~standard'], value: Json): Promise<Verdict> {
  // A copy, since a transform may change what it is given.
  const result = await standard.validate(JSON.parse(JSON.stringify(value)));
  if (!result.issues) return { issues: [], output: result.value };
  const issues = Array.from(result.issues, ({ path = [], message }) => ({
    path: Array.from(path, (step) => {
      const key = typeof step === 'object' ? step.key : step;
      return typeof key === 'number' ? key : String(key);
    }),
    message,
  }));
  return { issues: issues.length ? issues : [{ path: [], message: 'The schema refuses this.' }] };
}

const withinLimits = ({ issues, output }: Verdict): Verdict => ({
  issues: issues
    .slice(0, MAX_FIELDS)
    .map(({ path, message }) => ({ path, message: message.slice(0, MAX_TEXT / 10) })),
  output,
});

/** A schema's fields and its check. Rejects with `invalid_request` if it can't be asked from. */
export async function readSchema(schema: unknown): Promise<ReadSchema> {
  // ArkType's schemas are functions.
  const standard = (schema as Partial<StandardSchema> | null | undefined)?.['~standard'];
  const jsonSchema = standard ? toJsonSchema(standard) : schema;
  const read = toFields(jsonSchema);
  if (!read.ok) throw invalid('invalid_request', read.issues);

  const patterns = findPatterns(jsonSchema);
  const engine = patterns.length ? await loadPatterns() : undefined;
  if (standard) {
    // A library writes a pattern for its own idea of a format, and its check is the judge of that.
    const isUsable = ({ pattern, format }: { pattern?: string; format?: string }) =>
      !pattern || (!format && !engine!.findPatternFault(pattern));
    const fields = read.fields.map((field) =>
      isUsable(field.question as object)
        ? field
        : { ...field, question: compact({ ...field.question, pattern: undefined }) as Question },
    );
    return { fields, check: async (value) => withinLimits(await checkStandard(standard, value)) };
  }

  const issues = [
    ...patterns.flatMap(([pattern, path]) => {
      const fault = engine!.findPatternFault(pattern);
      return fault ? createIssue(['schema', ...path], 'unsupported_pattern', fault) : [];
    }),
    ...findUnchecked(jsonSchema).map((path) =>
      createIssue(['schema', ...path], 'unsupported_schema', "This rule can't be checked."),
    ),
  ];
  if (issues.length) throw invalid('invalid_request', issues);
  return {
    fields: read.fields,
    check: async (value) =>
      withinLimits({ issues: checkJson(value, jsonSchema, engine?.matches), output: value }),
  };
}

/** Tells a schema from `askFor`'s own questions, each of which is an object with a `question`. */
export function isSchema(given: unknown): boolean {
  if (!isRecord(given) || '~standard' in given) return true;
  return ['type', '$ref', '$schema', 'properties', 'allOf', 'anyOf', 'oneOf'].some((keyword) => {
    const value = given[keyword];
    return value !== undefined && !(isRecord(value) && typeof value.question === 'string');
  });
}
