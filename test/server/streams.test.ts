import { describe, expect, test, vi } from 'vitest';
import { FINANCE } from './people.js';
import { STORES } from './stores.js';
import { start, SURE } from './support.js';

const idsOf = (responder) => responder.events().map(({ id }) => id);

describe.each(STORES)('On %s', (_name, createStore) => {
  test('a stream sends its backlog, says so, goes on, and resumes from an id', async () => {
    const { server, ana } = start(await createStore(), { heartbeatMs: 100 });
    const responder = await server.conversation('c', FINANCE);
    const other = await server.conversation('other', FINANCE);
    await responder.open(SURE, { id: 'a' });
    const [one, all] = [await ana.listen('c'), await ana.listen()];
    expect(one.frames.filter(({ event }) => event !== 'heartbeat')).toMatchObject([
      { data: { event: { id: 'a:asked' } } },
      { event: 'ready', data: { person: { id: 'ana', name: 'Ana' }, heartbeatMs: 100 } },
    ]);

    await other.open(SURE, { id: 'b' });
    await responder.withdraw('a');
    await expect.poll(one.ids).toEqual(['a:asked', 'a:resolved']);
    await expect.poll(all.ids).toEqual(['b:asked', 'a:resolved']);
    await expect.poll(() => one.named('heartbeat').length).toBeGreaterThan(1);

    await Promise.all([one.close(), all.close()]);
    await responder.open(SURE, { id: 'c' });
    await other.withdraw('b');
    await (await server.conversation('not-hers', { audience: { people: ['cy'] } })).open(SURE);
    expect((await ana.listen('c', one.lastId)).ids()).toEqual(['c:asked']);
    expect((await ana.listen(undefined, all.lastId)).ids()).toEqual(['c:asked', 'b:resolved']);
  });

  test('streams that open amid writes each get every event once, in order', async () => {
    const { server, ana } = start(await createStore());
    const responder = await server.conversation('c', FINANCE);
    const opening = [];
    for (let index = 0; index < 60; index++) {
      if (index % 6 === 0) opening.push(ana.listen('c'));
      await responder.open(SURE);
    }
    for (const stream of await Promise.all(opening)) {
      await expect.poll(stream.ids).toEqual(idsOf(responder));
    }
  });

  test('a reader that stalls holds up nobody, and then gets everything from the store', async () => {
    const store = await createStore();
    const changes = vi.fn(store.changes);
    const { server, ana } = start({ ...store, changes });
    const responder = await server.conversation('c', FINANCE);
    const [stalled, reading] = [await ana.connect(), await ana.listen()];
    for (let index = 0; index < 130; index++) await responder.open(SURE);
    await expect.poll(reading.ids).toEqual(idsOf(responder));

    changes.mockClear();
    await expect.poll((await stalled.read()).ids).toEqual(idsOf(responder));
    expect(changes).toHaveBeenCalledWith(expect.objectContaining({ members: expect.anything() }));
  });

  test('a person who is removed while connected gets nothing more', async () => {
    const store = await createStore();
    const [{ server }, { ana, bo, cy }] = [start(store), start(store)];
    const responder = await server.conversation('c', FINANCE);
    const [one, all, stays, outsider] = await Promise.all([
      ana.listen('c'),
      ana.listen(),
      bo.listen('c'),
      cy.listen(),
    ]);
    const stalled = await ana.connect('c');

    await server.conversation('c', { audience: { groups: ['legal'] } });
    await responder.open(SURE, { id: 'secret' });
    await expect.poll(stays.ids).toEqual(['secret:asked']);
    for (const stream of [one, await stalled.read()]) {
      await expect.poll(() => stream.hasEnded).toBe(true);
      expect(stream.frames.at(-1)).toMatchObject({
        event: 'refused',
        data: { code: 'unknown_conversation' },
      });
      expect(stream.ids()).toEqual([]);
    }
    await expect.poll(() => all.frames.map(({ event }) => event)).toEqual(['ready', 'refresh']);
    expect(outsider.frames.map(({ event }) => event)).toEqual(['ready']);
    expect((await ana.listen(undefined, all.lastId)).ids()).toEqual([]);

    await server.conversation('c', { audience: { people: ['cy'] } });
    await expect.poll(() => outsider.named('refresh').length).toBe(1);
  });

  test("another store's cursor is refused", async () => {
    const first = start(await STORES[0][1]());
    const { ana, server } = start(await createStore());
    await server.conversation('c', FINANCE);
    const own = (await ana.listen()).lastId;
    for (const id of [(await first.ana.listen()).lastId, `${own}0`, '1', 'x.y', `${own}e3`]) {
      expect(await ana.call('events', { headers: { 'last-event-id': id } })).toMatchObject({
        status: 400,
        body: { code: 'unknown_cursor' },
      });
    }
  });
});

describe('At each heartbeat', () => {
  const createStore = STORES[0][1];

  test('a stream ends if its reader has signed out, or left a group', async () => {
    const { server, people, ana, bo } = start(await createStore(), { heartbeatMs: 50 });
    await server.conversation('c', FINANCE);
    const streams = [await ana.listen('c'), await bo.listen('c')];
    delete people.ana;
    people.bo.groups = [];
    await expect.poll(() => streams.every(({ hasEnded }) => hasEnded)).toBe(true);
    expect(streams[0].frames.at(-1)).toMatchObject({
      event: 'refused',
      data: { code: 'unauthenticated' },
    });
    expect((await bo.call('events?conversation=c')).status).toBe(404);
  });

  test('nothing new reaches a reader who has signed out between two heartbeats', async () => {
    const { server, people, ana } = start(await createStore());
    const responder = await server.conversation('c', FINANCE);
    const stream = await ana.listen('c');
    delete people.ana;
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2000);
    await responder
      .open({ question: 'Secret?' })
      .finally(() => vi.waitUntil(() => stream.hasEnded, 5000));
    clock.mockRestore();
    expect(stream.frames.map(({ event }) => event)).toEqual(['ready', 'refused']);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('No session store'))],
    ['hangs', () => new Promise(() => {})],
  ])('a stream ends if identify %s', async (_what, failing) => {
    const identify = vi.fn(failing).mockResolvedValueOnce({ id: 'ana' });
    const { ana, errors } = start(await createStore(), { heartbeatMs: 20, identify });
    const stream = await ana.listen();
    await expect.poll(() => stream.hasEnded).toBe(true);
    expect(errors).toHaveLength(1);
  });

  test('a reader that stays stalled is let go, and one that has left costs nothing', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const { ana } = start(await createStore());
    const [stalled, leaving] = [await ana.connect(), await ana.connect()];
    await leaving.close();
    await vi.advanceTimersByTimeAsync(0);
    expect(vi.getTimerCount()).toBe(1);
    await vi.advanceTimersByTimeAsync(10 * 15_000);
    expect(vi.getTimerCount()).toBe(0);
    vi.useRealTimers();
    await stalled.read();
    await expect.poll(() => stalled.hasEnded).toBe(true);
  });
});
