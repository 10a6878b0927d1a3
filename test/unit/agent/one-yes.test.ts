import { approve, createResponder } from 'clarification-ui/agent';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answer, anyRevision, createStore, failureOf, flush, format } from './support.js';

const run = (command, id?) => ({ id, title: 'Run this?', details: [{ type: 'command', command }] });
const PAY = run('./pay.sh 500', 'call_0');
const CONFIRM = { question: 'Pay 500?', type: 'confirmation' };

/** A yes or a no, to an approval or a confirmation. */
const saying = (isYes, { id, revision, questions: [question] }) => ({
  ...answer(id, null),
  revision,
  answers: [
    {
      questionId: question.id,
      value: question.type === 'approval' ? (isYes ? 'allow' : 'deny') : isYes,
    },
  ],
});

const openIds = (responder) => responder.pending().map(({ id }) => id);

/** Each resolves with whether it may go ahead. */
const callers = {
  approve: async (responder, options?) => (await approve(responder, PAY, options)).allowed,
  execute: async (responder, options?) => {
    const text = await responder.tool().execute(CONFIRM, { toolCallId: 'call_0', ...options });
    return /^Answer: Confirmed/m.test(text);
  },
};

async function say(responder, ...verdicts) {
  await flush();
  const requests = responder.pending();
  for (const [index, isYes] of verdicts.entries()) {
    await responder.respond(saying(isYes, requests[index]));
  }
}

describe.each(Object.entries(callers))('%s under one call id', (_name, call) => {
  test('asks each time', async () => {
    const responder = createResponder();
    for (const isYes of [true, false, true]) {
      expect((await Promise.all([call(responder), say(responder, isYes)]))[0]).toBe(isYes);
    }
    expect(responder.history().map(({ request }) => request.id)).toEqual([
      'call_0',
      'call_0#2',
      'call_0#3',
    ]);
  });

  test('gives concurrent calls a card each', async () => {
    const responder = createResponder();
    const calls = Promise.all([call(responder), call(responder), call(responder)]);
    await say(responder, false, true, false);
    expect(await calls).toEqual([false, true, false]);
  });

  test('after a restart, gives the open card to one caller', async () => {
    const store = createStore();
    void call(createResponder({ onEvent: store.onEvent }));
    await flush();
    const restarted = createResponder({ events: store.events(), onEvent: store.onEvent });
    const calls = Promise.all([call(restarted), call(restarted)]);
    await say(restarted, true, false);
    expect(await calls).toEqual([true, false]);
    expect(restarted.history()).toHaveLength(2);
  });

  test('gives two instances that race a card each', async () => {
    const store = createStore();
    const instances = [1, 2].map(() => createResponder({ onEvent: store.onEvent }));
    const calls = Promise.all([...instances, ...instances].map((each) => call(each)));
    await flush();
    await say(
      createResponder({ events: store.events(), onEvent: store.onEvent }),
      true,
      false,
      false,
      false,
    );
    for (const event of store.events()) for (const each of instances) each.receive(event);
    expect(await calls).toEqual([true, false, false, false]);
  });

  test('with `resume`, gives the latest decision again and asks nothing', async () => {
    const responder = createResponder();
    for (const isYes of [true, false, true]) {
      await Promise.all([call(responder), say(responder, isYes)]);
      const restarted = createResponder({ events: responder.events() });
      expect(await call(restarted, { resume: true })).toBe(isYes);
      expect(restarted.events()).toEqual(responder.events());
    }
  });

  test("an abort withdraws its own card and nobody else's", async () => {
    const responder = createResponder();
    const controller = new AbortController();
    const aborted = { signal: controller.signal, abortSignal: controller.signal };
    void call(responder);
    const second = call(responder, aborted);
    await flush();
    controller.abort();
    expect([await second, await call(responder, aborted)]).toEqual([false, false]);
    expect(openIds(responder)).toEqual(['call_0']);
    expect(responder.history()).toHaveLength(2);
  });
});

