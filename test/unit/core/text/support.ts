import { createResponder } from 'clarification-ui/agent';
import { formatRequest, parseTextAnswer } from 'clarification-ui/core';
import { marked } from 'marked';
import { ask, askOne, HOST } from '../support.js';

/** What `text` is read as: the answer less its question's id, or the code of the refusal. */
export function read(fields, text, options?) {
  const result = parseTextAnswer(askOne(fields, HOST), text, options);
  if (!result.ok) return result.issues[0].code;
  const { questionId: _, ...content } = result.answer;
  return content;
}

export const refusalOf = (fields, text, options?) =>
  parseTextAnswer(askOne(fields, HOST), text, options).issues[0].message;

/** A request in the strict format, whose questions are `a`, `b`, `c` and so on. */
export const requestOf = (...questions) =>
  ask({
    version: 1,
    id: 'r',
    questions: questions.map((fields, index) => ({
      id: 'abcdef'[index],
      question: 'Q',
      allowSkip: false,
      ...fields,
    })),
  });

export const choiceOf = (labels, fields?) => ({
  type: 'single_select',
  options: labels.map((label) =>
    label.label ? { value: label.label, ...label } : { value: label, label },
  ),
  allowOther: true,
  ...fields,
});

/** The reply that a Responder makes of `text`, or the code of its refusal. */
export async function replyFrom(request, text, options?) {
  const responder = createResponder();
  await responder.open(request, { source: 'host' });
  try {
    return (await responder.respondWithText(text, { requestId: request.id, ...options })).reply;
  } catch (error) {
    return error.issues[0].code;
  }
}

/** A request as a channel that renders Markdown shows it. Needs a DOM. */
export function rendered(request, options?) {
  const page = document.createElement('template');
  page.innerHTML = marked.parse(formatRequest(request, options), { async: false });
  return page.content;
}
