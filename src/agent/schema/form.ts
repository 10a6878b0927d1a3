import { fromAnswerValue, withValueAt } from '../../model/kinds/approval/fields.js';
import type { FieldIssue } from '../../model/kinds/approval/types.js';
import { getAnswer } from '../../model/kinds/index.js';
import type { ClarificationReply, Json, Question } from '../../model/types.js';
import type { SchemaField } from '../../parse/json-schema/fields.js';

const ENTER_JSON = 'Enter JSON.';

/**
 * What a skip comes to, if anything. With no key the schema would fill in its default, which the
 * person has just turned down.
 */
function valueOfSkip({ empty, schema }: SchemaField): Json | undefined {
  if (empty === null) return null;
  if (schema.default === undefined) return undefined;
  return schema.isNullable ? null : empty;
}

/** A field as a question of a request, which has to say what an editor's look would. */
export function toFormQuestion(field: SchemaField, ...notes: (string | undefined)[]): Question {
  const { question, json, schema } = field;
  const hint = json && question.type === 'text' ? ENTER_JSON : undefined;
  const description = [question.description, hint, ...notes].filter(Boolean).join('\n\n');
  const mustAnswer = schema.default != null && valueOfSkip(field) === undefined;
  return {
    ...question,
    ...(description && { description }),
    ...(mustAnswer && { allowSkip: false }),
  };
}

/** `known`, with the reply's answers to `fields` in their places, and the JSON that couldn't be read. */
export function readForm(fields: SchemaField[], reply: ClarificationReply, known: Json = {}) {
  const issues: FieldIssue[] = [];
  let values = known;
  for (const field of fields) {
    const { path, question } = field;
    const given = getAnswer(reply, question)?.value;
    const value = given === undefined ? valueOfSkip(field) : fromAnswerValue(field, given);
    if (given !== undefined && value === undefined) {
      issues.push({
        path,
        message: 'Enter valid JSON. Put text, and a number of more than 15 digits, in quotes.',
      });
    }
    values = withValueAt(values, path, value)!;
  }
  return { values, issues };
}