test('with no id, each approval is new', async () => {
  const responder = createResponder();
  const calls = Promise.all([1, 2].map(() => approve(responder, run('ls'))));
  await say(responder, true, false);
  expect(await calls).toMatchObject([{ allowed: true }, { allowed: false }]);
});

test("an asker that gives another request's reply allows nothing", async () => {
  const ask = async (request) => saying(true, { ...request, id: 'call_1' });
  expect(await approve({ ask }, PAY)).toEqual({ allowed: false, outcome: 'withdrawn' });
});

describe('a revision', () => {
  async function allowLs() {
    const responder = createResponder();
    await Promise.all([approve(responder, run('ls', 'a')), say(responder, true)]);
    return responder.events()[1];
  }

  test('keeps a yes to one command from allowing another under its id', async () => {
    const { reply } = await allowLs();
    const restarted = createResponder();
    void approve(restarted, run('rm -rf ~', 'a'));
    expect((await failureOf(restarted.respond(reply))).issues).toMatchObject([
      { code: 'wrong_revision' },
    ]);
    expect(openIds(restarted)).toEqual(['a']);
  });

  test('does so for a stored reply too', async () => {
    const resolved = await allowLs();
    const restarted = createResponder();
    const deciding = approve(restarted, run('rm -rf ~', 'a'));
    await flush();
    restarted.receive(resolved);
    expect(await deciding).toEqual({ allowed: false, outcome: 'withdrawn' });
  });

  test('is not added to a reply, and does not tell two replies apart', async () => {
    const responder = createResponder();
    const { revision } = await responder.open(format, { id: 'a' });
    expect(revision).toEqual(anyRevision);
    expect((await responder.respond(answer('a', 'PDF'))).reply).toEqual(answer('a', 'PDF'));
    expect((await responder.respond({ ...answer('a', 'PDF'), revision })).duplicate).toBe(true);
  });
});

test('over repeated, concurrent and restarted calls, no yes is handed out twice', async () => {
  const step = fc.oneof(
    fc.record({ call: fc.constantFrom('approve', 'execute', 'other') }),
    fc.record({ reply: fc.nat(3), isYes: fc.boolean() }),
    fc.constantFrom({ wait: true }, { restart: 'fresh' }, { restart: 'stale' }),
  );
  const calls = {
    ...callers,
    other: async (responder) => (await approve(responder, run('ls', 'call_0'))).allowed,
  };
  const subjectOf = ({ questions: [{ details }] }) =>
    details ? (details[0].command === 'ls' ? 'other' : 'approve') : 'execute';

  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 25, size: 'max' }),
    async (steps) => {
      const store = createStore();
      const start = (events) =>
        createResponder({ events, onEvent: store.onEvent, limit: Infinity });
      let responder = start([]);
      const runs = [];

      for (const { call, reply, isYes, restart } of steps) {
        if (call) {
          void calls[call](responder).then((isAllowed) => isAllowed && runs.push(call));
        } else if (reply !== undefined) {
          const request = responder.pending()[reply];
          if (request) responder.respond(saying(isYes, request)).catch(() => {});
        } else {
          await flush();
          // A stale instance learns of the others' events only from the store's conflicts.
          if (restart) responder = start(restart === 'fresh' ? store.events() : []);
        }
      }
      await flush();
      for (const event of store.events()) responder.receive(event);
      await flush();

      const yeses = start(store.events())
        .history()
        .filter(({ reply }) => ['allow', true].includes(reply?.answers[0].value))
        .map(({ request }) => subjectOf(request));
      for (const name of Object.keys(calls)) {
        const count = (names) => names.filter((each) => each === name).length;
        expect(count(runs)).toBeLessThanOrEqual(count(yeses));
      }
    },
  );
  await fc.assert(property, { seed: 20_261_229, numRuns: 60 });
});
