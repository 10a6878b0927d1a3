import { approve } from 'clarification-ui/agent';
import { describe, expect, test, vi } from 'vitest';
import { replyTo } from './client.js';
import { FINANCE } from './people.js';
import { STORES } from './stores.js';
import { createGate, inMs, start, SURE } from './support.js';

const ANA = { id: 'ana', name: 'Ana' };

describe.each(STORES)('On %s', (_name, createStore) => {
  test('a sweep expires what no instance has in memory', async () => {
    const store = await createStore();
    const { server } = start({ ...store, overdue: async () => [] });
    const responder = await server.conversation('c', FINANCE);
    await responder.open(SURE, { id: 'due', expiresAt: inMs(100) });
    await responder.open(SURE, { id: 'not due', expiresAt: inMs(600_000) });
    await server.close();

    const onSettled = vi.fn();
    const { ana } = start(store, { onSettled });
    await expect
      .poll(() => onSettled.mock.calls[0])
      .toMatchObject([{ reply: { requestId: 'due', outcome: 'expired' } }]);
    expect((await ana.next()).id).toBe('not due');
  });

  test('onSettled runs again after a throw, and not while it runs or once it has ended', async () => {
    const store = await createStore();
    const gate = createGate();
    const onSettled = vi.fn(() => gate.opened).mockRejectedValueOnce(new Error('Queue is down'));
    const renew = vi.fn(store.renew);
    const instances = [1, 2].map(() => start({ ...store, renew }, { onSettled, pollMs: 100 }));
    const responder = await instances[0].server.conversation('c', FINANCE);
    await responder.withdraw((await responder.open(SURE)).id);

    await expect.poll(() => renew.mock.calls.length).toBeGreaterThan(12);
    gate.open();
    await Promise.all(instances.map(({ server }) => server.close()));
    expect(onSettled).toHaveBeenCalledTimes(2);
    expect(instances.flatMap(({ errors }) => errors)).toEqual([new Error('Queue is down')]);
    expect(await store.lease({ key: 1, ms: 1, limit: 1 })).toEqual([]);
  });

  test('deleting withdraws what is open, also for an instance that lags, and erases it', async () => {
    const store = await createStore();
    let gate = { opened: Promise.resolve() };
    const changes = (query) => gate.opened.then(() => store.changes(query));
    const onSettled = vi.fn();
    const [lagging, { server, ana }] = [start({ ...store, changes }), start(store, { onSettled })];
    const responder = await lagging.server.conversation('c', { title: 'Secret', ...FINANCE });
    const decision = approve(responder, { title: 'Secret?' });
    const request = await ana.next();
    const [near, far, farInbox] = await Promise.all([
      ana.listen('c'),
      lagging.ana.listen('c'),
      lagging.ana.listen(),
    ]);

    gate = createGate();
    await Promise.all([server.delete('c'), server.delete('c')]);
    gate.open();
    expect(await decision).toEqual({ allowed: false, outcome: 'withdrawn' });
    expect(onSettled.mock.calls[0]).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
    for (const stream of [near, far]) {
      await expect
        .poll(() => stream.named('refused'))
        .toMatchObject([{ data: { code: 'unknown_conversation' } }]);
    }
    await expect.poll(() => farInbox.named('refresh').length + farInbox.ids().length).toBeTruthy();
    expect(await store.changes({ after: 0, limit: 9 })).toEqual([
      { position: 4, type: 'erased', key: 1 },
    ]);

    const again = await server.conversation('c', FINANCE);
    expect(again.history()).toEqual([]);
    await expect(responder.open(SURE)).rejects.toMatchObject({ code: 'store_failed' });
    expect((await ana.reply('c', replyTo(request))).body.code).toBe('unknown_request');
    const resumed = await ana.call('events?conversation=c', {
      headers: { 'last-event-id': far.lastId },
    });
    expect(resumed.body.code).toBe('unknown_cursor');
  });

  test('onSettled may delete the conversation', async () => {
    const store = await createStore();
    const { server, ana, errors } = start(store, {
      onSettled: ({ conversation }) => server.delete(conversation),
    });
    const responder = await server.conversation('c', FINANCE);
    const decision = approve(responder, { title: 'Pay?' });
    await ana.reply('c', replyTo(await ana.next()));
    expect((await decision).allowed).toBe(true);
    await expect.poll(() => store.find('c')).toBeUndefined();
    expect(errors).toEqual([]);
  });

  test('closing rejects a wait and ends the streams, and another instance goes on', async () => {
    const store = await createStore();
    const [before, after] = [start(store), start(store)];
    const input = { id: 'call_0', title: 'Pay?' };
    const waiting = approve(await before.server.conversation('c', FINANCE), input).catch(
      (error) => error,
    );
    const request = await before.ana.next();
    const stream = await before.ana.listen();
    await before.server.close();
    expect((await waiting).code).toBe('store_failed');
    await expect.poll(() => stream.hasEnded).toBe(true);
    expect((await before.ana.call('inbox')).status).toBe(503);

    await after.ana.reply('c', replyTo(request));
    const responder = await after.server.conversation('c', FINANCE);
    expect(await approve(responder, input, { resume: true })).toMatchObject({
      allowed: true,
      by: ANA,
    });
  });

  test('an instance that has heard nothing does not hand out an allow again', async () => {
    const store = await createStore();
    const deaf = start({ ...store, listen: () => () => {} }, { pollMs: 600_000 });
    const { server, ana } = start(store);
    const input = { id: 'call_0', title: 'Pay?' };
    const first = approve(await server.conversation('c', FINANCE), input);
    const request = await ana.next();
    const stale = await deaf.server.conversation('c', FINANCE);
    await ana.reply('c', replyTo(request));
    await first;

    const second = approve(stale, input);
    expect((await ana.next()).id).toBe('call_0#2');
    await deaf.ana.reply('c', replyTo(await ana.next(), 'deny'));
    expect((await second).allowed).toBe(false);
  });

  test('of two instances that wait under one id, one gets the allow and the other asks anew', async () => {
    const store = await createStore();
    const adopt = vi.fn(store.adopt);
    const [one, other] = [start(store), start({ ...store, adopt })];
    const input = { id: 'call_0', title: 'Pay?' };
    const responder = await one.server.conversation('c', FINANCE);
    const first = approve(responder, input);
    const request = await one.ana.next();
    const second = approve(await other.server.conversation('c', FINANCE), input);
    await expect.poll(() => adopt).toHaveResolved();

    await responder.respond(replyTo(request));
    expect((await second).allowed).toBe(true);
    expect((await one.ana.next()).id).toBe('call_0#2');
    await one.ana.reply('c', replyTo(await one.ana.next(), 'deny'));
    expect((await first).allowed).toBe(false);
  });

  test('a call that comes to reattach just after the allow asks anew', async () => {
    const store = await createStore();
    async function adopt(key, id) {
      await ana.reply('c', replyTo(await ana.next()));
      return store.adopt(key, id);
    }
    const [{ server, ana }, late] = [start(store), start({ ...store, adopt })];
    const input = { id: 'call_0', title: 'Pay?' };
    const first = approve(await server.conversation('c', FINANCE), input);
    await ana.next();
    const second = approve(await late.server.conversation('c', FINANCE), input);
    expect((await first).allowed).toBe(true);
    await ana.reply('c', replyTo(await ana.next(), 'deny'));
    expect((await second).allowed).toBe(false);
  });

  test('a write whose answer is lost is stored once, and counts', async () => {
    const store = await createStore();
    const append = async (...args) => {
      const result = await store.append(...args);
      if (result === 'stored') throw new Error('Connection terminated');
      return result;
    };
    const { server, ana } = start({ ...store, append });
    const responder = await server.conversation('c', FINANCE);
    const decision = approve(responder, { title: 'Pay?' });
    expect((await ana.reply('c', replyTo(await ana.next()))).body.duplicate).toBe(false);
    expect((await decision).allowed).toBe(true);
    expect(responder.events()).toHaveLength(2);
  });
});
