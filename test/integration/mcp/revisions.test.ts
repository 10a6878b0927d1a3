import { createResponder } from 'clarification-ui/agent';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { answer, close, whenAsked } from '../support/person.js';
import * as aiSdk from './ai-sdk-client.js';
import { readEcho, serveForms } from './servers.js';
import * as v1 from './v1-client.js';
import * as v2 from './v2-client.js';

const form = (properties) => ({
  message: 'About your order',
  requestedSchema: { type: 'object', properties, required: Object.keys(properties) },
});
const order = form({
  paper: { type: 'string', enum: ['m', 'g'], enumNames: ['Matte', 'Gloss'] },
  copies: { type: 'integer', minimum: 1 },
  due: { type: 'string', format: 'date-time' },
});
const orderContent = { paper: 'g', copies: 3, due: '2027-03-01T14:30:00+01:00' };
const orderAnswers = Object.values(orderContent).map((value) => ({ value }));

async function connect(sdk, revision, forms) {
  const responder = createResponder();
  const { client, callTool } = sdk.createClient(responder, 'Print shop');
  const transport = await serveForms(revision, forms);
  const negotiated = vi.fn<(revision: string) => void>(
    transport.setProtocolVersion?.bind(transport),
  );
  await client.connect(Object.assign(transport, { setProtocolVersion: negotiated }));
  onTestFinished(() => client.close());
  expect(negotiated).toHaveBeenLastCalledWith(revision);
  return { responder, callTool };
}

const expectOutcome = (responder, outcome) =>
  expect.poll(() => responder.history()[0].reply?.outcome, { timeout: 20_000 }).toBe(outcome);

describe.each([
  ['v1', '2025-06-18', v1],
  ['v1', '2025-11-25', v1],
  ['v2', '2025-06-18', v2],
  ['v2', '2025-11-25', v2],
  ['v2', '2026-07-28', v2],
])('the %s client on revision %s', (_, revision, sdk) => {
  test('carries typed answers to the server', async () => {
    const { responder, callTool } = await connect(sdk, revision, { order });
    const call = callTool('ask');
    const [request] = await whenAsked(responder);
    expect(request.asker).toBe('Print shop');
    await answer(responder, request, ...orderAnswers);
    expect(readEcho(await call)).toEqual({ order: { action: 'accept', content: orderContent } });
  });

  test('keeps two like forms of one call apart, and a no apart from a dismissal', async () => {
    const { responder, callTool } = await connect(sdk, revision, { a: order, b: order });
    const call = callTool('ask');
    for (const outcome of ['declined', 'cancelled']) {
      await close(responder, (await whenAsked(responder))[0], outcome);
    }
    expect(readEcho(await call)).toEqual({ a: { action: 'decline' }, b: { action: 'cancel' } });
  });

  test('withdraws the card of a cancelled call', async () => {
    const { responder, callTool } = await connect(sdk, revision, { order });
    const controller = new AbortController();
    const call = callTool('ask', {}, { signal: controller.signal });
    await whenAsked(responder);
    controller.abort(new Error('Stopped'));
    await expect(call).rejects.toThrow('Stopped');
    await expectOutcome(responder, 'withdrawn');
  });

  test('names a field that it can not show, and does not decline', async () => {
    const size = form({ size: { type: 'number', minimum: 2, maximum: 1 } });
    const { responder, callTool } = await connect(sdk, revision, { size });
    const outcome = await callTool('ask').then(JSON.stringify, String);
    expect(outcome).toContain('requestedSchema.properties.size: No answer could meet');
    expect(responder.events()).toEqual([]);
  });
});

describe('revision 2026-07-28', () => {
  test('asks for consent to a link that has no elicitationId', async () => {
    const link = { mode: 'url', message: 'Sign in', url: 'https://example.com/connect' };
    const { responder, callTool } = await connect(v2, '2026-07-28', { link });
    const call = callTool('ask');
    const [request] = await whenAsked(responder);
    expect(request.questions).toMatchObject([{ type: 'confirmation', url: link.url }]);
    await answer(responder, request, { value: true });
    expect(readEcho(await call)).toEqual({ link: { action: 'accept' } });
  });

  test('withdraws the card when a deadline for the whole call passes', async () => {
    const { responder, callTool } = await connect(v2, '2026-07-28', { order });
    const call = callTool('ask', {}, { signal: AbortSignal.timeout(3000) });
    await expect(call).rejects.toThrow(/timeout/i);
    await expectOutcome(responder, 'expired');
  });
});

test("the AI SDK's MCP client takes the same handler", async () => {
  const responder = createResponder();
  const transport = await serveForms('2025-11-25', { order });
  const { client, tools } = await aiSdk.connect(transport, responder, 'Print shop');
  onTestFinished(() => client.close());

  const call = tools.ask.execute({}, { toolCallId: 'call_1', messages: [] });
  await answer(responder, (await whenAsked(responder))[0], ...orderAnswers);
  expect(readEcho(await call)).toEqual({ order: { action: 'accept', content: orderContent } });
});

test("an aborted call of the AI SDK's MCP client withdraws its card", async () => {
  const responder = createResponder();
  const transport = await serveForms('2025-11-25', { order });
  const { client, tools } = await aiSdk.connect(transport, responder, 'Print shop');
  onTestFinished(() => client.close());

  const controller = new AbortController();
  const options = { toolCallId: 'call_1', messages: [], abortSignal: controller.signal };
  const call = tools.ask.execute({}, options);
  await whenAsked(responder);
  controller.abort();
  await expect(call).rejects.toThrow(/abort/i);
  await expectOutcome(responder, 'withdrawn');
});
