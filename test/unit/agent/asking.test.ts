import { ClarificationError, createResponder } from 'clarification-ui/agent';
import { describe, expect, test } from 'vitest';
import { answer, anyRevision, createStore, failureOf, flush, format } from './support.js';

describe('opening a request', () => {
  test('ask waits for the reply, and history records both', async () => {
    const responder = createResponder();
    const asking = responder.ask(format, { id: 'a' });
    expect(await Promise.race([asking, flush()])).toBeUndefined();
    const [request] = responder.pending();

    await responder.respond(answer('a', 'CSV'));

    expect(await asking).toEqual(answer('a', 'CSV'));
    expect(responder.pending()).toEqual([]);
    const [asked, resolved] = responder.events();
    expect([asked.id, resolved.id]).toEqual(['a:asked', 'a:resolved']);
    expect(responder.history()).toEqual([
      { request, reply: answer('a', 'CSV'), askedAt: asked.at, resolvedAt: resolved.at },
    ]);
  });

  test.each(['model', 'host'])(
    'a %s that asks twice with no id gets two requests',
    async (source) => {
      const responder = createResponder();
      await responder.open(format, { source });
      await responder.open(format, { source });
      const ids = responder.pending().map(({ id }) => id);
      expect(ids).toEqual([expect.stringMatching(/^clarify_/), expect.stringMatching(/^clarify_/)]);
      expect(ids[0]).not.toBe(ids[1]);
    },
  );

  test('the same id and content reattaches, before and after the reply', async () => {
    const responder = createResponder({ limit: 1 });
    const waiters = [responder.ask(format, { id: 'a' }), responder.ask(format, { id: 'a' })];
    await responder.respond(answer('a', 'PDF'));
    waiters.push(responder.ask(format, { id: 'a' }));

    expect(await Promise.all(waiters)).toEqual(Array(3).fill(answer('a', 'PDF')));
    expect(responder.events()).toHaveLength(2);
  });

  test("another question under a used id is refused, and never gets that id's answer", async () => {
    const responder = createResponder();
    await responder.open({ question: 'Read it?', type: 'yes_no' }, { id: 'a' });
    await responder.respond(answer('a', true));

    await expect(
      responder.ask({ question: 'Delete it?', type: 'yes_no' }, { id: 'a' }),
    ).rejects.toMatchObject({ code: 'invalid_request', issues: [{ path: ['id'] }] });
  });

  test('an invalid request is refused with its issues', async () => {
    const responder = createResponder();
    const error = await failureOf(responder.ask({ question: 'Which?', type: 'single_select' }));
    expect(error).toBeInstanceOf(ClarificationError);
    expect(error).toMatchObject({
      name: 'ClarificationError',
      code: 'invalid_request',
      issues: [{ path: ['questions', 0, 'options'] }],
    });
    expect(responder.events()).toEqual([]);
  });
});

describe('who asks', () => {
  const question = { id: 'q1', type: 'confirmation', question: 'Sign in?', allowSkip: false };
  const posing = {
    version: 1,
    id: 'chosen',
    asker: 'Your bank',
    plainText: true,
    questions: [{ ...question, url: 'https://example.com/' }],
  };

  test.each([
    ['an object', posing],
    ['JSON text', JSON.stringify(posing)],
    ['a wrapper', { arguments: posing }],
    ['a claim to be the host', { ...posing, source: 'host' }],
  ])("a model can't set asker, url or the id through %s", async (_name, input) => {
    expect(await createResponder().open(input)).toEqual({
      version: 1,
      id: expect.stringMatching(/^clarify_/),
      revision: anyRevision,
      ...(input.source && { context: 'source: host' }),
      questions: [question],
    });
  });

  test('a host sets them all', async () => {
    expect(await createResponder().open(posing, { source: 'host' })).toEqual({
      ...posing,
      revision: anyRevision,
    });
  });

  test('a misspelt source is an error, not a way round the limit', async () => {
    await expect(createResponder().open(format, { source: 'Model' })).rejects.toThrow('source');
  });
});

describe('the limit', () => {
  const race = (responder, count) =>
    Promise.all(
      Array.from({ length: count }, () =>
        responder.open(format).then(
          () => 'opened',
          (error) => error.code,
        ),
      ),
    );

  test('racing asks stop at ten', async () => {
    const store = createStore();
    const responder = createResponder({ onEvent: store.onEvent });
    const refusals = [];
    for (let count = 0; count < 25; count++) {
      responder.ask(format).catch((error) => refusals.push(error.code));
    }
    await flush();
    expect(store.events()).toHaveLength(10);
    expect(refusals).toEqual(Array(15).fill('limit_reached'));
  });

  test('it holds after a rebuild, and counts settled and repeated events once', async () => {
    const store = createStore();
    const first = createResponder({ onEvent: store.onEvent });
    await race(first, 8);
    await first.respondWithText('PDF');

    const rebuilt = createResponder({ events: [...store.events(), ...store.events()] });
    expect(await race(rebuilt, 3)).toEqual(['opened', 'opened', 'limit_reached']);
  });

  test('each question of a call counts, and the refusal says how many are left', async () => {
    const responder = createResponder({ limit: 3 });
    await responder.open({ questions: [format, format] });
    await expect(responder.open({ questions: [format, format] })).rejects.toThrow('at most 1 more');
    expect(await race(responder, 2)).toEqual(['opened', 'limit_reached']);
  });

  test("a host's requests neither count nor are stopped", async () => {
    const responder = createResponder({ limit: 1 });
    await responder.open(format, { source: 'host' });
    await responder.open(format);
    await responder.open(format, { source: 'host' });
    expect(responder.pending()).toHaveLength(3);
  });

  test.each([NaN, -1, 1.5, '10'])('%s is no limit', (limit) => {
    expect(() => createResponder({ limit })).toThrow(RangeError);
  });
});
