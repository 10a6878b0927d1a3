import { getRequestListener } from '@hono/node-server';
import { approve, askFor } from 'clarification-ui/agent';
import { createClarificationServer, memoryStore } from 'clarification-ui/server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { clientOf, replyTo } from './client.js';
import { FINANCE, signedIn } from './people.js';
import { start, SURE } from './support.js';

type Fetch = (request: Request) => Promise<Response>;

/** With Node's own `Request`, `Response` and streams, and nothing else. */
const onNode =
  (fetch: Fetch): RequestListener =>
  async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === 'GET' ? undefined : Readable.toWeb(incoming);
    const response = await fetch(
      new Request(`http://127.0.0.1${url}`, { method, headers, body, duplex: 'half' }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    await pipeline(Readable.fromWeb(response.body), outgoing).catch(() => {});
  };

function onHono(fetch: Fetch): RequestListener {
  const app = new Hono().all('/api/clarify/*', (context) => fetch(context.req.raw));
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

describe.each([
  ["Node's http", onNode],
  ['Hono', onHono],
])('Under %s', (_name, adapt) => {
  async function serve(options = {}) {
    const { server, errors } = start(memoryStore(), options);
    const http = createServer(adapt(server.fetch));
    await once(http.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => http.close().closeAllConnections());
    const address = { url: `http://127.0.0.1:${http.address().port}` };
    const responder = await server.conversation('c', FINANCE);
    return { responder, errors, ana: clientOf(address, 'ana'), nobody: clientOf(address) };
  }

  test('an approval goes out on a stream, and its reply comes back', async () => {
    const { responder, ana } = await serve();
    const stream = await ana.listen('c');
    expect(Object.fromEntries(stream.headers)).toMatchObject({
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    const decision = approve(responder, { title: 'Pay?' });
    await expect.poll(stream.events).toHaveLength(1);
    await ana.reply('c', replyTo(stream.events()[0].request));
    expect(await decision).toMatchObject({ allowed: true, by: { id: 'ana' } });
    await expect.poll(stream.events).toEqual(responder.events());
  });

  test('a stream whose client has gone is ended', async () => {
    const asked = [];
    const identify = (request) => (asked.push(request), signedIn(request));
    const { ana } = await serve({ identify, heartbeatMs: 20 });
    const [gone, open] = [await ana.listen(), await ana.listen('c')];
    await gone.close();
    await expect
      .poll(() => new Set(asked.slice(-6)))
      .toEqual(new Set([asked.find(({ url }) => url.endsWith('=c'))]));
    expect(open.hasEnded).toBe(false);
  });

  test('nobody gets in without an identity', async () => {
    const { nobody } = await serve();
    const calls = [
      nobody.call('inbox'),
      nobody.call('events'),
      nobody.call('events?conversation=c'),
      nobody.post('{}'),
    ];
    for (const result of await Promise.all(calls)) {
      expect(result).toEqual({
        status: 401,
        body: { code: 'unauthenticated', message: 'Sign in first.' },
      });
    }
  });

  test('bad input gets a clear 4xx, and changes nothing', async () => {
    const { responder, ana, errors } = await serve({ maxBodyBytes: 30_000 });
    const reply = replyTo(await responder.open(SURE), true);
    const good = JSON.stringify({ conversation: 'c', reply });
    const large = good + ' '.repeat(30_000);
    const oddIds = ['', 'a b', '../c', "c'--", 'c\u0000', 'c\n', 'ç', 'c'.repeat(201)];
    const deep = JSON.parse(`${'['.repeat(1000)}${']'.repeat(1000)}`);

    const cases = [
      [400, 'bad_request', () => ana.post(good.slice(0, -1))],
      [400, 'bad_request', () => ana.post('')],
      [400, 'bad_request', () => ana.post(new Uint8Array([0x22, 0xff, 0x22]))],
      [400, 'bad_request', () => ana.post('null')],
      [400, 'bad_request', () => ana.post(JSON.stringify(reply))],
      [413, 'bad_request', () => ana.post(large)],
      [413, 'bad_request', () => ana.post(new Blob([large]).stream())],
      [415, 'bad_request', () => ana.post(good, 'text/plain')],
      [415, 'bad_request', () => ana.post(good, 'text/plain; application/json')],
      [405, 'bad_request', () => ana.call('replies')],
      [404, 'bad_request', () => ana.call('constructor')],
      [400, 'unknown_cursor', () => ana.call('inbox?after=x')],
      [400, 'unknown_cursor', () => ana.call(`inbox?after=${'9'.repeat(30)}.1`)],
      [404, 'unknown_request', () => ana.reply('c', { ...reply, requestId: 'other' })],
      [422, 'invalid_reply', () => ana.reply('c', { ...reply, requestId: 7 })],
      [422, 'invalid_reply', () => ana.reply('c', { ...reply, revision: 'other' })],
      [422, 'invalid_reply', () => ana.reply('c', { ...reply, answers: deep })],
      [422, 'invalid_reply', () => ana.reply('c', { ...reply, outcome: 'expired', answers: [] })],
      ...[...oddIds, 7, ['c']].map((id) => [400, 'bad_request', () => ana.reply(id, reply)]),
      ...oddIds.map((id) => [
        400,
        'bad_request',
        () => ana.call(`events?conversation=${encodeURIComponent(id)}`),
      ]),
    ];
    for (const [status, code, send] of cases) {
      expect({ send, ...(await send()) }).toMatchObject({
        send,
        status,
        body: { code, message: expect.any(String) },
      });
    }
    expect([responder.pending().length, errors]).toEqual([1, []]);
    expect((await ana.post(good, 'Application/JSON; charset=utf-8')).status).toBe(200);
  });
});

describe("The host's part", () => {
  test.each(['identify', 'check'])('a throw in %s shows the client nothing', async (name) => {
    const thrown = new Error('SELECT * FROM users');
    const { server, ana, errors } = start(memoryStore(), {
      [name]: vi.fn().mockRejectedValue(thrown),
    });
    const request = await (await server.conversation('c', FINANCE)).open(SURE);
    expect(await ana.reply('c', replyTo(request, true))).toEqual({
      status: 500,
      body: { code: 'server_failed', message: 'The server failed. Try again.' },
    });
    expect(errors).toEqual([thrown]);
  });

  test.each([{}, { id: '' }, { id: 7 }, true, { id: 'ana', groups: 'finance' }])(
    '%j is no identity',
    async (person) => {
      const { ana } = start(memoryStore(), { identify: () => person });
      expect((await ana.call('inbox')).status).toBe(500);
    },
  );

  test('identify and an audience are required', async () => {
    expect(() => createClarificationServer({ store: memoryStore() })).toThrow('identify');
    const { server } = start(memoryStore());
    for (const audience of [
      undefined,
      {},
      ['ana'],
      { people: 'ana' },
      { people: [undefined] },
      { groups: [''] },
    ]) {
      await expect(server.conversation('c', { audience })).rejects.toThrow(/people|group/);
    }
    await expect(server.conversation('a b', FINANCE)).rejects.toThrow('conversation id');
  });

  test('the limit holds, and so does the schema of a call that waits', async () => {
    const { server, ana } = start(memoryStore(), { limit: 0 });
    const responder = await server.conversation('c', FINANCE);
    await expect(responder.open(SURE)).rejects.toMatchObject({ code: 'limit_reached' });

    const result = askFor(
      responder,
      z.object({ name: z.string().refine((name) => name !== 'root') }),
    );
    const request = await ana.next();
    expect((await ana.reply('c', replyTo(request, 'root'))).status).toBe(422);
    await ana.reply('c', replyTo(request, 'ana'));
    expect(await result).toMatchObject({ values: { name: 'ana' }, by: { id: 'ana' } });
  });
});
