import { isRecord, isSame, isString } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import { hasAnswers } from '../model/reply.js';
import type { ClarificationReply, Issue } from '../model/types.js';

/** The reply that won, when `onReply` rejects as a Responder does for a settled request. */
export function winnerOf(error: unknown, { requestId }: ClarificationReply) {
  const winner = isRecord(error) && error.code === 'already_settled' && error.reply;
  return isRecord(winner) && winner.requestId === requestId
    ? (winner as ClarificationReply)
    : undefined;
}

/** A problem, or a server's objection in its own words. */
export type Objection = Problem & { message?: string };

/** What a server found wrong, when `onReply` rejects with `issues` like `validateReply`'s. */
export function objectionsOf(error: unknown, reply: ClarificationReply) {
  const issues = isRecord(error) && Array.isArray(error.issues) ? error.issues : [];
  const objections = new Map<string, Objection>();
  for (const issue of issues as (Partial<Issue> | null)[]) {
    const { path, code, params, message } = issue ?? {};
    const answer = path?.[0] === 'answers' && reply.answers[path[1] as number];
    if (!answer) continue;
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

/** What a reply says, less what a server may reorder or an older one drop. */
const gistOf = ({ outcome, answers }: ClarificationReply) => [
  outcome,
  answers.map(({ value, other, note }) => [
    isRecord(value) ? [value.start, value.end] : value,
    other,
    note,
  ]),
];

/** Whether a person settled the request elsewhere, and not as it was done or begun here. */
export function isOverruled(
  reply: ClarificationReply,
  { sent, isEdited }: { sent?: ClarificationReply; isEdited?: boolean },
): boolean {
  if (
    !hasAnswers(reply) &&
    reply.outcome !== 'declined' &&
    !(sent && reply.outcome === 'cancelled')
  ) {
    return false;
  }
  return sent ? !isSame(gistOf(sent), gistOf(reply)) : !!isEdited;
}
