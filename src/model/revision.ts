import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { contentOf } from './ids.js';
import { readDecision } from './kinds/approval/decision.js';
import { editedOf } from './kinds/approval/edited.js';
import type { ApprovalDecision, ApprovalQuestion } from './kinds/approval/types.js';
import { withDefaults } from './kinds/index.js';
import { migrateReply, migrateRequest } from './migrate.js';
import type { ClarificationReply, ClarificationRequest } from './types.js';

/** Two bytes for each code unit. Jest's jsdom, where users test with a Responder, has no `TextEncoder`. */
function toBytes(text: string): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) {
    view.setUint16(index * 2, text.charCodeAt(index));
  }
  return new Uint8Array(view.buffer);
}

/** SHA-256, since a model writes much of the content and must not find two that share a hash. */
function revisionOf(request: ClarificationRequest): string {
  const content = contentOf({ ...request, id: '', questions: request.questions.map(withDefaults) });
  return bytesToHex(sha256(toBytes(content)));
}

export const withRevision = (request: ClarificationRequest): ClarificationRequest => ({
  ...request,
  revision: revisionOf(request),
});

/**
 * Whether a reply names another revision than this request's. A host may hold the request as it
 * was before the Responder wrote its revision, so the content counts too.
 */
export const isForOtherRevision = (
  request: ClarificationRequest,
  { revision }: ClarificationReply,
) => revision != null && revision !== request.revision && revision !== revisionOf(request);

/**
 * What the person decided about an approval. It checks the reply for itself, and is `allowed` only
 * for a valid answer to this very request with an allowing choice. Acting on each allow only once
 * is up to you.
 */
export function getDecision(
  given: ClarificationRequest,
  reply: ClarificationReply | null | undefined,
): ApprovalDecision {
  const request = migrateRequest(given);
  if (reply?.requestId !== request.id || isForOtherRevision(request, reply)) {
    return { allowed: false, outcome: 'withdrawn' };
  }
  const decision = readDecision(request, migrateReply(request, reply));
  if (!decision.allowed || decision.edited === undefined) return decision;
  const edited = editedOf(request.questions[0] as ApprovalQuestion, decision.edited);
  return edited === undefined ? { allowed: false, outcome: 'answered' } : { ...decision, edited };
}
