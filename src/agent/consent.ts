import { createIssue, refuse } from '../model/issue.js';
import { isString } from '../model/json.js';
import { getAnswer } from '../model/kinds/index.js';
import { getDecision } from '../model/revision.js';
import type { Answer, ClarificationReply, ClarificationRequest, Question } from '../model/types.js';
import { openChannel, type TextOptions } from '../text/channel.js';
import { readConsent } from '../text/consent.js';

/** A yes, a confirmation, an allowing choice, or the acceptance of a request with no questions. */
export function givesConsent(
  request: ClarificationRequest,
  reply: ClarificationReply,
  options: TextOptions,
): boolean {
  if (reply.outcome !== 'answered') return false;
  if (!request.questions.length || getDecision(request, reply).allowed) return true;

  const channel = openChannel(options);
  // Models also ask for consent in an open question, or with the options "Yes" and "No".
  const isYes = (said: unknown) => (isString(said) ? readConsent(said, channel) : said) === true;
  return request.questions.some((question) =>
    whatIsSaid(question, getAnswer(reply, question)).some(isYes),
  );
}

function whatIsSaid(question: Question, answer: Answer | undefined): unknown[] {
  const options = 'options' in question ? question.options : [];
  const chosen = options.find(({ value }) => value === answer?.value);
  return [answer?.value, answer?.other, chosen?.label];
}

/** A message that names no request may be a late or repeated answer to any other. */
export function refuseUnnamedConsent({ id, questions, context }: ClarificationRequest) {
  const asked = JSON.stringify(questions[0]?.question ?? context ?? id);
  const message = `This may answer another question, so it was not taken as consent. Reply directly to ${asked} (request ${id}), which is still open.`;
  return refuse([createIssue([], 'request_id_required', message, { requestId: id })]);
}
