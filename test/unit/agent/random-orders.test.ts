import { ClarificationError, createResponder } from 'clarification-ui/agent';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, createStore, flush, format } from './support.js';

const LIMIT = 3;
const ACTIONS = ['ask', 'ask', 'respond', 'abort', 'withdraw', 'replay', 'notify', 'outage'];

const step = fc.record({
  action: fc.constantFrom(...ACTIONS),
  instance: fc.nat(1),
  id: fc.constantFrom('a', 'b', 'c', 'd'),
  value: fc.constantFrom('PDF', 'CSV', 'unlisted'),
  // How many writes finish before the next step. With none, the steps race.
  writes: fc.nat(3),
});

async function play(steps, scheduler, instanceCount) {
  const store = createStore();
  const onEvent = (event) =>
    scheduler
      .schedule(Promise.resolve())
      .then(() => store.onEvent(event))
      .then((earlier) => scheduler.schedule(Promise.resolve(earlier)));
  const instances = Array.from({ length: instanceCount }, () =>
    createResponder({ onEvent, limit: LIMIT }),
  );
  const asks = [];
  const wins = [];
  const told = [];
  const faults = [];
  const failed = (error) => {
    if (!(error instanceof ClarificationError)) faults.push(error);
    if (error.reply) told.push(error.reply);
  };
  const settled = ({ reply, duplicate }) => (duplicate ? told : wins).push(reply);
  const finishWrites = async (count) => {
    for (await flush(); count-- > 0 && scheduler.count(); await flush()) {
      await scheduler.waitNext(1);
    }
  };

  for (const { action, instance, id, value, writes } of steps) {
    const responder = instances[instance % instanceCount];
    if (action === 'ask') {
      const ask = { id, controller: new AbortController(), ended: false };
      asks.push(ask);
      void responder
        .ask(format, { id, signal: ask.controller.signal })
        .then((reply) => told.push(reply), failed)
        .finally(() => (ask.ended = true));
    }
    if (action === 'respond') responder.respond(answer(id, value)).then(settled, failed);
    if (action === 'withdraw') responder.withdraw(id).then(settled, failed);
    if (action === 'abort') asks.findLast((ask) => ask.id === id)?.controller.abort();
    if (action === 'replay') store.events().toReversed().forEach(responder.receive);
    if (action === 'notify') store.events().slice(-1).forEach(responder.receive);
    if (action === 'outage') store.failing = !store.failing;
    if (writes) await finishWrites(writes);
  }
  await finishWrites(Infinity);
  return { store, instances, asks, wins, told, faults };
}

test.each([1, 2])(
  'in any order of steps on %i instances, a request resolves at most once and a rebuild agrees',
  async (instanceCount) => {
    let resolutions = 0;
    const steps = fc.array(step, { maxLength: 40, size: 'max' });
    const property = fc.asyncProperty(steps, fc.scheduler(), async (script, scheduler) => {
      const { store, instances, asks, wins, told, faults } = await play(
        script,
        scheduler,
        instanceCount,
      );
      expect(faults).toEqual([]);

      // One instance knows all that it stored. Two know it once they have been told.
      if (instanceCount > 1) for (const { receive } of instances) store.events().forEach(receive);
      await flush();
      const rebuilt = createResponder({ events: store.events().toReversed() });
      for (const live of instances) {
        expect(live.history()).toEqual(rebuilt.history());
        expect(live.pending()).toEqual(rebuilt.pending());
        expect(live.events()).toHaveLength(store.events().length);
      }
      expect(rebuilt.history().length).toBeLessThanOrEqual(LIMIT * instanceCount);

      const replies = new Map(rebuilt.history().map(({ request, reply }) => [request.id, reply]));
      expect(new Set(wins.map(({ requestId }) => requestId)).size).toBe(wins.length);
      for (const reply of [...wins, ...told]) expect(reply).toEqual(replies.get(reply.requestId));

      const open = new Set(rebuilt.pending().map(({ id }) => id));
      const stuck = asks.filter(
        ({ id, ended, controller }) => !ended && (controller.signal.aborted || !open.has(id)),
      );
      expect(stuck).toEqual([]);
      resolutions += wins.length;
    });

    await fc.assert(property, { seed: 20270131, numRuns: 500 });
    expect(resolutions).toBeGreaterThan(100);
  },
  120_000,
);
