import type { Event } from '@opencode-ai/sdk/v2';
import type { Responder } from 'clarification-ui/agent';
import { fromOpenCodeReply, toOpenCodeQuestion } from 'clarification-ui/opencode';
import type { OpenCodeReply } from 'clarification-ui/opencode';

/** Publishes the responder's requests, and returns the handler for the reply and reject routes. */
export function askThrough(responder: Responder, sessionID: string, emit: (event: Event) => void) {
  responder.subscribe((event) => {
    if (event.type === 'clarification')
      return emit(toOpenCodeQuestion(event.request, { sessionID }));
    // Either closing event takes the question off the screen.
    const properties = { sessionID, requestID: event.reply.requestId };
    emit({ id: `evt_${event.id}`, type: 'question.rejected', properties });
  });

  return async (body: OpenCodeReply) => {
    const request = responder.pending().find(({ id }) => id === body.requestID);
    if (!request) throw new Error('This question is not open.');
    const parsed = fromOpenCodeReply(request, body);
    if (!parsed.ok) throw new Error(parsed.issues[0]!.message);
    await responder.respond(parsed.reply);
  };
}
