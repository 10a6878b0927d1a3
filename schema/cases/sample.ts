/** A case before it is checked. With no `code`, the reply is valid. */
export type Sample = { name: string; request: object; reply: unknown; code?: string };

export type Row<Given = object> = [name: string, given: Given, code?: string];

export const requestOf = (questions: object[], settings?: object) => ({
  version: 1,
  id: 'r1',
  questions: questions.map((fields, index) => ({ id: `q${index + 1}`, question: 'Q', ...fields })),
  ...settings,
});

export const replyOf = (answers: object[], outcome = 'answered') => ({
  version: 1,
  requestId: 'r1',
  outcome,
  answers: answers.map((answer, index) => ({ questionId: `q${index + 1}`, ...answer })),
});

export const optionsOf = (...values: string[]) =>
  values.map((value) => ({ value, label: `Option ${value}` }));

/** Whole replies to one request. */
export const replies = (topic: string, request: object, rows: Row<unknown>[]): Sample[] =>
  rows.map(([name, reply, code]) => ({ name: `${topic}: ${name}`, request, reply, code }));

/** Answers to a request of one question. */
export const answers = (topic: string, question: object, rows: Row[], settings?: object) =>
  replies(
    topic,
    requestOf([question], settings),
    rows.map(([name, answer, code]) => [name, replyOf([answer]), code]),
  );
