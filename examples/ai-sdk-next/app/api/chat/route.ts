import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  streamText,
  toUIMessageStream,
  type UIMessage,
} from 'ai';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { model } from '../../../lib/model';

export async function POST(request: Request) {
  const body: { messages: UIMessage[] } = await request.json();
  const { messages, tools } = await prepareAskUser(body.messages, { limit: 5 });

  const result = streamText({
    model,
    instructions: 'You help with business reports. Ask when a request is ambiguous.',
    messages: await convertToModelMessages(messages, { tools }),
    tools,
    abortSignal: request.signal,
  });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream: result.stream }) });
}
