import { toExchange } from '../../agent/exchange.js';
import { getAnswer } from '../../model/kinds/index.js';
import { hasAnswers } from '../../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import { BARE_ID, BARE_LIST_ID } from './form.js';

type Content = Record<string, string | number | boolean | string[]>;

export type ElicitResult = { action: 'accept' | 'decline' | 'cancel'; content?: Content };

/** The result for a request from `fromElicitation`, given a checked reply to it. */
export function toElicitResult(
  givenRequest: ClarificationRequest,
  givenReply: ClarificationReply,
): ElicitResult {
  const { request, reply } = toExchange(givenRequest, givenReply);
  if (reply.outcome === 'declined') return { action: 'decline' };
  if (!hasAnswers(reply)) return { action: 'cancel' };

  const [first] = request.questions;
  if (first?.type === 'confirmation') {
    return { action: getAnswer(reply, first)?.value === true ? 'accept' : 'decline' };
  }
  const entries = request.questions.flatMap((question) => {
    const value = getAnswer(reply, question)?.value;
    if (value === undefined) return [];
    return [wantsBareList(request) ? [BARE_ID, [value]] : [question.id, value]];
  });
  // Unlike an assignment, this keeps a field that is named `__proto__`.
  return { action: 'accept', content: Object.fromEntries(entries) as Content };
}

/** A form may have a property of the same name, but a form always has a context. */
function wantsBareList({ questions, context }: ClarificationRequest): boolean {
  return context === undefined && questions[0]?.id === BARE_LIST_ID;
}
