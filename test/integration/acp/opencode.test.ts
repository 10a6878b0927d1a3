// A real agent: what each of its options runs, and what a later call may then do unasked.
import { Readable, Writable } from 'node:stream';
import { methods, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk';
import { createResponder } from 'clarification-ui/agent';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from '../opencode/program.js';
import { decide, filesIn } from '../support/effects.js';
import { whenAsked } from '../support/person.js';
import { createClient } from './client.js';

const responder = createResponder();
const { app, cancel } = createClient(responder, 'OpenCode');
const { pathOf, read, write } = filesIn(() => opencode.project);
let opencode;
let connection;

beforeAll(async () => {
  opencode = await launch('acp');
  const { stdin, stdout } = opencode.server;
  connection = app.connect(ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout)));
  await connection.agent.request(methods.agent.initialize, { protocolVersion: PROTOCOL_VERSION });
  write('sub/file', '');
});
afterAll(() => {
  connection?.close();
  return opencode?.stop();
});

async function prompt(...calls) {
  const { agent } = connection;
  const { sessionId } = await agent.request(methods.agent.session.new, {
    cwd: opencode.project,
    mcpServers: [],
  });
  if (calls[0][0] === 'apply_patch') {
    const model = { sessionId, configId: 'model', value: 'scripted/gpt-5' };
    await agent.request(methods.agent.session.setConfigOption, model);
  }
  const { text, toldByEnd } = opencode.script(...calls);
  const ended = agent.request(methods.agent.session.prompt, {
    sessionId,
    prompt: [{ type: 'text', text }],
  });
  return { sessionId, ended, told: toldByEnd(() => ended) };
}

/** The result is what the model read, if its turn went on. */
const run = (call, ...picks) => decide(responder, async () => (await prompt(call)).told, ...picks);
const bash = (command) => ['bash', { command, workdir: 'sub' }];

// The request and the update with its directory come in either order.
test('each call has one card, with its directory, and "once" allows that call', async () => {
  const command = 'echo ran | tee -a log';
  for (let count = 1; count <= 4; count++) {
    const { cards, offered, result } = await run(bash(command), 'once');
    expect(offered).toEqual(['once', 'reject', 'always']);
    expect(cards.map(({ details }) => details[1])).toEqual([
      { type: 'command', command, cwd: 'sub' },
    ]);
    expect([read('sub/log'), result]).toEqual([
      'ran\n'.repeat(count),
      expect.stringContaining('ran'),
    ]);
  }
});

test('"reject" ends the turn', async () => {
  const { words, result } = await run(bash('touch rejected'), 'reject');
  expect(words).toContain('end its turn');
  expect([read('sub/rejected'), result]).toEqual([undefined, undefined]);
});

test('after a cancel, the request that was next in line opens no card', async () => {
  const asked = responder.history().length;
  const { sessionId, ended } = await prompt(bash('touch first'), bash('touch second'));
  await whenAsked(responder);
  cancel(sessionId, ended);
  await connection.agent.notify(methods.agent.session.cancel, { sessionId });
  await ended;
  expect(responder.history().slice(asked)).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
  expect([read('sub/first'), read('sub/second')]).toEqual([undefined, undefined]);
});

test('"always" allows more than the call', async () => {
  write('sub/src/a', '');
  expect((await run(bash('rm -f x'), 'always')).words).toContain('much more than this call');
  await run(bash('rm -rf src'));
  expect(read('sub/src/a')).toBeUndefined();
});

test('a patch shows each file once, with its status', async () => {
  for (const name of ['a', 'b']) write(name, 'old\n');
  const patchText = '*** Begin Patch\n*** Add File: a\n+new\n*** Delete File: b\n*** End Patch';
  const { card } = await run(['apply_patch', { patchText }], 'once');
  expect(card.details.filter(({ type }) => type !== 'text')).toMatchObject([
    { type: 'diff', path: pathOf('a'), status: 'replaced' },
    { type: 'diff', path: pathOf('b'), status: 'deleted' },
  ]);
  expect([read('a'), read('b')]).toEqual(['new\n', undefined]);
});
