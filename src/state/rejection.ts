import type { AnswerContent, Problem } from '../model/answer.js';
import { spellHidden } from '../model/hidden.js';
import { isRecord, isSameJson, isString } from '../model/json.js';
import type { FieldIssue } from '../model/kinds/approval/types.js';
import { hasAnswers } from '../model/reply.js';
import { isAmong } from '../model/shape.js';
import type { ClarificationReply, Issue } from '../model/types.js';

/** The reply that won, when `onReply` rejects as a Responder does for a settled request. */
export function winnerOf(error: unknown, { requestId }: ClarificationReply) {
  const winner = isRecord(error) && error.code === 'already_settled' && error.reply;
  return isRecord(winner) && winner.requestId === requestId
    ? (winner as ClarificationReply)
    : undefined;
}

const codeOf = (error: unknown) => isRecord(error) && error.code;
const issuesOf = (error: unknown) =>
  (isRecord(error) && Array.isArray(error.issues) ? error.issues : []) as (Partial<Issue> | null)[];

/** Whether the server will take no reply at all to the request on show. */
export const isNoLongerOpen = (error: unknown) =>
  isAmong(codeOf(error), 'unknown_request', 'already_settled') ||
  issuesOf(error).some((issue) => issue?.code === 'wrong_revision');

/** A server that has judged a reply would judge it the same way again. */
export const isRefusal = (error: unknown) =>
  isNoLongerOpen(error) || isAmong(codeOf(error), 'invalid_reply', 'invalid_request');

/** Why a server refused. Other errors' words, such as "Failed to fetch", are for developers. */
export function reasonOf(error: unknown): string | undefined {
  const { message } = isRefusal(error) ? (error as { message?: unknown }) : {};
  return isString(message) ? spellHidden(message) : undefined;
}

/** A problem, or a server's objection in its own words. */
export type Objection = Problem & { message?: string; issues?: FieldIssue[] };

/** What a server found wrong, when `onReply` rejects with `issues` like `validateReply`'s. */
export function objectionsOf(error: unknown, reply: ClarificationReply) {
  const objections = new Map<string, Objection>();
  for (const issue of issuesOf(error)) {
    const { path, code, params, message } = issue ?? {};
    const answer = path?.[0] === 'answers' && reply.answers[path[1] as number];
    if (!answer) continue;
    if (path![2] === 'edit' && isString(message)) {
      const first = objections.get(answer.questionId);
      const reason = isString(params?.reason) ? params.reason : message;
      objections.set(answer.questionId, {
        code: 'invalid_edit',
        part: 'edit',
        message: first?.message ?? message,
        issues: [...(first?.issues ?? []), { path: path!.slice(3), message: reason }],
      });
      continue;
    }
    // `validateReply` writes for a log: in English, after the path. A server's own words have none.
    const place = `answers[${path![1]}]: `;
    const isForLog = !isString(message) || message.startsWith(place);
    // A pattern is the one rule that the card may have left to the server, and can word itself.
    objections.set(
      answer.questionId,
      code === 'pattern_mismatch' && isForLog
        ? { code, params: { hint: isString(params?.hint) ? params.hint : '' } }
        : {
            code: 'invalid_answer',
            message: isString(message) ? message.replace(place, '') : undefined,
          },
    );
  }
  return objections;
}

export const wordsOf = ({ value, other, note, edit }: AnswerContent) => [value, other, note, edit];

/** Whether two replies say the same, whatever a server has reordered or added. */
export function saysTheSame(...replies: [ClarificationReply, ClarificationReply]): boolean {
  const [a, b] = replies.map(({ outcome, answers }) => [outcome, answers.map(wordsOf)]);
  return isSameJson(a, b);
}

/** Whether the reply came from a card, where the person could see what they had entered. */
export const isFromCard = (reply: ClarificationReply, sent?: ClarificationReply) =>
  hasAnswers(reply) || reply.outcome === 'declined' || (!!sent && reply.outcome === 'cancelled');

/** Whether a person settled the request elsewhere, and not as it was sent or entered here. */
export function isOverruled(
  reply: ClarificationReply,
  sent?: ClarificationReply,
  isEdited = false,
) {
  return isFromCard(reply, sent) && (sent ? !saysTheSame(sent, reply) : isEdited);
}
