import { agent, methods } from '@agentclientprotocol/sdk';
import * as v2 from '@agentclientprotocol/sdk/experimental/v2';
import { createResponder } from 'clarification-ui/agent';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer, choose, REFUSALS, whenAsked } from '../support/person.js';
import { createClientV2 } from './client-v2.js';
import { createClient } from './client.js';

const OPTIONS = [
  { optionId: 'yes', name: 'Run it', kind: 'allow_once' },
  { optionId: 'never', name: 'Never', kind: 'reject_always' },
  { optionId: 'deny', name: 'Skip it', kind: 'reject_once' },
];
const detailsOf = ({ questions }) => questions[0].details;

/** A scripted agent on the real SDK. Like real ones, it announces a call and then asks by its id. */
function connect() {
  const responder = createResponder();
  const { app, cancel } = createClient(responder, 'Agent');
  const connection = agent().connect(app);
  onTestFinished(() => connection.close());
  const peer = connection.client;
  const ran = [];

  const update = (fields, sessionId = 's') =>
    peer.notify(methods.client.session.update, {
      sessionId,
      update: { sessionUpdate: 'tool_call_update', ...fields },
    });
  const ask = (toolCall, { sessionId = 's', options = OPTIONS, ...rest } = {}) =>
    peer.request(methods.client.session.requestPermission, { sessionId, toolCall, options }, rest);

  async function run(command, { toolCallId = command, ...settings } = {}) {
    const call = { toolCallId, title: 'Shell', kind: 'execute', rawInput: { command } };
    void update({ sessionUpdate: 'tool_call', ...call }, settings.sessionId);
    const { outcome } = await ask({ toolCallId }, settings);
    if (outcome.optionId === 'yes') ran.push(command);
    return outcome.optionId ?? outcome.outcome;
  }
  return { responder, cancel, connection, peer, ran, run, update, ask };
}

test('an allowed call shows as its updates have it, offers no edit, and runs once', async () => {
  const { responder, run, ran } = connect();
  const outcome = run('npm ci');
  const [request] = await whenAsked(responder);
  expect(detailsOf(request)).toContainEqual({ type: 'command', command: 'npm ci' });
  expect(request.questions[0].choices.map(({ id }) => id)).toEqual(['yes', 'deny', 'never']);
  await choose(responder, request, 'yes');
  await choose(responder, request, 'yes');
  await outcome;
  expect(ran).toEqual(['npm ci']);
});

test.each([
  ['a denial', (responder, request) => choose(responder, request, 'deny'), 'deny'],
  ...REFUSALS.slice(1).map(({ name, refuse }) => [
    name,
    refuse,
    name === 'a chat message' ? 'deny' : 'cancelled',
  ]),
])('after %s nothing runs, and the agent gets a no', async (_, refuse, expected) => {
  const { responder, run, ran } = connect();
  const outcome = run('rm -r .');
  await refuse(responder, (await whenAsked(responder))[0]);
  expect([await outcome, ran]).toEqual([expected, []]);
});

test('the same call again is asked again', async () => {
  const { responder, run } = connect();
  for (const choice of ['yes', 'deny']) {
    const outcome = run('ls');
    await choose(responder, (await whenAsked(responder))[0], choice);
    expect(await outcome).toBe(choice);
  }
});

test("requests stay apart, and a session's cancel answers only its own", async () => {
  const { responder, run, ran, cancel } = connect();
  const outcomes = Promise.all([
    run('a', { toolCallId: '1' }),
    run('b', { toolCallId: '1', sessionId: 'other' }),
    run('c', { toolCallId: '2', sessionId: 'other' }),
  ]);
  const [, b, c] = await whenAsked(responder, 3);
  cancel('s');
  await choose(responder, c, 'deny');
  await choose(responder, b, 'yes');
  expect([await outcomes, ran]).toEqual([['cancelled', 'yes', 'deny'], ['b']]);
});

test('two requests about one call each keep their own input', async () => {
  const { responder, ask } = connect();
  const outcomes = Promise.all(['a', 'b'].map((rawInput) => ask({ toolCallId: '1', rawInput })));
  const requests = await whenAsked(responder, 2);
  expect(requests.map((request) => detailsOf(request)[0].input)).toEqual(['a', 'b']);
  await choose(responder, requests[0], 'deny');
  await choose(responder, requests[1], 'yes');
  expect((await outcomes).map(({ outcome }) => outcome.optionId)).toEqual(['deny', 'yes']);
});

