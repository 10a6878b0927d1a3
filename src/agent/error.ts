import type { ClarificationReply, Decider, Issue } from '../model/types.js';

/**
 * Why a call was refused.
 *
 * - `invalid_request`: the input can't be asked, or its id is taken.
 * - `invalid_reply`: the reply breaks a rule, and the request stays open.
 * - `unknown_request`: no request has the id, or none is open.
 * - `already_settled`: another reply came first, or the deadline did.
 * - `limit_reached`: the request would pass the limit. The message is worded for the model.
 * - `store_failed`: an event could not be stored or read.
 */
type ClarificationErrorCode =
  | 'invalid_request'
  | 'invalid_reply'
  | 'unknown_request'
  | 'already_settled'
  | 'limit_reached'
  | 'store_failed';

/**
 * Why a Responder refused a call. Nothing was changed by that call. As JSON it is
 * `{ code, message, issues?, reply?, by? }`.
 */
export class ClarificationError extends Error {
  override readonly name = 'ClarificationError';
  readonly code: ClarificationErrorCode;
  /** With `invalid_request` and `invalid_reply` only, since a card shows them on its fields. */
  declare readonly issues?: Issue[];
  /** With `already_settled`: the reply that won. */
  declare readonly reply?: ClarificationReply;
  /** With `already_settled`: who gave that reply. */
  declare readonly by?: Decider;

  constructor(
    code: ClarificationErrorCode,
    message: string,
    details: { issues?: Issue[]; reply?: ClarificationReply; by?: Decider; cause?: unknown } = {},
  ) {
    super(message, details);
    this.code = code;
    if (details.issues) this.issues = details.issues;
    if (details.reply) this.reply = details.reply;
    if (details.by) this.by = details.by;
  }

  /** What a server may send to its client. The `cause` stays out: it tells of the store. */
  toJSON() {
    const { code, message, issues, reply, by } = this;
    return { code, message, issues, reply, by };
  }
}

export const listIssues = (issues: Issue[]) => issues.map(({ message }) => message).join('\n');

export function invalid(code: 'invalid_request' | 'invalid_reply', issues: Issue[]) {
  return new ClarificationError(code, listIssues(issues), { issues });
}

export function laterVersion(requestId: string) {
  const message = `Request ${JSON.stringify(requestId)} was stored in a later version of the format. Upgrade to read it.`;
  return new ClarificationError('store_failed', message);
}
