import { ElicitationRequestSchema, type MCPClient } from '@ai-sdk/mcp';
import type { Responder } from 'clarification-ui/agent';
import { createElicitationHandler } from 'clarification-ui/mcp';

export function handleElicitation(client: MCPClient, responder: Responder, serverName: string) {
  const elicit = createElicitationHandler(responder, { asker: serverName });
  client.onElicitationRequest(ElicitationRequestSchema, elicit);
}
