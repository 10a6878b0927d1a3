import { createResponder } from 'clarification-ui/agent';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { answer, createStore, failureOf, flush, format } from './support.js';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('onEvent', () => {
  test('a change counts only once it is stored', async () => {
    const store = createStore();
    const responder = createResponder({ onEvent: store.onEvent });
    const release = store.hold();
    const opening = responder.open(format);
    await flush();
    expect(responder.pending()).toEqual([]);
    release();
    const request = await opening;
    expect(responder.pending()).toEqual([request]);
  });

  test('a failure changes nothing, and the call can be retried', async () => {
    const store = createStore();
    const responder = createResponder({ onEvent: store.onEvent, limit: 1 });
    const listener = vi.fn<() => void>();
    responder.subscribe(listener);

    const steps = [
      () => responder.open(format, { id: 'a' }),
      () => responder.respond(answer('a', 'PDF')),
    ];
    for (const [done, step] of steps.entries()) {
      const before = responder.events();
      store.failing = true;
      const error = await failureOf(step());
      expect(error).toMatchObject({ code: 'store_failed', cause: expect.any(Error) });
      expect(error).not.toHaveProperty('issues');
      expect(JSON.stringify(error)).not.toContain('db-7');
      expect(responder.events()).toBe(before);
      expect(listener).toHaveBeenCalledTimes(done);
      store.failing = false;
      await step();
    }
    expect(responder.history()).toMatchObject([{ reply: answer('a', 'PDF') }]);
  });

  test.each([
    ['a count', () => 1],
    ['the event itself', (event) => event],
    ['a row', ({ id }) => ({ id, body: '…' })],
  ])('%s as its result means stored', async (_name, onEvent) => {
    const responder = createResponder({ onEvent });
    await responder.open(format, { id: 'a' });
    expect(await responder.respond(answer('a', 'PDF'))).toMatchObject({ duplicate: false });
  });

  test("the store's echo of an event, arriving first, does not make it a duplicate", async () => {
    const responder = createResponder({
      onEvent: (event) => responder.receive(structuredClone(event)),
    });
    await responder.open(format, { id: 'a' });
    expect(await responder.respond(answer('a', 'PDF'))).toMatchObject({ duplicate: false });
    expect(responder.events()).toHaveLength(2);
  });

  test('an unreadable winner is a failure, not a win', async () => {
    const responder = createResponder({
      onEvent: (event) => 'reply' in event && { ...event, reply: { version: 2 } },
    });
    await responder.open(format, { id: 'a' });
    const error = await failureOf(responder.respond(answer('a', 'PDF')));
    expect(error.code).toBe('store_failed');
    expect(responder.pending()).toHaveLength(1);
  });
});

describe.each(['resolves with the stored event', 'calls receive and rejects'])(
  'two instances over a store that %s',
  (style) => {
    async function twoInstances() {
      const store = createStore();
      const instances = [0, 1].map((index) =>
        createResponder({
          async onEvent(event) {
            const earlier = await store.onEvent(event);
            if (!earlier || style.startsWith('resolves')) return earlier;
            instances[index].receive(earlier);
            throw new Error('duplicate key');
          },
        }),
      );
      await Promise.all(instances.map(({ open }) => open(format, { id: 'a' })));
      return instances;
    }

    test('settle once, and the loser and its waiter learn the winning reply', async () => {
      const [first, second] = await twoInstances();
      const asking = second.ask(format, { id: 'a' });
      await first.respond(answer('a', 'PDF'));

      await expect(second.respond(answer('a', 'CSV'))).rejects.toMatchObject({
        code: 'already_settled',
        reply: answer('a', 'PDF'),
      });
      expect(await asking).toEqual(answer('a', 'PDF'));
      expect(second.events()).toEqual(first.events());
    });

    test('call one of two equal replies a duplicate, even in the same millisecond', async () => {
      vi.useFakeTimers({ toFake: ['Date'] });
      const instances = await twoInstances();
      const results = await Promise.all(
        instances.map(({ respond }) => respond(answer('a', 'PDF'))),
      );
      expect(results.map(({ duplicate }) => duplicate)).toEqual([false, true]);
    });
  },
);

