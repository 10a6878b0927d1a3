import { isRecord, isString } from '../model/json.js';
import type { Question } from '../model/types.js';
import { questionSchema } from './kinds/index.js';
import { repairRequest } from './repair/request.js';
import { parseWith } from './schema.js';

// What a card needs for input that `readClean` leaves: repair, the schemas and valibot.

export { parseRequestJson } from './parse-request.js';

/** The questions of a half-arrived request, each as far as it can be shown. */
export function previewQuestions(json: string | undefined): Question[] {
  const {
    candidate: { questions },
    issues,
  } = repairRequest(JSON.parse(json ?? 'null'), 'model');
  if (!Array.isArray(questions) || issues.some(({ code }) => code === 'invalid_json')) return [];

  return questions.flatMap((candidate: unknown) => {
    const parsed = parseWith(questionSchema, candidate);
    if (parsed.ok) return parsed.output;
    const { id, question } = isRecord(candidate) ? candidate : ({} as Partial<Question>);
    return isString(id) && isString(question)
      ? { id, question, type: 'text', allowSkip: false }
      : [];
  });
}
