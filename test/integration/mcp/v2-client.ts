import { Client } from '@modelcontextprotocol/client';
import type { Responder } from 'clarification-ui/agent';
import { createElicitationHandler } from 'clarification-ui/mcp';

export function createClient(responder: Responder, serverName: string) {
  const client = new Client(
    { name: 'my-chat', version: '1.0.0' },
    { capabilities: { elicitation: { form: {}, url: {} } }, versionNegotiation: { mode: 'auto' } },
  );
  const elicit = createElicitationHandler(responder, { asker: serverName });
  client.setRequestHandler('elicitation/create', elicit);

  const callTool = (name: string, args = {}, options = {}) =>
    elicit.track(client.callTool({ name, arguments: args }, { timeout: 600_000, ...options }));
  return { client, callTool };
}
