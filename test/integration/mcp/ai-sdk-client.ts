import {
  createMCPClient,
  ElicitationRequestSchema,
  type CallToolResult,
  type MCPClientConfig,
} from '@ai-sdk/mcp';
import type { Responder } from 'clarification-ui/agent';
import { createElicitationHandler } from 'clarification-ui/mcp';

type Transport = MCPClientConfig['transport'];

export async function connect(transport: Transport, responder: Responder, serverName: string) {
  const client = await createMCPClient({ transport, capabilities: { elicitation: {} } });
  const elicit = createElicitationHandler(responder, { asker: serverName });
  client.onElicitationRequest(ElicitationRequestSchema, elicit);

  const tools = await client.tools();
  for (const tool of Object.values(tools)) {
    const execute = tool.execute as (...args: unknown[]) => Promise<CallToolResult>;
    tool.execute = (...args) => elicit.track(execute(...args));
  }
  return { client, tools };
}
