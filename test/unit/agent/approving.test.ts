import { approve, createResponder } from 'clarification-ui/agent';
import { describe, expect, test, vi } from 'vitest';
import { answer, createStore, failureOf, flush, format } from './support.js';

const run = (command) => ({ id: 'a', title: 'Run this?', details: [{ type: 'command', command }] });
const choose = (value, note?) => ({
  ...answer('a', value),
  answers: [{ questionId: 'approval', value, note }],
});

describe('approve', () => {
  test('asks as the host, past the limit, and gives the decision', async () => {
    const responder = createResponder({ limit: 0 });
    const deciding = approve(responder, run('npm ci'));
    await responder.respond(choose('deny', 'Not on main'));
    expect(await deciding).toMatchObject({ allowed: false, reason: 'Not on main' });
  });

  test('a timeout is a no, and a malformed approval asks nothing', async () => {
    const responder = createResponder();
    await expect(approve(responder, { id: 'b' })).rejects.toMatchObject({
      code: 'invalid_request',
    });
    const signal = AbortSignal.timeout(1);
    expect(await approve(responder, run('npm ci'), { signal })).toEqual({
      allowed: false,
      outcome: 'expired',
    });
    expect(responder.history()).toMatchObject([{ reply: { outcome: 'expired' } }]);
  });

  test('a yes is resumed for the same call, in any key order, and for no other', async () => {
    const call = (input) => ({ ...run(''), details: [{ type: 'call', name: 'pay', input }] });
    const store = createStore();
    const first = createResponder({ onEvent: store.onEvent });
    await Promise.all([
      approve(first, call({ to: 'A', group: 1 })),
      first.respond(choose('allow')),
    ]);

    const rebuilt = createResponder({ events: store.events() });
    const resume = (input) => approve(rebuilt, call(input), { resume: true });
    expect(await resume({ group: 1, to: 'A' })).toMatchObject({ allowed: true });
    const [other] = await Promise.all([resume({ to: 'A', group: 2 }), rebuilt.withdraw('a#2')]);
    expect(other).toEqual({ allowed: false, outcome: 'withdrawn' });
  });
});

test.each([{ preview: 'See' }, { group: 'All' }])('a request with %j is another', async (extra) => {
  const { open } = createResponder();
  const ask = (option) => open({ question: 'Which?', options: [option, 'B'] }, { id: 'a' });
  await ask({ label: 'A' });
  expect((await failureOf(ask({ label: 'A', ...extra }))).code).toBe('invalid_request');
});

describe('check', () => {
  const taken = [{ questionId: 'q1', message: 'That name is taken.' }];

  test('its issues refuse a reply at the place of the answer, worded as given', async () => {
    const responder = createResponder({ check: async () => taken });
    await responder.open({ questions: ['Name?', 'Team?'] }, { id: 'a' });
    const answers = ['q2', 'q1'].map((questionId) => ({ questionId, value: 'shop' }));
    const refusal = await failureOf(responder.respond({ ...answer('a', ''), answers }));
    expect(refusal.code).toBe('invalid_reply');
    expect(refusal.issues).toEqual([
      { path: ['answers', 1], code: 'check_failed', message: 'That name is taken.' },
    ]);
    expect((await failureOf(responder.respondWithText('a\nb'))).message).toBe(taken[0].message);
    expect(responder.events()).toHaveLength(1);
  });

  test('it sees neither an invalid reply, a dismissal nor a retry', async () => {
    const check = vi.fn<() => void>();
    const responder = createResponder({ check });
    for (const id of ['a', 'b']) await responder.open({ ...format, allowOther: false }, { id });
    await failureOf(responder.respond(answer('a', 'XLS')));
    await responder.respond({ version: 1, requestId: 'b', outcome: 'cancelled', answers: [] });
    await responder.respond(answer('a', 'PDF'));
    expect((await responder.respond(answer('a', 'PDF'))).duplicate).toBe(true);
    expect(check).toHaveBeenCalledExactlyOnceWith(
      responder.history()[0].request,
      answer('a', 'PDF'),
    );
  });

  test('one that throws, or names no question, stores nothing', async () => {
    const check = vi.fn<() => unknown>().mockRejectedValueOnce(new Error('Down'));
    check.mockReturnValue([{ questionId: 'nope', message: 'No.' }]);
    const responder = createResponder({ check });
    await responder.open(format, { id: 'a' });
    await expect(responder.respond(answer('a', 'PDF'))).rejects.toThrow('Down');
    await expect(responder.respond(answer('a', 'PDF'))).rejects.toThrow('No.');
    expect(responder.pending()).toHaveLength(1);
  });
});

describe('text with no request id', () => {
  const options = [
    { value: 'wipe', label: 'Yes' },
    { value: 'keep', label: 'No' },
  ];
  const consents = {
    'a confirmation': (responder) =>
      responder.open({ question: 'Delete all?', type: 'confirmation' }, { id: 'a' }),
    'a yes or no': (responder) =>
      responder.open({ question: 'Delete all?', type: 'yes_no' }, { id: 'a' }),
    'a choice of Yes and No': (responder) =>
      responder.open({ question: 'Delete all?', options }, { id: 'a' }),
    'an open question': (responder) => responder.open({ question: 'Delete all?' }, { id: 'a' }),
    'a plain accept': (responder) =>
      responder.open({ questions: [], context: 'Delete all?' }, { id: 'a', source: 'host' }),
    'an approval': (responder) => void approve(responder, { ...run('rm'), title: 'Delete all?' }),
  };

  test.each(Object.entries(consents))(
    'is no consent to %s, even the only one',
    async (name, ask) => {
      const yes = name === 'an approval' ? 'Allow' : 'yes';
      const responder = createResponder();
      await ask(responder);
      await flush();

      const rebuilt = createResponder({ events: responder.events().toReversed() });
      expect(await failureOf(rebuilt.respondWithText(yes))).toMatchObject({
        code: 'invalid_reply',
        message: expect.stringContaining('"Delete all?"'),
        issues: [{ code: 'request_id_required', params: { requestId: 'a' } }],
      });
      const { reply } = await rebuilt.respondWithText(yes, { requestId: 'a' });
      expect(reply.outcome).toBe('answered');
      const no = await responder.respondWithText(name === 'an approval' ? 'Deny' : 'no');
      expect(no.request.id).toBe('a');
    },
  );
});