describe('events', () => {
  test('receive ends a wait, takes any order, and stores nothing', async () => {
    const elsewhere = createResponder();
    await elsewhere.open(format, { id: 'a' });
    await elsewhere.respond(answer('a', 'PDF'));
    const [asked, resolved] = elsewhere.events();
    const onEvent = vi.fn<() => void>();

    const waiting = createResponder({ onEvent, events: [asked] });
    const asking = waiting.ask(format, { id: 'a' });
    await flush();
    waiting.receive(resolved);
    expect(await asking).toEqual(answer('a', 'PDF'));

    const backwards = createResponder({ onEvent, events: [resolved, asked, resolved] });
    expect(backwards.history()).toEqual(elsewhere.history());
    expect(onEvent).not.toHaveBeenCalled();
  });

  test('an unreadable one is an error, in a rebuild and in receive', () => {
    const event = { id: 'a:resolved', at: 'yesterday', type: 'clarification_resolved' };
    expect(() => createResponder({ events: [event] })).toThrow("A stored event can't be read");
    expect(() => createResponder().receive(event)).toThrow("A stored event can't be read");
  });

  test('their times rise when the clock stands still or is behind', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-01T00:00:00Z') });
    const ahead = createResponder();
    for (const id of ['b', 'a']) await ahead.open(format, { id });
    vi.setSystemTime('2026-01-01T00:00:00Z');
    const behind = createResponder({ events: ahead.events() });
    await behind.respond(answer('b', 'PDF'));

    expect(behind.events().map(({ at }) => at)).toEqual([
      '2027-01-01T00:00:00.000Z',
      '2027-01-01T00:00:00.001Z',
      '2027-01-01T00:00:00.002Z',
    ]);
  });

  test('a snapshot stays the same until the next event, and never changes', async () => {
    const { events, open } = createResponder();
    const before = events();
    expect(events()).toBe(before);
    await open(format);
    expect([before.length, events().length]).toEqual([0, 1]);
  });

  test('a listener that throws is reported, and breaks neither the call nor others', async () => {
    const report = vi.spyOn(console, 'error').mockImplementation(() => {});
    const responder = createResponder();
    const fault = new Error('listener');
    responder.subscribe(() => {
      throw fault;
    });
    const heard = [];
    const unsubscribe = responder.subscribe(({ id }) => heard.push(id));
    const asking = responder.ask(format, { id: 'a' });
    await flush();
    unsubscribe();
    await responder.respond(answer('a', 'PDF'));

    expect(await asking).toEqual(answer('a', 'PDF'));
    expect(heard).toEqual(['a:asked']);
    expect(report).toHaveBeenCalledWith(fault);
  });
});

describe('stored events that this release did not write', () => {
  async function stored() {
    const responder = createResponder();
    for (const id of ['a', 'b']) await responder.open({ question: 'Go?', type: 'yes_no' }, { id });
    await responder.respond(answer('b', true));
    return structuredClone(responder.events());
  }

  test.each([
    ['request', 1],
    ['reply', 2],
  ])('a %s of a later version sets its request aside', async (key, index) => {
    const events = await stored();
    events[index][key].version = 3;
    const responder = createResponder({ events });
    expect(responder.history()).toMatchObject([{ request: { id: 'a' } }]);
    expect(responder.events()).toEqual([events[0]]);
    await expect(responder.respond(answer('b', false))).rejects.toThrow('later version');
    await expect(responder.respondWithText('yes')).rejects.toThrow('(request a)');
    expect((await responder.respond(answer('a', true))).duplicate).toBe(false);
  });

  test('a reply of a later version ends a wait', async () => {
    const [, asked, resolved] = await stored();
    const responder = createResponder({ events: [asked] });
    const asking = failureOf(responder.ask({ question: 'Go?', type: 'yes_no' }, { id: 'b' }));
    await flush();
    responder.receive({ ...resolved, reply: { version: 2 } });
    expect((await asking).code).toBe('store_failed');
  });

  test('the error for a corrupt one names it', async () => {
    const events = await stored();
    events[2].reply.outcome = 'maybe';
    expect(() => createResponder({ events })).toThrow('"b:resolved"');
  });
});

test('changing what a Responder hands out leaves its record alone', async () => {
  const spoil = (value) => {
    for (const each of Object.values(value)) if (typeof each === 'object') spoil(each);
    value.value = 'spoilt';
  };
  const responder = createResponder({ onEvent: spoil });
  responder.subscribe(spoil);
  spoil(await responder.open(format, { id: 'a' }));
  spoil(responder.pending());
  const asking = responder.ask(format, { id: 'a' });
  spoil(await responder.respond(answer('a', 'PDF')));
  spoil(await asking);
  spoil((await failureOf(responder.respond(answer('a', 'CSV')))).reply);
  spoil(responder.history());
  expect(JSON.stringify(responder.history())).not.toContain('spoilt');
});

test('an abort ends a wait on a store that hangs, and is recorded once it is back', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const store = createStore();
  const release = store.hold();
  const responder = createResponder({ onEvent: store.onEvent });
  const controller = new AbortController();
  const asking = failureOf(responder.ask(format, { signal: controller.signal }));
  controller.abort();
  await vi.runAllTimersAsync();
  expect((await asking).code).toBe('store_failed');
  release();
  await flush();
  expect(responder.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
});
