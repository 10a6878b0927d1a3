import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2';
import { ClarificationError, createResponder } from 'clarification-ui/agent';
import type { ClarificationEvent } from 'clarification-ui/core';
import { fromOpenCodeQuestion, toOpenCodeReply } from 'clarification-ui/opencode';

export function showQuestions(client: OpencodeClient) {
  const sessions = new Map<string, string>();
  // A reply counts only once `deliver` resolves, so after a failure the card offers a retry.
  const responder = createResponder({ onEvent: deliver });

  async function deliver(event: ClarificationEvent): Promise<void> {
    if (event.type === 'clarification' || event.reply.outcome === 'withdrawn') return;
    const request = responder.pending().find(({ id }) => id === event.reply.requestId)!;
    const body = toOpenCodeReply(request, event.reply);
    await client.question['reject' in body ? 'reject' : 'reply'](body, { throwOnError: true });
  }

  async function handleEvent(event: Event) {
    for (const { id } of responder.pending()) {
      if (closes(event, id, sessions.get(id))) await responder.withdraw(id).catch(unlessSettled);
    }
    if (event.type !== 'question.asked') return;

    const parsed = fromOpenCodeQuestion(event);
    if (!parsed.ok) {
      await client.question.reject({ requestID: event.properties.id }, { throwOnError: true });
      throw new Error(parsed.issues[0]!.message);
    }
    sessions.set(parsed.request.id, event.properties.sessionID);
    await responder.open(parsed.request, { source: 'host' });
  }

  return { responder, handleEvent };
}

function closes({ type, properties }: Event, requestID: string, sessionID?: string) {
  // An aborted turn sends no event for its question.
  if (type === 'session.idle') return properties.sessionID === sessionID;
  const isSettled = type === 'question.replied' || type === 'question.rejected';
  return isSettled && properties.requestID === requestID;
}

// The event for our own reply can arrive while `deliver` still waits.
function unlessSettled(error: unknown) {
  if (!(error instanceof ClarificationError && error.code === 'already_settled')) throw error;
}
