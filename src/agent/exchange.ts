import { migrateReply, migrateRequest } from '../model/migrate.js';
import { closingReply } from '../model/reply.js';
import { isForOtherRevision } from '../model/revision.js';
import type { ClarificationReply, ClarificationRequest, Decider } from '../model/types.js';
import { underOwnId } from './opening.js';
import type { AskOptions, Responder } from './types.js';

/** What `approve`, `askFor` and the adapters need of a Responder. */
export type Asker = Pick<Responder, 'ask'> & Partial<Pick<Responder, 'decidedBy'>>;

export interface Exchange {
  request: ClarificationRequest;
  reply: ClarificationReply;
}

/** A pair in today's format. A reply to another revision says nothing, and reads as withdrawn. */
export function toExchange(given: ClarificationRequest, reply: ClarificationReply): Exchange {
  const request = migrateRequest(given);
  return {
    request,
    reply: isForOtherRevision(request, reply)
      ? closingReply(request, 'withdrawn')
      : migrateReply(request, reply),
  };
}

/** Adds `by` to what a reply came to, if it is known who gave the reply. */
export function withDecider<const Result extends object>(
  result: Result,
  responder: Asker,
  { requestId }: ClarificationReply,
): Result & { by?: Decider } {
  const by = responder.decidedBy?.(requestId);
  return by ? { ...result, by } : result;
}

/** Asks a host's request whose id may have been used before, so that a reply serves one caller. */
export async function askOnce(
  responder: Asker,
  request: ClarificationRequest,
  { signal, resume, expiresAt, check }: Omit<AskOptions, 'id' | 'callId' | 'source'>,
): Promise<Exchange> {
  const reply = await responder.ask(request, {
    source: 'host',
    callId: request.id,
    signal,
    resume,
    expiresAt,
    check,
  });
  return { request: underOwnId(request, reply.requestId), reply };
}
