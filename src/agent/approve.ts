import type { ApprovalDecision } from '../model/kinds/approval/types.js';
import { getDecision } from '../model/revision.js';
import { createApproval, type ApprovalInput } from '../parse/create-approval.js';
import { invalid } from './error.js';
import type { Responder } from './types.js';

/** Asks, as the host, whether something may be done. An abort or a timeout is a no. */
export async function approve(
  responder: Pick<Responder, 'ask'>,
  input: ApprovalInput,
  { signal }: { signal?: AbortSignal } = {},
): Promise<ApprovalDecision> {
  const made = createApproval(input);
  if (!made.ok) throw invalid('invalid_request', made.issues);
  return getDecision(made.request, await responder.ask(made.request, { source: 'host', signal }));
}
