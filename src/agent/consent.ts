import { createIssue, refuse } from '../format/issue.js';
import type { ClarificationReply, ClarificationRequest } from '../format/types.js';
import { getDecision } from '../kinds/approval/decision.js';

/** A yes, a confirmation, an allowing choice, or the acceptance of a request with no questions. */
export function givesConsent(request: ClarificationRequest, reply: ClarificationReply): boolean {
  if (reply.outcome !== 'answered') return false;
  return (
    !request.questions.length ||
    reply.answers.some(({ value }) => value === true) ||
    getDecision(request, reply).allowed
  );
}

/** A message that names no request may be a late or repeated answer to the one asked last. */
export function refuseUnnamedConsent({ id, questions, context }: ClarificationRequest) {
  const asked = JSON.stringify(questions[0]?.question ?? context ?? id);
  const message = `This may answer a later question, so it was not taken as consent. Reply directly to ${asked} (request ${id}), which is still open.`;
  return refuse([createIssue([], 'request_id_required', message, { requestId: id })]);
}
