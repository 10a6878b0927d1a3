import { createResponder } from 'clarification-ui/agent';
import { describe, expect, test } from 'vitest';
import { answer, anyRevision, failureOf, format } from './support.js';

const echoing = (reply) => ({ ...reply, revision: anyRevision });
const closing = (requestId, outcome) => ({ version: 1, requestId, outcome, answers: [] });

describe('a forged reply', () => {
  test.each([
    ['an unlisted option', answer('format', 'XLS'), 'invalid_reply'],
    ['a number out of range', answer('rows', 11), 'invalid_reply'],
    ['a number as text', answer('rows', '5'), 'invalid_reply'],
    ['a pattern mismatch', answer('zip', 'abc'), 'invalid_reply'],
    ['an unknown id', answer('nobody', 'PDF'), 'unknown_request'],
    ['an id from the prototype', answer('__proto__', 'PDF'), 'unknown_request'],
    ['the outcome expired', closing('format', 'expired'), 'invalid_reply'],
    ['the outcome withdrawn', closing('format', 'withdrawn'), 'invalid_reply'],
    ['no answers', closing('format', 'answered'), 'invalid_reply'],
    ['a later version', { ...answer('format', 'PDF'), version: 2 }, 'invalid_reply'],
    ['nothing at all', null, 'invalid_reply'],
  ])('with %s is refused, and the question stays open', async (_name, reply, code) => {
    const responder = createResponder();
    await responder.open(format, { id: 'format' });
    await responder.open({ question: 'Rows?', type: 'number', min: 1, max: 10 }, { id: 'rows' });
    await responder.open({ question: 'Zip?', pattern: '^\\d{5}$' }, { id: 'zip' });

    const error = await failureOf(responder.respond(reply));

    expect(error.code).toBe(code);
    expect('issues' in error).toBe(code === 'invalid_reply');
    expect(responder.pending()).toHaveLength(3);
    expect(await responder.respond(answer('format', 'PDF'))).toMatchObject({ duplicate: false });
  });
});

describe('a second reply', () => {
  test('is a duplicate if it is the same, however its keys are ordered', async () => {
    const responder = createResponder();
    await responder.open(format, { id: 'a' });
    const first = await responder.respond(answer('a', 'PDF'));
    const again = await responder.respond({
      answers: [{ value: 'PDF', questionId: 'q1' }],
      outcome: 'answered',
      requestId: 'a',
      version: 1,
    });
    expect(again).toEqual({ ...first, duplicate: true });
    expect(responder.events()).toHaveLength(2);
  });

  test.each(['CSV', 'not an option'])('of %j is told the reply that won', async (value) => {
    const responder = createResponder();
    await responder.open(format, { id: 'a' });
    const [, error] = await Promise.all([
      responder.respond(answer('a', 'PDF')),
      failureOf(responder.respond(answer('a', value))),
    ]);
    expect(JSON.parse(JSON.stringify(error))).toEqual({
      code: 'already_settled',
      message: 'This request is already settled as "answered".',
      reply: answer('a', 'PDF'),
    });
  });
});

describe('respondWithText', () => {
  test('answers the latest open request, or the one named', async () => {
    const responder = createResponder();
    for (const id of ['c', 'b', 'a']) await responder.open(format, { id });
    expect((await responder.respondWithText('2')).reply).toEqual(echoing(answer('a', 'CSV')));
    expect((await responder.respondWithText(' pdf. ', { requestId: 'c' })).reply).toEqual(
      echoing(answer('c', 'PDF')),
    );
    expect(responder.pending()).toMatchObject([{ id: 'b' }]);
  });

  test('a message sent twice at once does not also answer an older request', async () => {
    const responder = createResponder();
    await responder.open({ question: 'Delete all?', type: 'yes_no' }, { id: 'old' });
    await responder.open({ question: 'Continue?', type: 'yes_no' }, { id: 'new' });
    const results = await Promise.all(['no', 'no'].map((text) => responder.respondWithText(text)));
    expect(results.map(({ duplicate }) => duplicate)).toEqual([false, true]);
    expect(responder.pending()).toMatchObject([{ id: 'old' }]);
  });

  test("reads in the person's locale and time zone", async () => {
    const responder = createResponder();
    await responder.open({ question: 'When?', type: 'date_time' });
    const options = { locale: 'de', timeZone: 'Europe/Berlin' };
    const { reply } = await responder.respondWithText('03.04.2027 14:30', options);
    expect(reply.answers[0].value).toBe('2027-04-03T14:30:00+02:00');
  });

  test.each([
    [{ type: 'yes_no' }, 'perhaps'],
    [{ type: 'date' }, '03/04/2027'],
    [{ pattern: '^\\d+$' }, 'abc'],
  ])('for %j refuses %j and keeps the question open', async (fields, text) => {
    const responder = createResponder();
    await responder.open({ question: 'Well?', ...fields });
    await expect(responder.respondWithText(text)).rejects.toMatchObject({
      code: 'invalid_reply',
      issues: [{ path: ['answers', 0] }],
    });
    expect(responder.pending()).toHaveLength(1);
  });

  test('says so when nothing is open', async () => {
    await expect(createResponder().respondWithText('yes')).rejects.toMatchObject({
      code: 'unknown_request',
    });
  });
});

describe('withdraw', () => {
  test.each([
    [undefined, 'withdrawn'],
    ['expired', 'expired'],
  ])('with the outcome %s ends the wait as %s', async (given, outcome) => {
    const responder = createResponder();
    const asking = responder.ask(format, { id: 'a' });
    await responder.withdraw('a', given);
    expect(await asking).toEqual(echoing(closing('a', outcome)));
    await expect(responder.respond(answer('a', 'PDF'))).rejects.toMatchObject({
      code: 'already_settled',
      reply: { outcome },
    });
  });

  test("can't answer for the person", async () => {
    const responder = createResponder();
    await responder.open({ questions: [] }, { id: 'a', source: 'host' });
    await expect(responder.withdraw('a', 'answered')).rejects.toMatchObject({
      code: 'invalid_reply',
    });
    expect(responder.pending()).toHaveLength(1);
  });
});
