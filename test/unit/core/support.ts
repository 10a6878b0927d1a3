import { parseRequest } from 'clarification-ui/core';

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** The request that `input` is read as. Throws its issues if it is refused. */
export function ask(input, options?) {
  const result = parseRequest(input, options);
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.request;
}

export const HOST = { source: 'host' };
export const MODEL = { source: 'model' };

export const askOne = (fields, options?) => ask({ question: 'Q', ...fields }, options).questions[0];

export const labelsOf = (question) => question.options.map(({ label }) => label);
export const valuesOf = (question) => question.options.map(({ value }) => value);

/** The codes of a refusal, and none for a success. */
export const codesOf = (result) => (result.ok ? [] : result.issues.map(({ code }) => code));

export const repairsOf = (input) => parseRequest(input).repairs.map(({ code }) => code);

/** A reply that gives each question of `request` the next of `answers`. */
export function replyTo(request, ...answers) {
  return {
    version: 1,
    requestId: request.id,
    outcome: 'answered',
    answers: answers.map((answer, index) => ({
      questionId: request.questions[index]?.id,
      ...answer,
    })),
  };
}
