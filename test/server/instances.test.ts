import { approve } from 'clarification-ui/agent';
import { postgresStore } from 'clarification-ui/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../support/postgres.js';
import { replyTo } from './client.js';
import { FINANCE } from './people.js';
import { startProcess } from './processes.js';
import { connect, createSchema } from './stores.js';
import { start, SURE } from './support.js';

const PAY = { id: 'call_0', title: 'Pay?' };
const EVENTS = ['call_0:asked', 'call_0:resolved'];
const NEVER_MS = 600_000;

const startTwo = (settings) => Promise.all([startProcess(settings), startProcess(settings)]);
const around = (step: string) => [`before ${step}`, `after ${step}`];

test.each(['saving', 'asking', 'resolving', 'onSettled', 'acknowledging'].flatMap(around))(
  'kill -9 %s loses nothing and doubles nothing',
  async (dieAt) => {
    const url = await createSchema();
    const store = await postgresStore(connect(url));
    const witness = start(store);
    const stream = await witness.ana.listen();
    const doomed = await startProcess({ url, dieAt });

    void doomed.approve('c', PAY);
    if (!/saving|asking/.test(dieAt)) {
      await doomed.ana.reply('c', replyTo(await witness.ana.next())).catch(() => {});
    }
    expect(await doomed.exited).toEqual([null, 'SIGKILL']);

    // The turn goes on elsewhere, and the person's client sends its reply again.
    const onSettled = vi.fn();
    const { server, ana } = start(store, { onSettled });
    const decision = approve(await server.conversation('c', FINANCE), PAY, { resume: true });
    await expect.poll(stream.ids).not.toEqual([]);
    const { status, body } = await ana.reply('c', replyTo(stream.events()[0].request));
    expect([status, body.duplicate]).toEqual([200, !/saving|asking|before resolving/.test(dieAt)]);

    expect(await decision).toMatchObject({ allowed: true, by: { id: 'ana' } });
    await expect.poll(stream.ids).toEqual(EVENTS);
    expect((await ana.listen('c')).ids()).toEqual(EVENTS);
    await expect
      .poll(() => onSettled)
      .toHaveBeenCalledTimes(dieAt === 'after acknowledging' ? 0 : 1);
    expect(doomed.settled).toHaveLength(/after onSettled|acknowledging/.test(dieAt) ? 1 : 0);
  },
);

test.each(['after resolving', ...around('erasing')])(
  'a deletion that is killed %s can be done again',
  async (dieAt) => {
    const url = await createSchema();
    const store = await postgresStore(connect(url));
    const { server, ana } = start(store);
    const decision = approve(await server.conversation('c', FINANCE), PAY);
    await ana.next();
    const doomed = await startProcess({ url, dieAt });
    void doomed.delete('c');
    await doomed.exited;

    expect(await decision).toEqual({ allowed: false, outcome: 'withdrawn' });
    await server.delete('c');
    expect(await store.changes({ after: 0, limit: 9 })).toMatchObject([{ type: 'erased' }]);
  },
);

test('of two racing replies one counts, and everyone hears of that one', async () => {
  const instances = await startTwo({ url: await createSchema() });
  const streams = await Promise.all(instances.map(({ ana }) => ana.listen()));
  const ids = Array.from({ length: 40 }, (_, index) => `c${index}`);
  const decisions = ids.map((id, index) => instances[index % 2].approve(id, PAY));
  await expect.poll(() => streams[0].ids().length).toBe(ids.length);
  const [{ request }] = streams[0].events();

  async function race(id: string, index: number) {
    const [allowing, denying] = await Promise.all([
      instances[0].ana.reply(id, replyTo(request, 'allow')),
      instances[1].bo.reply(id, replyTo(request, 'deny')),
    ]);
    const allowed = allowing.status === 200;
    const [{ body }, loser] = allowed ? [allowing, denying] : [denying, allowing];
    const { reply, by } = body.event;
    expect([body.duplicate, by.id]).toEqual([false, allowed ? 'ana' : 'bo']);
    expect(loser).toMatchObject({ status: 409, body: { reply, by } });
    expect(await decisions[index]).toMatchObject({ allowed, by });
  }
  await Promise.all(ids.map(race));

  for (const stream of streams) await expect.poll(() => stream.ids().length).toBe(2 * ids.length);
  expect(streams[0].named()).toEqual(streams[1].named());
  const woken = () => instances.flatMap(({ settled }) => settled.map((each) => each.conversation));
  await expect.poll(() => new Set(woken())).toEqual(new Set(ids));
});

