import { isRecord } from '../model/json.js';
import { closingReply, isAskerOutcome } from '../model/reply.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../model/types.js';
import { validateReply } from '../parse/validate-reply.js';

/** For stacks where the host that hands in a reply is the asker too. Its outcomes grant nothing. */
export async function validateHostReply(
  request: ClarificationRequest,
  input: unknown,
): Promise<Result<{ reply: ClarificationReply }>> {
  const outcome = isRecord(input) && input.outcome;
  return isAskerOutcome(outcome)
    ? { ok: true, reply: closingReply(request, outcome) }
    : validateReply(request, input);
}
