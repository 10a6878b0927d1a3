import { isRecord, isString } from '../model/json.js';
import type { Question } from '../model/types.js';
import type { ParseRequestOptions } from './clean.js';
import { questionSchema } from './kinds/index.js';
import { parseRequestJson } from './parse-request.js';
import { repairRequest } from './repair/request.js';
import { parseWith } from './schema.js';

// What a card needs for input that `readClean` leaves: repair, the schemas and valibot.

/** A default is only for asking, so a bad one doesn't keep a settled request from being read. */
export function parse(json: string | undefined, options: ParseRequestOptions, isSettled: boolean) {
  const parsed = parseRequestJson(json, options);
  const isDefault = (key: unknown) => /^default_?(value)?$/i.test(String(key));
  if (parsed.ok || !isSettled || !parsed.issues.every(({ path }) => path.some(isDefault))) {
    return parsed;
  }
  return parseRequestJson(
    JSON.stringify(JSON.parse(json!), (key, value: unknown) =>
      isDefault(key) ? undefined : value,
    ),
    options,
  );
}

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
