import { client, methods, RequestError } from '@agentclientprotocol/sdk';
import type { Responder } from 'clarification-ui/agent';
import { createElicitationHandler } from 'clarification-ui/mcp';

export function createClient(responder: Responder, asker: string) {
  const toError = (message: string) => RequestError.invalidParams(undefined, message);
  const elicit = createElicitationHandler(responder, { asker, toError });
  return client().onRequest(methods.client.elicitation.create, elicit);
}
