import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2';
import type { Responder } from 'clarification-ui/agent';
import { fromOpenCodeQuestion, toOpenCodeReply } from 'clarification-ui/opencode';

export function showQuestions(client: OpencodeClient, responder: Responder) {
  const sessions = new Map<string, string>();

  return async (event: Event) => {
    for (const { id } of responder.pending()) {
      if (closes(event, id, sessions.get(id))) await responder.withdraw(id);
    }
    if (event.type !== 'question.asked') return;

    const parsed = fromOpenCodeQuestion(event);
    if (!parsed.ok) throw new Error(parsed.issues[0]!.message);
    sessions.set(parsed.request.id, event.properties.sessionID);
    const reply = await responder.ask(parsed.request, { source: 'host' });
    if (reply.outcome === 'withdrawn') return;
    const body = toOpenCodeReply(parsed.request, reply);
    await client.question['reject' in body ? 'reject' : 'reply'](body, { throwOnError: true });
  };
}

function closes({ type, properties }: Event, requestID: string, sessionID?: string) {
  // An aborted turn sends no event for its question.
  if (type === 'session.idle') return properties.sessionID === sessionID;
  const isSettled = type === 'question.replied' || type === 'question.rejected';
  return isSettled && properties.requestID === requestID;
}
