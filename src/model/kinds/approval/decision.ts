import { compact, isBlank, isString } from '../../json.js';
import { isText } from '../../shape.js';
import type { ClarificationReply, ClarificationRequest } from '../../types.js';
import { findChoice, type ApprovalDecision } from './types.js';
import { checkApproval } from './index.js';

const isAbsent = (value: unknown) => value == null;
const reasonIn = (text: unknown) => (isString(text) && !isBlank(text) ? text : undefined);

/** What a reply to this approval decides. It trusts nothing in the reply, which may be unchecked. */
export function readDecision(
  request: ClarificationRequest,
  reply: ClarificationReply,
): ApprovalDecision {
  const { outcome } = reply;
  if (outcome !== 'answered') {
    return compact({ allowed: false, outcome, reason: reasonIn(reply.reason ?? reply.message) });
  }
  const [question, ...otherQuestions] = request.questions;
  const answer = reply.answers?.length === 1 ? reply.answers[0] : undefined;
  const isApproval = question?.type === 'approval' && !otherQuestions.length;
  if (!isApproval || answer?.questionId !== question.id) return { allowed: false, outcome };

  const choice = findChoice(question, answer.value);
  const reason = reasonIn(answer.note);
  if (choice?.effect === 'deny') return compact({ allowed: false, outcome, choice, reason });

  // Null is absent. Whatever else stands beside the choice could be a condition on it.
  const note = answer.note ?? undefined;
  const edit = answer.edit ?? undefined;
  const isValid =
    reply.version === 1 &&
    [reply.message, reply.reason, answer.other, answer.skipped, answer.label].every(isAbsent) &&
    (note === undefined || (isText(note) && request.allowNote !== false)) &&
    !checkApproval(question, { value: answer.value, note, edit });
  return choice && isValid
    ? compact({ allowed: true, choice, edited: edit, reason })
    : compact({ allowed: false, outcome, reason: choice?.edit ? undefined : reason });
}
