import type { Event } from '@opencode-ai/sdk/v2';
import type { Responder } from 'clarification-ui/agent';
import { fromOpenCodeReply, toOpenCodeQuestion } from 'clarification-ui/opencode';
import type { OpenCodeReply } from 'clarification-ui/opencode';

/** Publishes the responder's requests, and returns the handler for the reply and reject routes. */
export function askThrough(responder: Responder, sessionID: string, emit: (event: Event) => void) {
  const labels = new Map<string, string[][]>();

  responder.subscribe((event) => {
    if (event.type === 'clarification') {
      return emit(toOpenCodeQuestion(event.request, { sessionID }));
    }
    const { requestId: requestID, outcome } = event.reply;
    const id = `evt_${event.id}`;
    if (outcome !== 'answered' && outcome !== 'skipped') {
      return emit({ id, type: 'question.rejected', properties: { sessionID, requestID } });
    }
    const answers = labels.get(requestID) ?? [];
    emit({ id, type: 'question.replied', properties: { sessionID, requestID, answers } });
  });

  return async (body: OpenCodeReply) => {
    const request = responder.pending().find(({ id }) => id === body.requestID);
    if (!request) throw new Error('This question is not open.');
    const parsed = fromOpenCodeReply(request, body);
    if (!parsed.ok) throw new Error(parsed.issues[0]!.message);
    if ('answers' in body) labels.set(request.id, body.answers);
    await responder.respond(parsed.reply).finally(() => labels.delete(request.id));
  };
}
