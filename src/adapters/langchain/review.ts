import { invalid } from '../../agent/error.js';
import type { Exchange } from '../../agent/exchange.js';
import type { Matcher } from '../../model/answer.js';
import { isString } from '../../model/json.js';
import type { Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { readVerdict, toApproval } from '../approval.js';
import { checkEdit } from '../edit-check.js';
import { describeRefusal, describeUnshowable, NOT_SHOWN } from '../refusal.js';
import {
  notAReview,
  offerAction,
  readActions,
  type Action,
  type CanRun,
  type Review,
} from './actions.js';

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
  return toApprovals(read, id);
}

export const toApprovals = ({ actions }: Review, id: string) =>
  actions.map((action, index) => toApproval(`${id}:${index}`, offerAction(action)));

/**
 * The value that resumes an interrupt, given each call's request and reply, in order. A call with
 * none is rejected. Throws for an interrupt that no value can refuse. Resume with
 * `{ [interrupt.id]: response }`, and build no decisions by hand: after a wrong number of them,
 * even a correct retry throws. It rejects a call whose edit breaks the schema, but leaves a
 * `pattern` to `collectReviews`.
 */
export function toReviewResponse(
  interrupt: ReviewInterrupt,
  exchanges: readonly (Exchange | undefined)[],
): ReviewResponse {
  return respondTo(requireActions(interrupt), exchanges);
}

export function respondTo(
  { actions, isBatch, editKeys }: Review,
  exchanges: readonly (Exchange | undefined)[],
  matches?: Matcher,
): ReviewResponse {
  // One decision for each call, always: after a wrong number, the run can't be resumed at all.
  const decisions = actions.map((action, index) =>
    decide(action, exchanges[index], editKeys, matches),
  );
  return isBatch ? { decisions } : decisions[0]!;
}

export function requireActions(interrupt: ReviewInterrupt, canRun?: CanRun) {
  const read = readActions(interrupt, canRun);
  if (!read.ok) throw invalid('invalid_request', read.issues);
  return read;
}

/** LangChain hands the model a `respond` as the tool's own success, so the words have to correct it. */
const IN_ITS_PLACE = `${describeRefusal('declined')} They answered in its place:`;

function decide(
  action: Action,
  exchange: Exchange | undefined,
  editKeys: Review['editKeys'],
  matches: Matcher | undefined,
): Decision {
  const offering = offerAction(action);
  const no = action.allowed.includes('reject') ? 'reject' : 'respond';
  if (!exchange) {
    const made = toApproval('unasked', offering);
    return { type: no, message: made.ok ? NOT_SHOWN : describeUnshowable(made.issues) };
  }

  const { request, reply } = exchange;
  const verdict = checkEdit(readVerdict(offering, request, reply), action.argsSchema, matches);
  if (!verdict.allowed) {
    const words = verdict.choice?.id === 'respond' && verdict.reason;
    return words
      ? { type: 'respond', message: `${IN_ITS_PLACE} ${words}` }
      : { type: no, message: verdict.refusal };
  }
  if (verdict.edited === undefined) return { type: 'approve' };
  const edited = { name: action.name, args: verdict.edited };
  return { type: 'edit', ...Object.fromEntries(editKeys.map((key) => [key, edited])) } as Decision;
}
