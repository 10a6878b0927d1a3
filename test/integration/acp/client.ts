import { client, methods, RequestError } from '@agentclientprotocol/sdk';
import { createAcpHandlers } from 'clarification-ui/acp';
import type { Responder } from 'clarification-ui/agent';

export function createClient(responder: Responder, asker: string) {
  const toError = (message: string) => RequestError.invalidParams(undefined, message);
  const handlers = createAcpHandlers(responder, { asker, toError });
  const app = client()
    .onRequest(methods.client.session.requestPermission, handlers.requestPermission)
    .onRequest(methods.client.elicitation.create, handlers.elicit)
    .onNotification(methods.client.session.update, handlers.sessionUpdate);
  return { app, cancel: handlers.cancel };
}
