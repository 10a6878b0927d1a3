import { client, methods } from '@agentclientprotocol/sdk/experimental/v2';
import { createAcpHandlers } from 'clarification-ui/acp';
import type { Responder } from 'clarification-ui/agent';

export function createClientV2(responder: Responder, asker: string) {
  const handlers = createAcpHandlers(responder, { asker });
  return client()
    .onRequest(methods.client.session.requestPermission, handlers.requestPermission)
    .onNotification(methods.client.session.update, handlers.sessionUpdate);
}
