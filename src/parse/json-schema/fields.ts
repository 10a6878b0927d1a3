import { createIssue, refuse } from '../../model/issue.js';
import {
  compact,
  entryOf,
  isBlank,
  isRecord,
  isShallow,
  isString,
  toBoundedJson,
} from '../../model/json.js';
import { nameOfPath, toAnswerValue } from '../../model/kinds/approval/fields.js';
import type { CallField } from '../../model/kinds/approval/types.js';
import { MAX_DEPTH, MAX_FIELDS, MAX_MEGABYTES, MAX_TEXT } from '../../model/limits.js';
import type { Issue, Json, Question, Result } from '../../model/types.js';
import { findFaults } from '../check-request.js';
import { marksSecret } from '../forbidden.js';
import { questionSchema } from '../kinds/index.js';
import { tryDefault } from '../repair/question.js';
import { wordFault } from '../request-schema.js';
import { parseWith } from '../schema.js';
import { AS_JSON, toControl } from './control.js';
import { flatten, keywordsOf, listOf, type Flat } from './keywords.js';

/** Objects inside this many others are past the limit. */
const MAX_NESTING = 16;
/** References can make a short schema stand for millions of others. */
const MAX_STEPS = 100_000;

/** A field, with what its schema says beyond the question. */
export interface SchemaField extends CallField {
  isRequired: boolean;
  isSecret: boolean;
  /** Why it is entered as JSON, if its rules made no valid question. */
  obstacle?: Issue;
  /** Its schema, for a caller that has rules of its own. */
  schema: Flat;
}

class PastLimit extends Error {}

function createStepper() {
  let steps = 0;
  return () => {
    if (++steps > MAX_STEPS) throw new PastLimit(`It stands for more than ${MAX_STEPS} schemas.`);
  };
}

const fault = (code: string, message: string) => refuse([createIssue(['schema'], code, message)]);

const isObject = ({ type, properties, isOpaque }: Flat) =>
  !isOpaque && (type === 'object' || (!type && properties !== undefined));

/** A question and its description. Generated schemas often give both the same words. */
export function toWords(fallback: string, ...given: unknown[]) {
  const texts = given.filter((text): text is string => isString(text) && !isBlank(text));
  const [question = fallback, ...others] = texts;
  return { question, description: others.find((text) => text.trim() !== question.trim()) };
}

function toQuestion(candidate: object): Result<{ question: Question }> {
  const parsed = parseWith(questionSchema, candidate);
  if (!parsed.ok) return parsed;
  const [fault] = findFaults([parsed.output]);
  return fault ? refuse([wordFault([fault[0]])]) : { ok: true, question: parsed.output };
}

/** The field with this value filled in, if its question takes that. */
export function withDefault<Field extends CallField>(field: Field, value: unknown): Field {
  const question = value != null && tryDefault(field.question, toAnswerValue(field, value as Json));
  return question ? { ...field, question } : field;
}

interface Place {
  question: string;
  description?: string;
  path: string[];
  id: string;
  isRequired: boolean;
}

/** `read` flattens a schema inside this one. */
function toField(place: Place, schema: Flat, read: (schema: unknown) => Flat): SchemaField {
  const { path, id, isRequired } = place;
  const [question, description] = [place.question, place.description].map((text) =>
    text?.slice(0, MAX_TEXT),
  );
  const shared = { id, question, description, allowSkip: !isRequired || !!schema.isNullable };
  const fitting = toControl(schema, read);
  const made = toQuestion({ ...shared, ...compact(fitting.fields) });
  const { fields, ...control } = made.ok ? fitting : AS_JSON;
  const isSecret = Object.entries(schema).some(([key, value]) =>
    marksSecret(key.replace(/^x-/, ''), value),
  );

  const field = compact({
    ...{ path, isRequired, isSecret, schema, ...control },
    ...(isRequired && schema.isNullable && { empty: null }),
    question: made.ok ? made.question : ({ ...compact(shared), ...fields } as Question),
    obstacle: made.ok ? undefined : made.issues[0],
  });
  return withDefault(field, schema.default);
}

