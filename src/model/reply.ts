import { compact } from './json.js';
import type { Answer, ClarificationReply, ClarificationRequest, Outcome } from './types.js';

/** What a reply names of its request. */
export type Addressee = Pick<ClarificationRequest, 'id' | 'revision'>;

const replyTo = ({ id, revision }: Addressee) =>
  compact({ version: 1 as const, requestId: id, revision });

/** A reply that carries no answers. */
export function closingReply(
  request: Addressee,
  outcome: Exclude<Outcome, 'answered' | 'skipped'>,
): ClarificationReply {
  return { ...replyTo(request), outcome, answers: [] };
}

export function repliedWith(request: Addressee, message: string): ClarificationReply {
  return { ...closingReply(request, 'replied'), message };
}

export const outcomeOfAnswers = (answers: Answer[]) =>
  answers.length > 0 && answers.every(({ skipped }) => skipped) ? 'skipped' : 'answered';

export function answeringReply(request: Addressee, answers: Answer[]): ClarificationReply {
  return { ...replyTo(request), outcome: outcomeOfAnswers(answers), answers };
}

export const hasAnswers = ({ outcome }: ClarificationReply) =>
  outcome === 'answered' || outcome === 'skipped';

export const isAskerOutcome = (outcome: unknown): outcome is 'withdrawn' | 'expired' =>
  outcome === 'withdrawn' || outcome === 'expired';
