import { approve } from 'clarification-ui/agent';
import { describe, expect, test, vi } from 'vitest';
import { replyTo } from './client.js';
import { FINANCE } from './people.js';
import { STORES } from './stores.js';
import { createGate, inMs, start, SURE } from './support.js';

const ANA = { id: 'ana', name: 'Ana' };

describe.each(STORES)('On %s', (_name, createStore) => {
  test('an approval is decided on another instance, with a record of who decided', async () => {
    const store = await createStore();
    const onSettled = vi.fn();
    const [{ server }, { ana }] = [start(store), start(store, { onSettled })];
    const responder = await server.conversation('order-1', { title: 'Order 1', ...FINANCE });
    const decision = approve(responder, { title: 'Refund?' });
    const request = await ana.next();
    expect(await ana.inbox()).toEqual({
      items: [{ conversation: 'order-1', title: 'Order 1', request, askedAt: expect.any(String) }],
    });

    const reply = replyTo(request);
    const forged = { by: { id: 'bo' } };
    const { body } = await ana.post(
      JSON.stringify({ conversation: 'order-1', reply: { ...reply, ...forged }, ...forged }),
    );
    expect(await decision).toEqual({ allowed: true, choice: expect.anything(), by: ANA });
    expect(body).toEqual({ duplicate: false, event: responder.events()[1] });
    expect(responder.history()[0].by).toEqual(ANA);
    expect(await ana.inbox()).toEqual({ items: [] });
    await expect
      .poll(() => onSettled.mock.calls[0])
      .toEqual([{ conversation: 'order-1', request, reply, by: ANA }]);
  });

  test('a reply sent again is a duplicate, and another is refused with the winner', async () => {
    const { server, ana, bo } = start(await createStore());
    const request = await (await server.conversation('c', FINANCE)).open(SURE);
    const { body } = await ana.reply('c', replyTo(request, true));
    expect((await bo.reply('c', replyTo(request, true))).body).toEqual({
      ...body,
      duplicate: true,
    });
    expect(await bo.reply('c', replyTo(request, false))).toMatchObject({
      status: 409,
      body: { code: 'already_settled', reply: body.event.reply, by: ANA },
    });
  });

  test('any text comes back as it was given', async () => {
    const odd = `a\u0000b\ud83d'"\\{,}\n\ndata: x`;
    const { server, people, ana } = start(await createStore());
    Object.assign(people.ana, { name: odd, groups: [odd] });
    const responder = await server.conversation('c', { title: odd, audience: { groups: [odd] } });
    const id = odd + Array.from({ length: 400 }, () => crypto.randomUUID()).join();
    const details = [{ type: 'command', command: odd }];
    const decision = approve(responder, { id, title: 'Run?', details });

    const request = await ana.next();
    expect(request).toMatchObject({ id, questions: [{ details }] });
    await ana.reply('c', replyTo(request));
    expect((await decision).by.name).toBe(odd);
    expect((await ana.listen('c')).named().map(({ data }) => data)).toEqual(
      responder.events().map((event) => ({ conversation: 'c', title: odd, event })),
    );
  });

  test('the inbox has pages: the soonest to expire, then the newest, each once', async () => {
    const { server, ana, bo, cy } = start(await createStore());
    const audience = { groups: ['finance', 'legal'], people: ['bo'] };
    const responder = await server.conversation('c', { audience });
    const plain = Array.from({ length: 55 }, (_, index) => `plain${index}`);
    await responder.open(SURE, { id: 'sooner', expiresAt: inMs(600_000) });
    await responder.open(SURE, { id: 'later', expiresAt: inMs(900_000) });
    await responder.open(SURE, { id: 'overdue', expiresAt: inMs(-1) });
    for (const id of plain) await responder.open(SURE, { id });

    const first = await bo.inbox();
    expect(first).toEqual(await ana.inbox());
    await responder.withdraw(first.items.at(-1).request.id);
    const second = await bo.inbox(first.next);
    expect([...first.items, ...second.items].map(({ request }) => request.id)).toEqual([
      'sooner',
      'later',
      ...plain.reverse(),
    ]);
    expect([first.items.length, second.next]).toEqual([50, undefined]);
    expect(await cy.inbox()).toEqual({ items: [] });
  });

  test('the latest audience replaces the stored one, and a person is no group', async () => {
    const { server, ana, cy } = start(await createStore());
    const request = await (
      await server.conversation('c', { title: 'Kept', ...FINANCE })
    ).open(SURE);
    await server.conversation('c', { audience: { people: ['cy', 'finance'], groups: ['ana'] } });
    expect((await ana.inbox()).items).toEqual([]);
    expect((await cy.inbox()).items).toMatchObject([{ title: 'Kept', request }]);

    const missing = await ana.reply('other', replyTo(request, true));
    expect(missing).toMatchObject({ status: 404, body: { code: 'unknown_conversation' } });
    expect(await ana.reply('c', replyTo(request, true))).toEqual(missing);
    expect(await ana.call('events?conversation=c')).toEqual(missing);
    await server.conversation('c', { audience: { people: [] } });
    expect((await cy.inbox()).items).toEqual([]);
  });

  test('a person who is removed while their reply is checked does not decide', async () => {
    const check = async () =>
      void (await server.conversation('c', { audience: { people: ['cy'] } }));
    const { server, ana } = start(await createStore(), { check });
    const responder = await server.conversation('c', FINANCE);
    const request = await responder.open(SURE);
    expect((await ana.reply('c', replyTo(request, true))).status).toBe(404);
    expect(await responder.withdraw(request.id)).toMatchObject({ duplicate: false });
  });

  test('a late reply is refused before any sweep', async () => {
    const store = await createStore();
    const { server, ana } = start({ ...store, overdue: async () => [] });
    const request = await (
      await server.conversation('c', FINANCE)
    ).open(SURE, { expiresAt: inMs(-1) });
    expect(await ana.reply('c', replyTo(request, true))).toMatchObject({
      status: 409,
      body: { reply: { outcome: 'expired' } },
    });
  });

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
