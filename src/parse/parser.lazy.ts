import { isRecord, isString } from '../model/json.js';
import type { Issue, Question } from '../model/types.js';
import type { ParseRequestOptions } from './clean.js';
import { questionSchema } from './kinds/index.js';
import { parseRequestJson } from './parse-request.js';
import { repairRequest } from './repair/request.js';
import { parseWith } from './schema.js';

// What a card needs for input that `readClean` leaves: repair, the schemas and valibot.

const isDefault = (key: unknown) => /^default_?(value)?$/i.test(String(key));

/** A bad default, a secret's mark or an extra that can't be shown is a reason not to ask, and no more. */
function onlyBarsAsking({ code, path }: Issue) {
  const isOfOneKey = code === 'secret_not_allowed' || code === 'too_long_to_show';
  return isOfOneKey ? path.at(-1) : path.find(isDefault);
}

/** A settled request is read without the keys that would keep it from being asked today. */
export function parse(json: string | undefined, options: ParseRequestOptions, isSettled: boolean) {
  const parsed = parseRequestJson(json, options);
  if (parsed.ok || !isSettled) return parsed;
  const keys = parsed.issues.map(onlyBarsAsking);
  if (keys.includes(undefined)) return parsed;
  const isLeftOut = (key: string) =>
    keys.some((each) => each === key || (isDefault(each) && isDefault(key)));
  return parseRequestJson(
    JSON.stringify(JSON.parse(json!), (key, value: unknown) =>
      isLeftOut(key) ? undefined : value,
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
