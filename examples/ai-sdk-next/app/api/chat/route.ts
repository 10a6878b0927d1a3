import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  streamText,
  tool,
  toUIMessageStream,
  type UIMessage,
} from 'ai';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { z } from 'zod';
import { model } from '../../../lib/model';

// Without a secret, the SDK would run whatever input the browser sends back as approved.
const secret = process.env.APPROVAL_SECRET ?? crypto.randomUUID();

const sendReport = tool({
  description: 'Mail the report.',
  inputSchema: z.object({
    to: z.array(z.email()).min(1).meta({ title: 'To' }),
    subject: z.string().max(120).meta({ title: 'Subject' }),
  }),
  execute: ({ to }) => `Sent to ${to.join(', ')}. (This example mails nothing.)`,
});

export async function POST(request: Request) {
  const body: { messages: UIMessage[] } = await request.json();
  const { messages, tools } = await prepareAskUser(body.messages, {
    limit: 5,
    editable: { send_report: sendReport },
  });

  const result = streamText({
    model,
    instructions: 'You help with business reports. Ask when a request is ambiguous.',
    messages: await convertToModelMessages(messages, { tools }),
    tools,
    toolApproval: { send_report: 'user-approval' },
    experimental_toolApprovalSecret: secret,
    abortSignal: request.signal,
  });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream: result.stream }) });
}
