import { migrateReply, migrateRequest } from '../model/migrate.js';
import { closingReply } from '../model/reply.js';
import { isForOtherRevision } from '../model/revision.js';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import { underOwnId } from './opening.js';
import type { AskOptions, Responder } from './types.js';

/** What `approve`, `askFor` and the adapters need of a Responder. */
export type Asker = Pick<Responder, 'ask'>;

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

/** Asks a host's request whose id may have been used before, so that a reply serves one caller. */
export async function askOnce(
  responder: Asker,
  request: ClarificationRequest,
  { signal, resume }: Pick<AskOptions, 'signal' | 'resume'>,
): Promise<Exchange> {
  const reply = await responder.ask(request, {
    source: 'host',
    callId: request.id,
    signal,
    resume,
  });
  return { request: underOwnId(request, reply.requestId), reply };
}
