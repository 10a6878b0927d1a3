import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findFreePort } from '../../support/free-port.js';
import { startPostgres } from '../../support/postgres.js';

const NEXT = join(import.meta.dirname, '../node_modules/next/dist/bin/next');
const SOON = { timeout: 60_000 };
const ANA = { cookie: 'person=ana' };
let postgres;
let next;
let origin;

const call = (path: string, init?: RequestInit) => fetch(`${origin}/api/${path}`, init);
const post = (body: string) =>
  call('clarify/replies', {
    method: 'POST',
    body,
    headers: { ...ANA, 'content-type': 'application/json' },
  });

beforeAll(async () => {
  postgres = await startPostgres();
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    DATABASE_URL: postgres.url,
  };
  const options = { cwd: import.meta.dirname, env };
  await promisify(execFile)(process.execPath, [NEXT, 'build'], options);

  const port = await findFreePort();
  origin = `http://127.0.0.1:${port}`;
  const args = [NEXT, 'start', '--hostname', '127.0.0.1', '--port', String(port)];
  next = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
}, 600_000);

afterAll(async () => {
  if (next?.kill('SIGKILL')) await once(next, 'exit');
  postgres?.stop();
});

test('a route of Next.js streams an approval, and hands its reply to the one that waits', async () => {
  await expect.poll(async () => (await call('clarify/inbox')).status, SOON).toBe(401);

  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const { body } = await call('clarify/events', { headers: ANA, signal: leaving.signal });
  let streamed = '';
  const sink = new WritableStream({ write: (text) => void (streamed += text) });
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => {});
  await expect.poll(() => streamed, SOON).toMatch(/event: ready[^]*(event: heartbeat[^]*){3}/);

  const decision = call('refund', { method: 'POST' }).then((response) => response.json());
  await expect.poll(() => streamed, SOON).toContain('Refund?');
  const { items } = await (await call('clarify/inbox', { headers: ANA })).json();
  const [{ conversation, request }] = items;
  const answers = [{ questionId: 'approval', value: 'allow' }];
  const reply = { version: 1, requestId: request.id, outcome: 'answered', answers };

  expect((await post('{')).status).toBe(400);
  expect((await post(' '.repeat(1024 * 1024 + 1))).status).toBe(413);
  expect((await post(JSON.stringify({ conversation, reply }))).status).toBe(200);
  expect(await decision).toMatchObject({ allowed: true, by: { id: 'ana' } });
  await expect.poll(() => streamed, SOON).toContain('"by":{"id":"ana"}');
});
