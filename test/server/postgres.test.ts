import { approve } from 'clarification-ui/agent';
import { postgresStore } from 'clarification-ui/server';
import { expect, test } from 'vitest';
import { replyTo } from './client.js';
import { FINANCE } from './people.js';
import { connect, createSchema } from './stores.js';
import { start, SURE } from './support.js';

const TABLES = ['conversations', 'changes', 'requests', 'inbox'];

test('stores that start at once make the tables once', async () => {
  const url = await createSchema();
  const stores = await Promise.all(Array.from({ length: 8 }, () => postgresStore(connect(url))));
  const heads = await Promise.all(stores.map((store) => store.head()));
  expect(new Set(heads.map(({ storeId }) => storeId)).size).toBe(1);
  expect((await connect(url).query('SELECT version FROM clarification_head')).rows).toEqual([
    { version: 1 },
  ]);
});

test('tables of a later version are refused', async () => {
  const pool = connect(await createSchema());
  await postgresStore(pool);
  await pool.query('UPDATE clarification_head SET version = version + 1');
  await expect(postgresStore(pool)).rejects.toThrow('Upgrade');
});

test('no table keeps anything of a deleted conversation', async () => {
  const pool = connect(await createSchema());
  const { server, ana } = start(await postgresStore(pool));
  const responder = await server.conversation('c', { title: 'Title', ...FINANCE });
  await ana.reply('c', replyTo(await responder.open(SURE), true));
  await responder.open(SURE);
  await server.conversation('c', { audience: { people: ['cy'] } });
  await server.delete('c');

  const left = await Promise.all(
    TABLES.map((name) => pool.query(`SELECT * FROM clarification_${name}`)),
  );
  expect(left.flatMap(({ rows }) => rows)).toEqual([
    { position: '7', conversation: '1', type: 'erased', body: null },
  ]);
});

test('a pool of one connection works, by polling', async () => {
  const { server, ana } = start(await postgresStore(connect(await createSchema(), { max: 1 })));
  const decision = approve(await server.conversation('c', FINANCE), { title: 'Pay?' });
  await ana.reply('c', replyTo(await ana.next()));
  expect((await decision).allowed).toBe(true);
});

test('streams share one listening connection', async () => {
  const pool = connect(await createSchema());
  const { server, ana } = start(await postgresStore(pool));
  const streams = await Promise.all(Array.from({ length: 30 }, () => ana.listen()));
  await (await server.conversation('c', FINANCE)).open(SURE, { id: 'a' });
  for (const { ids } of streams) await expect.poll(ids).toEqual(['a:asked']);
  const { rowCount } = await pool.query(`SELECT FROM pg_stat_activity
    WHERE query LIKE 'LISTEN%' AND application_name = current_setting('application_name')`);
  expect(rowCount).toBe(1);
});

test('a failure shows the host its cause, and the client nothing', async () => {
  const pool = connect(await createSchema());
  const { ana, errors } = start(await postgresStore(pool), { pollMs: 600_000 });
  await pool.query('DROP TABLE clarification_inbox');
  expect(await ana.call('inbox')).toEqual({
    status: 503,
    body: { code: 'store_failed', message: 'The store is not available. Try again.' },
  });
  expect(errors).toMatchObject([
    { cause: { message: expect.stringContaining('clarification_inbox') } },
  ]);
});
