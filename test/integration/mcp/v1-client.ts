import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Responder } from 'clarification-ui/agent';
import { createElicitationHandler } from 'clarification-ui/mcp';

export function createClient(responder: Responder, serverName: string) {
  const capabilities = { elicitation: { form: {}, url: {} } };
  const client = new Client({ name: 'my-chat', version: '1.0.0' }, { capabilities });
  const elicit = createElicitationHandler(responder, { asker: serverName });
  client.setRequestHandler(ElicitRequestSchema, elicit);

  const callTool = (name: string, args = {}, options = {}) =>
    elicit.track(
      client.callTool({ name, arguments: args }, undefined, { timeout: 600_000, ...options }),
    );
  return { client, callTool };
}
