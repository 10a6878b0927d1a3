import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2';
import { showOpenCodeQuestions } from 'clarification-ui/opencode';

export function connect(client: OpencodeClient, stream: AsyncIterable<Event>) {
  const { responder, handleEvent } = showOpenCodeQuestions(client, { approvals: true });
  async function listen(onError: (error: unknown) => void) {
    for await (const event of stream) await handleEvent(event).catch(onError);
  }
  return { responder, listen };
}
