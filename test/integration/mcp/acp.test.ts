import { agent, methods } from '@agentclientprotocol/sdk';
import { createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';
import { whenAsked } from '../support/person.js';
import { createClient } from './acp-client.js';

function elicit(responder, field, options?) {
  const requestedSchema = { type: 'object', properties: { field } };
  const params = { mode: 'form', sessionId: 's', message: 'Well?', requestedSchema };
  return agent().connectWith(createClient(responder, 'Agent'), (connection) =>
    connection.request(methods.client.elicitation.create, params, options),
  );
}

test("an ACP agent's cancel closes the card", async () => {
  const responder = createResponder();
  const controller = new AbortController();
  const result = elicit(responder, { type: 'string' }, { cancellationSignal: controller.signal });
  await whenAsked(responder);
  controller.abort();
  expect(await result).toEqual({ action: 'cancel' });
  expect(responder.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
});

test('a form that can not be shown is refused as invalid params, by its field', async () => {
  await expect(elicit(createResponder(), { type: 'string', enum: [] })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining('properties.field'),
  });
});
