import { fromAnswerValue, withValueAt } from '../../model/kinds/approval/fields.js';
import type { FieldIssue } from '../../model/kinds/approval/types.js';
import { getAnswer } from '../../model/kinds/index.js';
import type { ClarificationReply, Json, Question } from '../../model/types.js';
import type { SchemaField } from '../../parse/json-schema/fields.js';

const ENTER_JSON = 'Enter JSON.';

/** A field as a question of a request, which has to say what an editor's look would. */
export function toFormQuestion(
  { question, json }: SchemaField,
  ...notes: (string | undefined)[]
): Question {
  const hint = json && question.type === 'text' ? ENTER_JSON : undefined;
  const description = [question.description, hint, ...notes].filter(Boolean).join('\n\n');
  return description ? { ...question, description } : question;
}

/** `known`, with the reply's answers to `fields` in their places, and the JSON that couldn't be read. */
export function readForm(fields: SchemaField[], reply: ClarificationReply, known: Json = {}) {
  const issues: FieldIssue[] = [];
  let values = known;
  for (const field of fields) {
    const { path, question, empty } = field;
    const given = getAnswer(reply, question)?.value;
    const value =
      given === undefined ? (empty === null ? null : undefined) : fromAnswerValue(field, given);
    if (given !== undefined && value === undefined) {
      issues.push({
        path,
        message: 'Enter valid JSON. Put a number of more than 15 digits in quotes.',
      });
    }
    values = withValueAt(values, path, value)!;
  }
  return { values, issues };
}
