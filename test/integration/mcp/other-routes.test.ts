import { Client as V2Client } from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ElicitResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { createResponder } from 'clarification-ui/agent';
import { createElicitationHandler } from 'clarification-ui/mcp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { answer, close, whenAsked } from '../support/person.js';
import * as lenientV1 from './lenient-client.js';
import * as lenientV2 from './lenient-v2-client.js';
import { everything } from './servers.js';
import * as v1 from './v1-client.js';
import * as v2 from './v2-client.js';

const info = { name: 'test', version: '1.0.0' };

/** Connects `client` to a server, and gives the server's way to send any schema at all. */
async function connect(client) {
  const server = new Server(info);
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await server.connect(serverSide);
  await client.connect(clientSide);
  onTestFinished(() => client.close());
  return (requestedSchema) =>
    server.request(
      { method: 'elicitation/create', params: { message: 'Which paper?', requestedSchema } },
      ElicitResultSchema,
    );
}

describe('free text', () => {
  test.each([
    ['v1', v1],
    ['v2', v2],
  ])('the %s client passes on a property, and itself refuses a bare schema', async (_, sdk) => {
    const responder = createResponder();
    const elicit = await connect(sdk.createClient(responder, 'Print shop').client);
    await expect(elicit({ type: 'string' })).rejects.toThrow(/requestedSchema/);

    const result = elicit({ type: 'object', properties: { paper: { type: 'string' } } });
    await answer(responder, (await whenAsked(responder))[0], { value: 'Linen' });
    expect(await result).toEqual({ action: 'accept', content: { paper: 'Linen' } });
  });

  test.each([
    ['v1', Client, lenientV1],
    ['v2', V2Client, lenientV2],
  ])(
    'the fallback handler of %s asks a bare schema, with its pattern',
    async (_, SdkClient, { handleUnchecked }) => {
      const responder = createResponder();
      const client = new SdkClient(info, { capabilities: { elicitation: {} } });
      handleUnchecked(client, createElicitationHandler(responder, { asker: 'Print shop' }));
      const result = (await connect(client))({ type: 'string', pattern: '^[A-Z]' });

      const [request] = await whenAsked(responder);
      await expect(answer(responder, request, { value: 'linen' })).rejects.toThrow(/format/);
      await answer(responder, request, { value: 'Linen' });
      expect(await result).toEqual({ action: 'accept', content: { value: 'Linen' } });
    },
  );
});

test('a link that comes in error -32042 is asked through the same handler', async () => {
  const responder = createResponder();
  const { client, callTool } = v1.createClient(responder, 'Everything');
  await client.connect(new StdioClientTransport(everything));
  onTestFinished(() => client.close());
  const args = { url: 'https://example.com', errorPath: true };
  const error = await callTool('trigger-url-elicitation', args).catch((thrown) => thrown);
  const [params] = error.data.elicitations;

  const result = createElicitationHandler(responder, { asker: 'Everything' })({ params });
  const [request] = await whenAsked(responder);
  expect(request.questions).toMatchObject([{ type: 'confirmation', url: params.url }]);
  await close(responder, request, 'declined');
  expect(await result).toEqual({ action: 'decline' });
});
