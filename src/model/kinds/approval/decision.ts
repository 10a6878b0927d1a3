import { compact, isBlank, isString } from '../../json.js';
import type { ClarificationReply, ClarificationRequest } from '../../types.js';
import { checkAnyAnswer } from '../../answer.js';
import { isKind } from '../kind.js';
import { findChoice } from './choices.js';
import { readEdit } from './edit.js';
import { checkApproval } from './rules.js';
import type { ApprovalDecision } from './types.js';

const isAbsent = (value: unknown) => value == null;
const reasonIn = (text: unknown) => (isString(text) && !isBlank(text) ? text : undefined);

/**
 * What the person decided about an approval. It checks the reply for itself, and is `allowed` only
 * for a valid answer to this very request with an allowing choice.
 */
export function getDecision(
  request: ClarificationRequest,
  reply: ClarificationReply | null | undefined,
): ApprovalDecision {
  const [question, ...otherQuestions] = request.questions;
  if (reply?.requestId !== request.id) return { allowed: false };
  if (reply.outcome !== 'answered') {
    return compact({ allowed: false, reason: reasonIn(reply.reason ?? reply.message) });
  }

  const answer = reply.answers?.length === 1 ? reply.answers[0] : undefined;
  const isApproval = question && !otherQuestions.length && isKind(question, 'approval');
  if (!isApproval || answer?.questionId !== question.id) return { allowed: false };

  const { approval } = question;
  const choice = findChoice(approval, answer.value);
  const reason = choice?.edit ? undefined : reasonIn(answer.note);
  if (choice?.effect === 'deny') return compact({ allowed: false, choice, reason });

  // Null is absent. Whatever else stands beside the choice could be a condition on it.
  const note = answer.note ?? undefined;
  const isValid =
    reply.version === 1 &&
    [reply.message, reply.reason, answer.other, answer.skipped, answer.label].every(isAbsent) &&
    (note === undefined || (isString(note) && request.allowNote !== false)) &&
    !checkAnyAnswer(question, { note }, false, () =>
      checkApproval(question, { value: answer.value, note }),
    );
  if (choice?.effect !== 'allow' || !isValid) return compact({ allowed: false, reason });
  const edited = choice.edit && readEdit(approval.details[0], note);
  return compact({ allowed: true, choice, edited });
}
