import { isValueOf } from './kinds/values.js';
import type { Answer, ClarificationReply, Outcome, Question } from './types.js';

/** A reply that carries no answers. */
export function closingReply(
  requestId: string,
  outcome: Exclude<Outcome, 'answered' | 'skipped'>,
): ClarificationReply {
  return { version: 1, requestId, outcome, answers: [] };
}

export function repliedWith(requestId: string, message: string): ClarificationReply {
  return { ...closingReply(requestId, 'replied'), message };
}

export function answeringReply(requestId: string, answers: Answer[]): ClarificationReply {
  const allSkipped = answers.length > 0 && answers.every(({ skipped }) => skipped);
  return { version: 1, requestId, outcome: allSkipped ? 'skipped' : 'answered', answers };
}

export const hasAnswers = ({ outcome }: ClarificationReply) =>
  outcome === 'answered' || outcome === 'skipped';

export const isAskerOutcome = (outcome: unknown): outcome is 'withdrawn' | 'expired' =>
  outcome === 'withdrawn' || outcome === 'expired';

/**
 * The reply's answer to `question`, typed by it. Nothing if the person declined or dismissed, or if
 * the value is not of the question's type.
 */
export function getAnswer<Asked extends Pick<Question, 'id' | 'type'>>(
  reply: ClarificationReply,
  question: Asked,
): Answer<Asked['type']> | undefined {
  if (!hasAnswers(reply)) return undefined;
  const answer = reply.answers.find(({ questionId }) => questionId === question.id);
  const isMistyped =
    answer?.value !== undefined && isValueOf[question.type]?.(answer.value) === false;
  return isMistyped ? undefined : (answer as Answer<Asked['type']> | undefined);
}
