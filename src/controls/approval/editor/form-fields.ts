import {
  isBranch,
  nameOfPath,
  toAnswerValue,
  valueAt,
} from '../../../model/kinds/approval/fields.js';
import type { CallField, JsonPath } from '../../../model/kinds/approval/types.js';
import type { Json, Question } from '../../../model/types.js';
import type { Kind } from '../../../parts/kind.js';

export type KindOf = (question: Question) => Kind | undefined;

/** A field with no control of a kind is a text area of JSON. */
export type FormField = CallField & { key: string; kind?: Kind };

const TYPES: Record<string, Question['type']> = {
  string: 'text',
  number: 'number',
  boolean: 'yes_no',
};

/** A value that no schema speaks of stays of its own type. */
function guessField(path: JsonPath, value: Json): CallField {
  const type = TYPES[typeof value];
  const name = nameOfPath(path);
  const question = { id: name, type: type ?? 'text', question: name, allowSkip: false } as Question;
  return { path, question, json: type ? undefined : true, empty: type === 'text' ? '' : undefined };
}

/** Whether the control would show this value just as it is. */
function holds(field: CallField, kind: Kind, value: Json | undefined): boolean {
  if (
    value === undefined ||
    (value === null && (field.empty === null || field.question.allowSkip))
  ) {
    return true;
  }
  const given = toAnswerValue(field, value);
  const hasBlankItem =
    kind.name === 'list' && Array.isArray(given) && given.some((item) => !`${item}`.trim());
  return (
    !hasBlankItem && JSON.stringify(kind.keep(field.question, given)) === JSON.stringify(given)
  );
}

function withKind(field: CallField, input: Json, kindOf: KindOf): FormField {
  const key = JSON.stringify(field.path);
  const kind = field.json && field.question.type === 'text' ? undefined : kindOf(field.question);
  if (kind && !kind.Decision && holds(field, kind, valueAt(input, field.path))) {
    return { ...field, key, kind };
  }
  const { id, question, description, allowSkip } = field.question;
  return {
    key,
    path: field.path,
    json: true,
    question: { id, type: 'text', question, description, allowSkip },
  };
}

/** The schema's fields, and then one for each value that they leave out, so that all is on show. */
export function toFormFields(input: Json, given: CallField[], kindOf: KindOf): FormField[] {
  const isReachable = ({ path }: CallField) =>
    path.every((_, depth) => {
      const holder = valueAt(input, path.slice(0, depth));
      return holder == null ? depth > 0 : isBranch(holder) && !Array.isArray(holder);
    });
  const fields = given.filter((field) => field.question && field.path.length && isReachable(field));
  const keyOf = (path: JsonPath) => JSON.stringify(path);
  const named = new Set(fields.map(({ path }) => keyOf(path)));
  const holders = new Set(
    fields.flatMap(({ path }) => path.map((_, depth) => keyOf(path.slice(0, depth)))),
  );

  function addRest(value: Json, path: JsonPath) {
    if (named.has(keyOf(path))) return;
    const entries = Array.isArray(value)
      ? [...value.entries()]
      : Object.entries(isBranch(value) ? value : {});
    for (const [key, each] of entries) addRest(each as Json, [...path, key]);
    if (!entries.length && path.length && !holders.has(keyOf(path))) {
      fields.push(guessField(path, value));
    }
  }
  addRest(input, []);
  return fields.map((field) => withKind(field, input, kindOf));
}