test('both instances outlive a crash of the database, with their waits and streams', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  // With no poll, only listening again can bring the reply.
  const [asker, taker] = await startTwo({ url: postgres.url, pollMs: NEVER_MS });
  const stream = await asker.ana.listen();
  const decision = asker.approve('c', PAY);
  const reply = replyTo(await taker.ana.next());

  postgres.crash();
  expect(await taker.ana.reply('c', reply)).toEqual({
    status: 503,
    body: { code: 'store_failed', message: 'The store is not available. Try again.' },
  });
  postgres.start();

  await expect.poll(async () => (await taker.ana.reply('c', reply)).status).toBe(200);
  expect(await decision).toMatchObject({ allowed: true, by: { id: 'ana' } });
  await expect.poll(stream.ids).toEqual(EVENTS);
});

test('with every notification lost, a reply still reaches the other instance', async () => {
  const url = await createSchema();
  const pool = connect(url);
  // As behind a pooler: LISTEN succeeds, and nothing ever comes of it.
  const deaf = {
    totalCount: 0,
    query: (text, values) => pool.query(text, values),
    on() {},
    connect: async () => ({ query: async () => ({ rows: [] }), on() {}, release() {} }),
  };
  const { server, ana } = start(await postgresStore(deaf));
  const taker = await startProcess({ url });
  const stream = await ana.listen();
  const decision = approve(await server.conversation('c', FINANCE), PAY);
  await taker.ana.reply('c', replyTo(await taker.ana.next()));
  expect((await decision).allowed).toBe(true);
  await expect.poll(stream.ids).toEqual(EVENTS);
});

test('a write that commits late is not passed by one that began after it', async () => {
  const url = await createSchema();
  const pool = connect(url);
  const [slow, quick] = await startTwo({ url });
  const stream = await quick.ana.listen();
  await start(await postgresStore(pool)).server.conversation('slow', FINANCE);

  // The first write stops just before its commit, until the test lets go of a lock.
  const locker = await pool.connect();
  onTestFinished(() => locker.release());
  await locker.query(`
    CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END $$;
    CREATE CONSTRAINT TRIGGER pause AFTER INSERT ON clarification_changes INITIALLY DEFERRED
      FOR EACH ROW WHEN (NEW.body LIKE '%Slow?%') EXECUTE FUNCTION pause();
    SELECT pg_advisory_lock(7)`);
  const countWaiting = async () =>
    (await pool.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount;

  void slow.approve('slow', { id: 'first', title: 'Slow?' });
  await expect.poll(countWaiting).toBe(1);
  void quick.approve('quick', { id: 'second', title: 'Quick?' });
  await expect.poll(countWaiting).toBe(2);
  const resumed = await quick.ana.listen(undefined, stream.lastId);
  await locker.query('SELECT pg_advisory_unlock(7)');

  for (const { ids } of [stream, resumed]) {
    await expect.poll(ids).toEqual(['first:asked', 'second:asked']);
  }
});

test('a socket that stalls holds up nobody, and a person removed meanwhile gets no more', async () => {
  const url = await createSchema();
  const { server } = start(await postgresStore(connect(url)));
  const responder = await server.conversation('c', FINANCE);
  const { ana, bo } = await startProcess({ url });
  const [removed, stalled, reading] = [
    await ana.connect('c'),
    await bo.connect('c'),
    await bo.listen('c'),
  ];

  // Far more than the sockets' buffers hold, and then more than a stream queues.
  const details = [{ type: 'text', text: 'x'.repeat(2_000_000) }];
  const choices = [{ id: 'deny', effect: 'deny' }];
  const large = {
    version: 2,
    questions: [{ id: 'q', type: 'approval', question: 'Read?', details, choices }],
  };
  for (let index = 0; index < 6; index++) await responder.open(large, { source: 'host' });
  for (let index = 0; index < 110; index++) await responder.open(SURE);
  await server.conversation('c', { audience: { groups: ['legal'] } });
  await responder.open(SURE, { id: 'secret' });

  const ids = responder.events().map(({ id }) => id);
  await expect.poll(reading.ids).toEqual(ids);
  await expect.poll((await stalled.read()).ids).toEqual(ids);
  await removed.read();
  await expect.poll(() => removed.frames.at(-1).event).toBe('refused');
  expect(removed.ids()).not.toContain('secret:asked');
});
