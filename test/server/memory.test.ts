import { approve } from 'clarification-ui/agent';
import { memoryStore } from 'clarification-ui/server';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { replyTo } from './client.js';
import { FINANCE } from './people.js';
import { inMs, start, SURE } from './support.js';

/** A weak reference holds on until the task that last used it has ended. */
async function collect() {
  await setTimeout();
  globalThis.gc();
}

test('an idle conversation leaves memory, also with a request open, and comes back', async () => {
  const { server, ana } = start(memoryStore());
  async function use() {
    const responder = await server.conversation('c', FINANCE);
    responder.subscribe(() => {})();
    const decision = approve(responder, { title: 'Pay?' }, { expiresAt: inMs(600_000) });
    await ana.reply('c', replyTo(await ana.next()));
    await decision;
    await responder.open(SURE, { expiresAt: inMs(600_000) });
    return new WeakRef(responder);
  }
  const idle = await use();
  await ana.listen('c');
  await expect.poll(() => collect().then(() => !idle.deref())).toBe(true);
  expect((await server.conversation('c', FINANCE)).history()).toHaveLength(2);
});

test('one stays current while a call waits, a listener listens, or a member is held', async () => {
  const store = memoryStore();
  const [{ server }, other] = [start(store), start(store)];
  const heard = [];
  async function use() {
    (await server.conversation('listening', FINANCE)).subscribe((event) => heard.push(event.id));
    const { events } = await server.conversation('held', FINANCE);
    return {
      events,
      decision: approve(await server.conversation('waiting', FINANCE), { title: 'Pay?' }),
    };
  }
  const { events, decision } = await use();
  const request = await other.ana.next();
  await collect();

  for (const id of ['listening', 'held']) {
    await (await other.server.conversation(id, FINANCE)).open(SURE, { id });
  }
  await other.ana.reply('waiting', replyTo(request));
  expect((await decision).allowed).toBe(true);
  expect([heard, events().length]).toEqual([['listening:asked'], 1]);
});

test('calls at once get one Responder, so each has a card of its own', async () => {
  const { server, ana } = start(memoryStore());
  const ask = async () =>
    approve(await server.conversation('c', FINANCE), { id: 'call_0', title: 'Pay?' });
  const decisions = Promise.all([ask(), ask()]);
  await expect.poll(async () => (await ana.inbox()).items).toHaveLength(2);
  const [second, first] = (await ana.inbox()).items;
  await ana.reply('c', replyTo(first.request, 'allow'));
  await ana.reply('c', replyTo(second.request, 'deny'));
  expect((await decisions).map(({ allowed }) => allowed)).toEqual([true, false]);
});
