import { parseTextAnswer } from 'clarification-ui/core';
import { askOne } from '../support.js';

/** What `text` is read as: the answer less its question's id, or the code of the refusal. */
export function read(fields, text, options?) {
  const result = parseTextAnswer(askOne(fields), text, options);
  if (!result.ok) return result.issues[0].code;
  const { questionId: _, ...content } = result.answer;
  return content;
}

export const refusalOf = (fields, text, options?) =>
  parseTextAnswer(askOne(fields), text, options).issues[0].message;
