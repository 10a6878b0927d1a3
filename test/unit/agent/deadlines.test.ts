import { approve, askFor, createResponder } from 'clarification-ui/agent';
import { formatReply, formatRequest, parseEvent, parseRequest } from 'clarification-ui/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createStore } from './support.js';

const NOW = Date.parse('2027-01-31T12:00:00Z');
const MINUTE = 60_000;
const after = (ms: number) => new Date(NOW + ms);
const sure = { question: 'Go on?', type: 'yes_no' };
const ana = { id: 'u1', name: 'Ana' };

const replyTo = ({ id, questions }, value: unknown) => ({
  version: 1,
  requestId: id,
  outcome: 'answered',
  answers: [{ questionId: questions[0].id, value }],
});

beforeEach(() => void vi.useFakeTimers({ now: NOW }));
afterEach(() => void vi.useRealTimers());

describe('A deadline', () => {
  test('stands on the request of every way to ask, and expires it', async () => {
    const responder = createResponder();
    const expiresAt = after(MINUTE);
    const waits = Promise.all([
      responder.open(sure, { expiresAt }),
      responder.ask(sure, { expiresAt: expiresAt.toISOString() }),
      responder.ask({ ...sure, expiresAt }, { source: 'host' }),
      approve(responder, { title: 'Pay?' }, { expiresAt }),
      askFor(responder, { city: { question: 'Where?' } }, { expiresAt }),
      responder.tool({ expiresAt: () => expiresAt }).execute(sure),
    ]);
    await vi.advanceTimersByTimeAsync(MINUTE - 1);
    expect(responder.pending().map((request) => request.expiresAt)).toEqual(
      Array(6).fill('2027-01-31T12:01:00.000Z'),
    );

    await vi.advanceTimersByTimeAsync(1);
    const expired = { outcome: 'expired' };
    expect((await waits).slice(1)).toMatchObject([
      expired,
      expired,
      { allowed: false, ...expired },
      expired,
      expect.stringContaining('This expired'),
    ]);
    expect(responder.pending()).toEqual([]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('is no part of the id or the revision, and reattaching keeps the first', async () => {
    const responder = createResponder();
    const first = await responder.open(sure, { id: 'a', expiresAt: after(MINUTE) });
    expect(await responder.open(sure, { id: 'a', expiresAt: after(9 * MINUTE) })).toEqual(first);
    expect((await responder.open(sure)).revision).toBe(first.revision);

    const { request } = parseRequest({ ...sure, expiresAt: after(0) });
    expect(request).toEqual({ ...parseRequest(sure).request, expiresAt: after(0).toJSON() });
  });

  test("is dropped from a model's input", async () => {
    const request = await createResponder().open({ ...sure, expiresAt: after(MINUTE) });
    expect(JSON.stringify(request)).not.toContain('2027');
  });

  test.each([new Date(NaN), 'tomorrow', '2027-01-31T12:00', NOW])('%s is refused', async (bad) => {
    await expect(createResponder().open(sure, { expiresAt: bad })).rejects.toThrow(RangeError);
  });

  test.each(['respond', 'respondWithText'])('refuses a late %s with no timer', async (way) => {
    const before = createResponder();
    const request = await before.open(sure, { expiresAt: after(MINUTE) });
    const responder = createResponder({ events: before.events() });
    vi.setSystemTime(after(MINUTE));

    const reply = way === 'respond' ? replyTo(request, true) : 'yes';
    await expect(responder[way](reply, { requestId: request.id, by: ana })).rejects.toMatchObject({
      code: 'already_settled',
      reply: { outcome: 'expired' },
    });
    expect(responder.history()).toMatchObject([{ reply: { outcome: 'expired' } }]);
    expect(responder.decidedBy(request.id)).toBeUndefined();
  });

  test('may be months away, and waits out a store that fails', async () => {
    const store = createStore();
    const responder = createResponder({ onEvent: store.onEvent });
    const far = 90 * 24 * 60 * MINUTE;
    const wait = responder.ask(sure, { expiresAt: after(far) });
    await vi.advanceTimersByTimeAsync(far - 1);
    store.failing = true;
    await vi.advanceTimersByTimeAsync(5000);
    expect(responder.pending()).toHaveLength(1);
    store.failing = false;
    await vi.advanceTimersByTimeAsync(1000);
    expect((await wait).outcome).toBe('expired');
  });

  test("is named in a text channel, in the person's zone", async () => {
    const request = await createResponder().open(sure, { expiresAt: after(MINUTE) });
    expect(formatRequest(request, { locale: 'en-GB', timeZone: 'Europe/Berlin' })).toContain(
      'Reply by 31 Jan 2027, 13:01 (UTC+01:00).',
    );
  });
});

describe('Who decided', () => {
  test('is stored with the reply, as an id and a name, and reaches the decision', async () => {
    const store = createStore();
    const responder = createResponder({ onEvent: store.onEvent });
    const decision = approve(responder, { title: 'Pay?' });
    await vi.waitFor(() => expect(responder.pending()).toHaveLength(1));
    const reply = { ...replyTo(responder.pending()[0], 'allow'), by: { id: 'forged' } };
    await responder.respond(reply, { by: { ...ana, token: 'secret' } });

    expect(await decision).toEqual({ allowed: true, choice: expect.anything(), by: ana });
    expect(JSON.stringify(store.events())).not.toMatch(/forged|secret/);
    expect(createResponder({ events: store.events() }).history()[0].by).toEqual(ana);
  });

  test('stays whoever came first', async () => {
    const responder = createResponder();
    const request = await responder.open(sure);
    const { reply, by } = await responder.respondWithText('yes', {
      requestId: request.id,
      by: ana,
    });
    expect(formatReply(request, reply, { by })).toMatch(/^Decided by: Ana\n/);

    const other = { by: { id: 'u2' } };
    expect(await responder.respond(reply, other)).toMatchObject({ duplicate: true, by: ana });
    await expect(responder.respond(replyTo(request, false), other)).rejects.toMatchObject({
      by: ana,
    });
  });

  test('must be readable to be stored, but a stored one of another shape is passed over', async () => {
    const responder = createResponder();
    const reply = replyTo(await responder.open(sure), true);
    await expect(responder.respond(reply, { by: { id: 7 } })).rejects.toThrow(TypeError);
    await responder.respond(reply);
    const [, event] = responder.events();
    expect(parseEvent({ ...event, by: 'ana' })).toStrictEqual({ ok: true, event });
  });
});
