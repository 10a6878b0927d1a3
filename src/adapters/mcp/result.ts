import { getAnswer } from '../../model/kinds/index.js';
import { hasAnswers } from '../../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import { BARE_ID, wantsBareList } from './bare-schema.js';

type Content = Record<string, string | number | boolean | string[]>;

export type ElicitResult = { action: 'accept' | 'decline' | 'cancel'; content?: Content };

/** The result for a request from `fromElicitation`, given a checked reply to it. */
export function toElicitResult(
  request: ClarificationRequest,
  reply: ClarificationReply,
): ElicitResult {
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
