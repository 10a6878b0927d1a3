import type { ApprovalDecision } from '../model/kinds/approval/types.js';
import { getDecision } from '../model/revision.js';
import { createApproval, type ApprovalInput } from '../parse/create-approval.js';
import { invalid } from './error.js';
import { askOnce, withDecider, type Asker } from './exchange.js';
import { randomId } from './read-request.js';
import type { AskOptions } from './types.js';

interface ApproveInput extends Omit<ApprovalInput, 'id'> {
  /** A tool call's id, by which a restarted program finds the card that it left open. */
  id?: string;
}

/**
 * Asks, as the host, whether something may be done. An allow goes to one caller, once, unless
 * `resume` asks for it again. An abort or a timeout is a no.
 */
export async function approve(
  responder: Asker,
  input: ApproveInput,
  options: Pick<AskOptions, 'signal' | 'resume' | 'expiresAt'> = {},
): Promise<ApprovalDecision> {
  const made = createApproval({ ...input, id: input?.id ?? randomId() });
  if (!made.ok) throw invalid('invalid_request', made.issues);
  const { request, reply } = await askOnce(responder, made.request, options);
  return withDecider(getDecision(request, reply), responder, reply);
}
