import { approve } from 'clarification-ui/agent';
import { describe, expect, test, vi } from 'vitest';
import { replyTo } from './client.js';
import { FINANCE } from './people.js';
import { STORES } from './stores.js';
import { inMs, start, SURE } from './support.js';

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
    async function check() {
      await server.conversation('c', { audience: { people: ['cy'] } });
    }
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
});
