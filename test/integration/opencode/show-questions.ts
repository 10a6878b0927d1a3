import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2';
import type { Responder } from 'clarification-ui/agent';
import { fromOpenCodeQuestion, toOpenCodeReply } from 'clarification-ui/opencode';

export async function onOpenCodeEvent(event: Event, client: OpencodeClient, responder: Responder) {
  if (event.type === 'question.replied' || event.type === 'question.rejected') {
    const { requestID } = event.properties;
    if (responder.pending().some(({ id }) => id === requestID)) await responder.withdraw(requestID);
  }
  if (event.type !== 'question.asked') return;

  const parsed = fromOpenCodeQuestion(event);
  if (!parsed.ok) throw new Error(parsed.issues[0]!.message);
  const reply = await responder.ask(parsed.request, { source: 'host' });
  if (reply.outcome === 'withdrawn') return;
  const body = toOpenCodeReply(parsed.request, reply);
  await client.question['reject' in body ? 'reject' : 'reply'](body, { throwOnError: true });
}