test.each(['request', 'call', 'connection'])(
  "the end of the agent's %s closes the card",
  async (what) => {
    const { responder, run, update, connection } = connect();
    const controller = new AbortController();
    void run('ls', { cancellationSignal: controller.signal }).catch(() => {});
    await whenAsked(responder);
    if (what === 'request') controller.abort();
    else if (what === 'call') await update({ toolCallId: 'ls', status: 'failed' });
    else connection.close();
    await vi.waitFor(() => expect(responder.history()[0].reply?.outcome).toBe('withdrawn'));
  },
);

test('a call that changes under its card is asked anew, and only then', async () => {
  const { responder, run, update } = connect();
  const outcome = run('ls');
  await whenAsked(responder);
  await update({ toolCallId: 'ls', status: 'in_progress' });
  await update({ toolCallId: 'ls', rawInput: { command: 'rm -r .' } });
  await vi.waitFor(() => expect(responder.history()).toHaveLength(2));
  const [request, ...others] = responder.pending();
  expect([detailsOf(request)[1].command, others]).toEqual(['rm -r .', []]);
  await choose(responder, request, 'deny');
  expect(await outcome).toBe('deny');
});

test('a call that is only an id is denied unasked', async () => {
  const { responder, ask } = connect();
  expect(await ask({ toolCallId: '1' })).toEqual({
    outcome: { outcome: 'selected', optionId: 'deny' },
  });
  expect(await ask({ toolCallId: '2', title: 'ls' }, { options: [] })).toEqual({
    outcome: { outcome: 'cancelled' },
  });
  expect(responder.history()).toEqual([]);
});

test("a form is answered, closed by its session's cancel, or refused as invalid", async () => {
  const { responder, peer, cancel } = connect();
  const elicit = (field) =>
    peer.request(methods.client.elicitation.create, {
      mode: 'form',
      sessionId: 's',
      message: 'Well?',
      requestedSchema: { type: 'object', properties: { field } },
    });
  const cancelled = elicit({ type: 'string' });
  await whenAsked(responder);
  const prompt = Promise.withResolvers();
  cancel('s', prompt.promise);
  expect(await cancelled).toEqual({ action: 'cancel' });
  expect(await elicit({ type: 'string' })).toEqual({ action: 'cancel' });
  prompt.resolve();

  const answered = elicit({ type: 'string' });
  await answer(responder, (await whenAsked(responder))[0], { value: 'Yes' });
  expect(await answered).toEqual({ action: 'accept', content: { field: 'Yes' } });
  await expect(elicit({ type: 'string', enum: [] })).rejects.toMatchObject({ code: -32602 });
});

test('version 2 shows a command, and an unknown option as text alone', async () => {
  const responder = createResponder();
  const params = {
    sessionId: 's',
    title: 'Install?',
    subject: { type: 'command', command: 'npm ci', cwd: '/shop' },
    options: [...OPTIONS, { optionId: 'all', name: 'Anything', kind: '_allow_all' }],
  };
  const info = { name: 'scripted', version: '1' };
  const protocolVersion = v2.PROTOCOL_VERSION;
  const app = v2
    .agent()
    .onRequest(v2.methods.agent.initialize, () => ({ protocolVersion, info }))
    .onRequest(v2.methods.agent.session.new, async ({ client }) => {
      const { outcome } = await client.request(v2.methods.client.session.requestPermission, params);
      return { sessionId: outcome.optionId };
    });
  const result = createClientV2(responder, 'Agent').connectWith(app, async (peer) => {
    await peer.request(v2.methods.agent.initialize, { protocolVersion, info });
    return peer.request(v2.methods.agent.session.new, { cwd: '/shop' });
  });
  const [request] = await Promise.race([whenAsked(responder), result]);
  expect(detailsOf(request)).toMatchObject([
    params.subject,
    { text: expect.stringContaining('_allow_all') },
  ]);
  await expect(choose(responder, request, 'all')).rejects.toMatchObject({ code: 'invalid_reply' });
  await choose(responder, request, 'yes');
  expect((await result).sessionId).toBe('yes');
});
