import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../support/postgres.js';

const PROGRAM = join(import.meta.dirname, '../.cache/dbos.js');
const SOON = { timeout: 60_000 };
let postgres;
let pool;
/** Another instance, which only takes replies. */
let front;

beforeAll(async () => {
  const entryPoints = [join(import.meta.dirname, 'one-process.ts')];
  await build({ entryPoints, outfile: PROGRAM, bundle: true, packages: 'external', format: 'esm' });
  postgres = await startPostgres();
  pool = new pg.Pool({ connectionString: postgres.url });
  await pool.query('CREATE TABLE payments (order_id text, cents int, key text)');
  const identify = () => ({ id: 'ana', groups: ['finance'] });
  front = createClarificationServer({ store: await postgresStore(pool), identify });
});

afterAll(async () => {
  await front?.close();
  await pool?.end();
  postgres?.stop();
});

function run(order: string, task: 'start' | 'recover') {
  const child = spawn(process.execPath, [PROGRAM, order, task], {
    env: { PATH: process.env.PATH, DATABASE_URL: postgres.url },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  return { output: text(child.stdout), kill };
}

const inbox = async () =>
  (await (await front.fetch(new Request('http://127.0.0.1/inbox'))).json()).items;
const paymentsFor = async (order: string) =>
  (await pool.query('SELECT cents FROM payments WHERE order_id = $1', [order])).rows;

async function decide({ conversation, request }, value: string) {
  const answers = [{ questionId: 'approval', value }];
  const reply = {
    version: 1,
    requestId: request.id,
    revision: request.revision,
    outcome: 'answered',
    answers,
  };
  const response = await front.fetch(
    new Request('http://127.0.0.1/replies', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ conversation, reply }),
    }),
  );
  expect(response.status).toBe(200);
}

async function askAndKill(order: string) {
  const first = run(order, 'start');
  await expect.poll(inbox, SOON).toHaveLength(1);
  await first.kill();
  return (await inbox())[0];
}

test('a workflow that is killed while it waits goes on in a new process, and pays once', async () => {
  const item = await askAndKill('1');
  const second = run('1', 'recover');
  const recoveries = `SELECT FROM dbos.workflow_status WHERE recovery_attempts > 1`;
  await expect.poll(async () => (await pool.query(recoveries)).rowCount, SOON).toBe(1);
  expect([await inbox(), await paymentsFor('1')]).toEqual([[item], []]);
  await decide(item, 'allow');
  expect(await second.output).toContain('allowed: true');

  // As after a crash just before `onSettled` was acknowledged. The workflow is started again too.
  await pool.query('UPDATE clarification_requests SET announce_at = now()');
  expect(await run('1', 'start').output).toContain('allowed: true');
  expect([await inbox(), await paymentsFor('1')]).toEqual([[], [{ cents: 4200 }]]);
});

test.each([
  ['allow', [{ cents: 4200 }]],
  ['deny', []],
])('a reply of "%s" while no process runs is acted on by the next', async (choice, payments) => {
  await decide(await askAndKill(choice), choice);
  expect(await run(choice, 'recover').output).toContain(`allowed: ${choice === 'allow'}`);
  expect(await paymentsFor(choice)).toEqual(payments);
});
