import { isRecord } from '../core/json.js';
import { closingReply, isAskerOutcome } from '../core/reply.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../core/types.js';
import { validateReply } from '../core/validate-reply.js';

/** For stacks where the host that hands in a reply is the asker too. Its outcomes grant nothing. */
export async function validateHostReply(
  request: ClarificationRequest,
  input: unknown,
): Promise<Result<{ reply: ClarificationReply }>> {
  const outcome = isRecord(input) && input.outcome;
  return isAskerOutcome(outcome)
    ? { ok: true, reply: closingReply(request.id, outcome) }
    : validateReply(request, input);
}
