import { invalid } from '../../agent/error.js';
import type { Asker } from '../../agent/exchange.js';
import { randomId } from '../../agent/read-request.js';
import { loadPatterns } from '../../model/kinds/text/index.js';
import { createEditCheck } from '../edit-check.js';
import { askAsHost, askTogether, type BatchOptions } from '../host-ask.js';
import { notAReview } from './actions.js';
import {
  requireActions,
  respondTo,
  toApprovals,
  type ReviewInterrupt,
  type ReviewResponse,
} from './review.js';

/**
 * Asks about every call that a run is paused on, and gives the `resume` for a `Command`. It asks
 * nothing, and rejects, if one of the interrupts is not a review that can be refused. A call too
 * large to show is rejected unasked. An edit that breaks the schema keeps its card open.
 */
export async function collectReviews(
  responder: Asker,
  interrupts: readonly ReviewInterrupt[],
  { id = randomId(), signal, onUnshowable }: BatchOptions = {},
): Promise<Record<string, ReviewResponse>> {
  for (const interrupt of interrupts) {
    requireActions(interrupt);
    if (!interrupt.id) throw invalid('invalid_request', notAReview().issues);
  }
  const { matches, findPatternFault } = await loadPatterns();
  const entries = await askTogether(interrupts, signal, async (interrupt, closed) => {
    const review = requireActions(interrupt, (pattern) => !findPatternFault(pattern));
    const exchanges = await Promise.all(
      toApprovals(review, `${id}:${interrupt.id}`).map((parsed, index) => {
        const check = createEditCheck(review.actions[index]!.argsSchema, matches);
        return askAsHost(responder, parsed, { signal: closed, onUnshowable, check });
      }),
    );
    return [interrupt.id!, respondTo(review, exchanges, matches)] as const;
  });
  return Object.fromEntries(entries);
}
