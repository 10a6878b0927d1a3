import { getAnswer, parseEvent } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, replyTo } from './support.js';

const request = ask({ id: 'r', question: 'Delete it?', type: 'confirmation' });
const reply = replyTo(request, { value: true });
const at = '2027-01-31T14:30:00.000Z';
const asked = { id: 'r:asked', at, type: 'clarification', request, source: 'model' };
const resolved = (change?) => ({
  id: 'r:resolved',
  at,
  type: 'clarification_resolved',
  reply: { ...reply, ...change },
});

describe('parseEvent', () => {
  test.each([asked, resolved(), resolved({ outcome: 'expired', answers: [] })])(
    'Reads the event $id, less unknown keys',
    (event) => {
      expect(parseEvent({ ...event, row: 7 })).toStrictEqual({ ok: true, event });
    },
  );

  test.each([
    ['no object', 'r:asked', 'invalid_value', []],
    ['another type', { ...asked, type: 'message' }, 'invalid_value', ['type']],
    ['an id that is not its own', { ...asked, id: 'r:resolved' }, 'invalid_value', ['id']],
    ["another request's id", resolved({ requestId: 's' }), 'invalid_value', ['id']],
    ['a time with no offset', { ...asked, at: '2027-01-31T14:30:00' }, 'invalid_value', ['at']],
    ['no source', { ...asked, source: undefined }, 'missing', ['source']],
    [
      'a request that needs repair',
      { ...asked, request: { id: 'r', question: 'Q' } },
      'invalid_value',
      ['request'],
    ],
    [
      'a newer request',
      { ...asked, request: { version: 3 } },
      'unsupported_version',
      ['request', 'version'],
    ],
    ['a newer reply', resolved({ version: 2 }), 'unsupported_version', ['reply', 'version']],
    [
      'a dismissal that holds a yes',
      resolved({ outcome: 'cancelled' }),
      'outcome_mismatch',
      ['reply', 'answers'],
    ],
    [
      'a skip that holds a yes',
      resolved({ outcome: 'skipped' }),
      'outcome_mismatch',
      ['reply', 'outcome'],
    ],
    [
      'an overlong answer',
      resolved(replyTo(request, { value: ['a'.repeat(20_001)] })),
      'limit_exceeded',
      ['reply', 'answers', 0],
    ],
  ])('Refuses %s', (_, event, code, path) => {
    expect(parseEvent(event).issues).toMatchObject([{ code, path }]);
  });
});

describe('getAnswer', () => {
  test("Finds the answer by the question's id", () => {
    expect(getAnswer(reply, request.questions[0])).toEqual({ questionId: 'q1', value: true });
    expect(getAnswer(reply, { id: 'q2', type: 'text' })).toBeUndefined();
  });

  test('Finds no yes in a reply that was not an answer', () => {
    expect(getAnswer({ ...reply, outcome: 'cancelled' }, request.questions[0])).toBeUndefined();
  });
});
