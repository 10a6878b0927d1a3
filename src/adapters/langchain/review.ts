import { invalid } from '../../agent/error.js';
import type { Exchange } from '../../agent/exchange.js';
import { isString } from '../../model/json.js';
import type { Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { readVerdict, requireObjectEdit, toApproval } from '../approval.js';
import { describeUnshowable, NOT_SHOWN } from '../refusal.js';
import { notAReview, offerAction, readActions, type Action } from './actions.js';

/** An item of a paused run's `__interrupt__`. */
export interface ReviewInterrupt {
  id?: string;
  value?: unknown;
  response_schema?: unknown;
}

type EditedAction = { name: string; args: Json };

type Decision =
  | { type: 'approve' }
  | { type: 'edit'; editedAction: EditedAction }
  | { type: 'edit'; edited_action: EditedAction }
  | { type: 'reject' | 'respond'; message: string };

/** A batch's decisions in order, or in `per_call` mode the one decision. */
export type ReviewResponse = { decisions: Decision[] } | Decision;

/**
 * Makes an approval for each call of an interrupt of `humanInTheLoopMiddleware`, in order. Their
 * ids are `id`, or else the interrupt's, with the position. Never throws.
 */
export function fromReview(
  interrupt: ReviewInterrupt,
  options?: { id?: string },
): ParseRequestResult[] {
  const read = readActions(interrupt);
  if (!read.ok) return [read];
  const id = options?.id ?? interrupt.id;
  if (!isString(id)) return [notAReview()];
  return read.actions.map((action, index) => toApproval(`${id}:${index}`, offerAction(action)));
}

/**
 * The value that resumes an interrupt, given each call's request and reply, in order. A call with
 * none is rejected. Throws for an interrupt that no value can refuse.
 */
export function toReviewResponse(
  interrupt: ReviewInterrupt,
  exchanges: readonly (Exchange | undefined)[],
): ReviewResponse {
  const { actions, isBatch } = requireActions(interrupt);
  // One decision for each call, always: after a wrong number, the run can't be resumed at all.
  const decisions = actions.map((action, index) => decide(action, exchanges[index], isBatch));
  return isBatch ? { decisions } : decisions[0]!;
}

export function requireActions(interrupt: ReviewInterrupt) {
  const read = readActions(interrupt);
  if (!read.ok) throw invalid('invalid_request', read.issues);
  return read;
}

function decide(action: Action, exchange: Exchange | undefined, isBatch: boolean): Decision {
  const offering = offerAction(action);
  const no = action.allowed.includes('reject') ? 'reject' : 'respond';
  if (!exchange) {
    const made = toApproval('unasked', offering);
    return { type: no, message: made.ok ? NOT_SHOWN : describeUnshowable(made.issues) };
  }

  const { request, reply } = exchange;
  const verdict = requireObjectEdit(readVerdict(offering, request, reply));
  if (!verdict.allowed) {
    const words = verdict.choice?.id === 'respond' && verdict.reason;
    return words ? { type: 'respond', message: words } : { type: no, message: verdict.refusal };
  }
  if (verdict.edited === undefined) return { type: 'approve' };
  const edited = { name: action.name, args: verdict.edited };
  return isBatch ? { type: 'edit', editedAction: edited } : { type: 'edit', edited_action: edited };
}