/**
 * A field for each property of an object's schema, and of the objects inside it. A property that
 * fits no control is entered as JSON, so none is refused for its shape. Never throws.
 */
export function toFields(given: unknown): Result<{ fields: SchemaField[] }> {
  if (!isShallow(given)) {
    return fault('limit_exceeded', `It nests more than ${MAX_DEPTH} levels deep.`);
  }
  const json = toBoundedJson(given);
  if (!json) {
    return fault('limit_exceeded', `It must be plain JSON of at most ${MAX_MEGABYTES} MB.`);
  }
  const root: unknown = JSON.parse(json);
  const fields: SchemaField[] = [];
  const ids = new Set<string>();
  const step = createStepper();

  function addProperties(object: Flat, path: string[], titles: string[], isRequired: boolean) {
    if (path.length > MAX_NESTING) {
      throw new PastLimit(`Its objects nest more than ${MAX_NESTING} deep.`);
    }
    const required = new Set(listOf(object.required).filter(isString));
    for (const name of new Set([...Object.keys(keywordsOf(object.properties)), ...required])) {
      const declared = Object.hasOwn(keywordsOf(object.properties), name)
        ? entryOf(object.properties, name)
        : true;
      if (declared === false) continue;
      const schema = flatten(declared, root, object.refs, step);
      const at = [...path, name];
      const isNeeded = isRequired && required.has(name);
      // A description can be a paragraph, so it never stands in for the name.
      const { question } = toWords('', schema.title, isBlank(name) ? `"${name}"` : name);
      if (
        isObject(schema) &&
        Object.keys(keywordsOf(schema.properties)).length &&
        !schema.oneOf &&
        !schema.anyOf
      ) {
        addProperties(schema, at, [...titles, question], isNeeded && !schema.isNullable);
        continue;
      }
      if (fields.length === MAX_FIELDS) {
        throw new PastLimit(`It has more than ${MAX_FIELDS} fields.`);
      }
      const plain = nameOfPath(at);
      const id = (ids.has(plain) || isBlank(plain) ? JSON.stringify(at) : plain).slice(0, MAX_TEXT);
      ids.add(id);
      const words = toWords('', [...titles, question].join(' › '), schema.description);
      const read = (inner: unknown) => flatten(inner, root, schema.refs, step);
      fields.push(toField({ path: at, id, ...words, isRequired: isNeeded }, schema, read));
    }
  }

  try {
    const top = flatten(root, root, ['#'], step);
    const branches = listOf(top.anyOf ?? top.oneOf).map((each) =>
      flatten(each, root, top.refs, step),
    );
    if (!isRecord(root) || !(isObject(top) || (branches.length && branches.every(isObject)))) {
      return fault('unsupported_schema', 'It must describe an object, with `type: "object"`.');
    }
    addProperties(top, [], [], true);
    return { ok: true, fields };
  } catch (error) {
    // A long chain of references ends the stack before it reaches any other limit.
    if (error instanceof RangeError) {
      return fault('limit_exceeded', 'Its references nest too deeply.');
    }
    if (error instanceof PastLimit) return fault('limit_exceeded', error.message);
    throw error;
  }
}

/** The field as a request holds it. An edit starts from the call's own value, and never a default. */
export function toCallField({ path, question, json, utc, empty }: SchemaField): CallField {
  const withoutDefault = compact({ ...question, defaultValue: undefined }) as Question;
  return compact({ path, question: withoutDefault, json, utc, empty });
}

/** A schema in one piece, or one of which nothing is known if it is past a limit. */
export function readFlat(schema: unknown): Flat {
  try {
    return flatten(schema, schema, [], createStepper());
  } catch {
    return { isOpaque: true, refs: [] };
  }
}
