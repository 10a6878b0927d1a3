import { createIssue, refuse, type Path } from '../../model/issue.js';
import { isBlank, isRecord, isString } from '../../model/json.js';
import { fitsIn, MAX_PATTERN } from '../../model/limits.js';
import type { Result } from '../../model/types.js';
import { NO_SECRETS } from '../../parse/forbidden.js';
import { toFields, toWords, type SchemaField } from '../../parse/json-schema/fields.js';
import { keywordsOf } from '../../parse/json-schema/keywords.js';

/** Some servers send one field's schema in place of an object, and expect `{ value }` back. */
export const BARE_ID = 'value';
/** Marks free text that has to go back as a list, which a text question has no field to say. */
export const BARE_LIST_ID = 'value[]';

/** A field, and where the server's request has it. */
export type FormField = SchemaField & { place: Path };

export interface Form {
  fields: FormField[];
  /** The schema is that of its one field. */
  isBare: boolean;
}

/** A server that can only ask for choices offers "Other" alone when it wants free text. */
function withoutLoneOther(field: FormField): FormField {
  const { question } = field;
  const [only, second] = 'options' in question ? question.options : [];
  if (!only || second || !/^other$/i.test(only.value)) return field;
  const id = question.type === 'multi_select' ? BARE_LIST_ID : BARE_ID;
  const { question: words, description } = question;
  return {
    ...field,
    question: { id, type: 'text', question: words, description, allowSkip: false },
  };
}

/** A form's message is all that a bare field has for a title. A field with none goes by its description. */
function reword(field: SchemaField, message: string | undefined): SchemaField {
  const { schema, path, question, isRequired } = field;
  const words =
    message === undefined
      ? toWords(question.question, schema.title, schema.description)
      : toWords(BARE_ID, message, schema.description ?? schema.title);
  return {
    ...field,
    question: { ...question, ...(path.length === 1 && words), allowSkip: !isRequired },
  };
}

/** Reads the schema that stands under `key` in a server's request. */
export function readFormSchema(given: unknown, message: string, key: string): Result<Form> {
  if (!isRecord(given)) {
    return refuse([createIssue([key], 'unsupported_schema', 'Expected an object.')]);
  }
  const { properties, required } = given;
  if (
    (properties != null && !isRecord(properties)) ||
    (required != null && !Array.isArray(required))
  ) {
    const expected = 'Expected "properties" to be an object and "required" a list.';
    return refuse([createIssue([key], 'unsupported_schema', expected)]);
  }

  const asObject = toFields(given);
  const isBare = !asObject.ok && asObject.issues[0]!.code === 'unsupported_schema';
  const { $defs, definitions } = given;
  const read = isBare
    ? toFields({
        type: 'object',
        properties: { [BARE_ID]: given },
        required: [BARE_ID],
        $defs,
        definitions,
      })
    : asObject;
  if (!read.ok) {
    return refuse(
      read.issues.map(({ code, message: why }) =>
        createIssue([key], code, why.replace(/^schema: /, '')),
      ),
    );
  }
  const fields = read.fields.map((field): FormField => {
    const place = [key, ...(isBare ? [] : field.path.flatMap((name) => ['properties', name]))];
    const worded = { ...reword(field, isBare ? message : undefined), place };
    return isBare ? withoutLoneOther(worded) : worded;
  });
  const issues = fields.flatMap((field) => {
    const { obstacle, place } = field;
    const objection = findObjection(field);
    if (objection) return createIssue(place, 'unsupported_schema', objection);
    return obstacle ? createIssue(place, obstacle.code, obstacle.message) : [];
  });
  return issues.length ? refuse(issues) : { ok: true, fields, isBare };
}

/** No schema's own check stands behind a form, so its questions must hold every rule that they can. */
function findObjection({ isSecret, schema, path }: FormField): string | undefined {
  if (isSecret) return `${NO_SECRETS} Use URL mode for it.`;
  if (isBlank(path.at(-1))) return 'A field needs a name.';
  const { pattern } = { ...keywordsOf(schema.items), ...schema };
  const isTooLong = isString(pattern) && !fitsIn(pattern, MAX_PATTERN);
  return isTooLong ? `pattern: Over the limit of ${MAX_PATTERN} code points.` : undefined;
}

/** Why an `ElicitResult`, which is flat and holds no other lists than those of strings, can't carry this field. */
export function findMisfit({ json, path, schema }: FormField): string | undefined {
  if (!json && path.length === 1) return undefined;
  const choices = schema.enum ?? schema.oneOf ?? schema.anyOf ?? keywordsOf(schema.items).enum;
  if (Array.isArray(choices) && !choices.length) return 'It must list at least one option.';
  return path.length === 1 && (choices || schema.type === 'array' || 'const' in schema)
    ? 'Its options must be a list of strings.'
    : 'Its type must be string, number, integer, boolean or array.';
}
