import { getEventListeners } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createResponder } from 'clarification-ui/agent';
import { describe, expect, test } from 'vitest';
import { answer, createStore, failureOf, flush, format } from './support.js';

function startAsking(input: object = format) {
  const store = createStore();
  const responder = createResponder({ onEvent: store.onEvent });
  const controller = new AbortController();
  const asking = responder.ask(input, { id: 'a', signal: controller.signal });
  return { store, responder, controller, asking };
}

test('an abort withdraws the request, even while it is being stored', async () => {
  const { store, controller, asking } = startAsking();
  controller.abort();
  expect(await asking).toMatchObject({ outcome: 'withdrawn', answers: [] });
  expect(store.events().map(({ id }) => id)).toEqual(['a:asked', 'a:resolved']);
});

test('a timeout signal expires it', async () => {
  const reply = await createResponder().ask(format, { signal: AbortSignal.timeout(1) });
  expect(reply).toMatchObject({ outcome: 'expired', answers: [] });
});

test('a signal that is aborted already shows nothing to the person', async () => {
  const responder = createResponder();
  const reply = await responder.ask(format, { signal: AbortSignal.abort() });
  expect(reply.outcome).toBe('withdrawn');
  expect(responder.events()).toEqual([]);
});

test('reattaching with an aborted signal withdraws an open request, not an answer', async () => {
  const responder = createResponder();
  for (const id of ['open', 'answered']) await responder.open(format, { id });
  await responder.respond(answer('answered', 'PDF'));
  const reattach = (id) => responder.ask(format, { id, signal: AbortSignal.abort() });
  expect((await reattach('open')).outcome).toBe('withdrawn');
  expect(await reattach('answered')).toEqual(answer('answered', 'PDF'));
  expect(responder.pending()).toEqual([]);
});

test('a reply handed in just before an abort wins, however slow its check and its store', async () => {
  const { store, responder, controller, asking } = startAsking({ question: 'N?', pattern: '\\d' });
  await flush();
  const release = store.hold();
  const responding = responder.respond(answer('a', '7'));
  controller.abort();
  await flush();
  release();

  expect(await asking).toEqual(answer('a', '7'));
  expect(await responding).toMatchObject({ duplicate: false });
  expect(store.events()).toHaveLength(2);
});

test('an invalid reply before an abort does not win', async () => {
  const { responder, controller, asking } = startAsking();
  const refusal = failureOf(responder.respond(answer('a', 'XLS')));
  controller.abort();
  expect((await asking).outcome).toBe('withdrawn');
  expect((await refusal).code).toBe('invalid_reply');
});

test('a reply handed in just after an abort loses', async () => {
  const { responder, controller, asking } = startAsking();
  controller.abort();
  const refusal = failureOf(responder.respond(answer('a', 'PDF')));
  expect(await refusal).toMatchObject({ code: 'already_settled', reply: await asking });
  expect((await asking).outcome).toBe('withdrawn');
});

test('a reply stored by another instance wins over an abort here', async () => {
  const { store, controller, asking } = startAsking();
  await flush();
  const other = createResponder({ onEvent: store.onEvent, events: store.events() });
  await other.respond(answer('a', 'CSV'));
  controller.abort();
  expect(await asking).toEqual(answer('a', 'CSV'));
});

test('an abort that the store fails to record rejects, and the request stays open', async () => {
  const { store, responder, controller, asking } = startAsking();
  await flush();
  store.failing = true;
  controller.abort();
  await expect(asking).rejects.toMatchObject({ code: 'store_failed' });
  expect(responder.pending()).toHaveLength(1);
});

test('aborting an ask that was refused leaves the request with that id alone', async () => {
  const responder = createResponder();
  await responder.open(format, { id: 'a' });
  const controller = new AbortController();
  const refusal = failureOf(responder.ask('Why?', { id: 'a', signal: controller.signal }));
  controller.abort();
  expect((await refusal).code).toBe('invalid_request');
  await flush();
  expect(responder.pending()).toHaveLength(1);
});

describe('no waiter or listener is left behind', () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');

  const endings = {
    'a reply': ({ responder }) => responder.respond(answer('a', 'PDF')),
    'a withdrawal': ({ responder }) => responder.withdraw('a'),
    'an abort': ({ controller }) => controller.abort(),
    'a failed store': ({ store }) => (store.failing = true),
    'an abort that fails to be stored': async ({ store, controller }) => {
      await flush();
      store.failing = true;
      controller.abort(null);
    },
  };

  test.each(Object.entries(endings))('after %s', async (_name, end) => {
    const { responder, signal } = await (async () => {
      const started = startAsking();
      await Promise.allSettled([started.asking, end(started)]);
      expect(getEventListeners(started.controller.signal, 'abort')).toEqual([]);
      return { responder: started.responder, signal: new WeakRef(started.controller.signal) };
    })();

    // A waiter holds its signal, so the signal goes only if the Responder has let the waiter go.
    await flush();
    collectGarbage();
    expect(signal.deref()).toBeUndefined();
    expect(responder.history().length).toBeLessThanOrEqual(1);
  });
});
