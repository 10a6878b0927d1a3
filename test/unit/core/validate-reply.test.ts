import { validateReply } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, codesOf, HOST, replyTo, times } from './support.js';

async function judge(fields, answer) {
  const request = ask({ question: 'Q', ...fields }, HOST);
  return codesOf(await validateReply(request, replyTo(request, answer))).join() || 'valid';
}

const single = { options: [{ label: 'None', value: '' }, 'A', 'B'] };
const multi = { ...single, type: 'multi_select' };
const number = { type: 'number', min: 0, max: 10 };
const days = { min: '2028-02-01', max: '2028-03-01' };
const date = { type: 'date', ...days };
const range = { type: 'date_range', ...days };
const dateTime = { type: 'date_time' };
const confirmation = { type: 'confirmation' };

test.each([
  [single, { value: '' }, 'valid'],
  [single, { other: 'C' }, 'valid'],
  [single, {}, 'choice_required'],
  [single, { value: 'C' }, 'unknown_option'],
  [single, { value: 'None' }, 'unknown_option'],
  [single, { value: ['A'] }, 'unknown_option'],
  [single, { value: 'A', other: 'C' }, 'too_many'],
  [single, { other: ' ' }, 'required'],
  [{ ...single, allowOther: false }, { other: 'C' }, 'other_not_allowed'],
  [multi, { value: ['', 'A'], other: 'C' }, 'valid'],
  [multi, { other: 'C' }, 'valid'],
  [multi, { value: [] }, 'too_few'],
  [multi, { value: ['A', 'A'] }, 'invalid_answer'],
  [multi, { value: 'A' }, 'invalid_answer'],
  [multi, { value: ['A', 'C'] }, 'unknown_option'],
  [{ ...multi, min: 0 }, { value: [] }, 'valid'],
  [{ ...multi, min: 0 }, {}, 'choice_required'],
  [{ ...multi, min: 2 }, { value: ['A'], other: 'C' }, 'valid'],
  [{ ...multi, max: 1 }, { value: ['A'], other: 'C' }, 'too_many'],
  [{ min: 2, max: 2 }, { value: '😀😀' }, 'valid'],
  [{ min: 2 }, { value: '😀' }, 'too_short'],
  [{ max: 2 }, { value: 'abc' }, 'too_long'],
  [{}, { value: ' \n\u200b' }, 'required'],
  [{}, { value: 1 }, 'invalid_answer'],
  [{}, { value: 'a', other: 'b' }, 'other_not_allowed'],
  [{ format: 'email' }, { value: "o'neil+x@mail.example.com" }, 'valid'],
  [{ format: 'email' }, { value: 'a..b@example.com' }, 'invalid_email'],
  [{ format: 'email' }, { value: 'a@example.com\n' }, 'invalid_email'],
  [{ format: 'uri' }, { value: 'https://example.com/a?b=%20' }, 'valid'],
  [{ format: 'uri' }, { value: 'example.com' }, 'invalid_uri'],
  [number, { value: 0 }, 'valid'],
  [number, { value: 10 }, 'valid'],
  [number, { value: 999 }, 'too_large'],
  [number, { value: -0.1 }, 'too_small'],
  [number, { value: '5' }, 'invalid_answer'],
  [number, { value: NaN }, 'invalid_value'],
  [{ type: 'number' }, { value: Infinity }, 'invalid_value'],
  [{ ...number, integer: true }, { value: 1.5 }, 'not_integer'],
  [date, { value: '2028-02-29' }, 'valid'],
  [date, { value: '2028-02-30' }, 'invalid_date'],
  [date, { value: '2028-02-10T00:00:00Z' }, 'invalid_date'],
  [date, { value: '2028-01-31' }, 'too_early'],
  [date, { value: '2028-03-02' }, 'too_late'],
  [range, { value: { start: '2028-02-01', end: '2028-02-01' } }, 'valid'],
  [range, { value: { start: '2028-02-02', end: '2028-02-01' } }, 'reversed_range'],
  [range, { value: { start: '2028-02-02', end: '2028-03-02' } }, 'too_late'],
  [range, { value: '2028-02-02' }, 'invalid_answer'],
  [dateTime, { value: '2027-03-01T14:30:00.123-08:00' }, 'valid'],
  [dateTime, { value: '2027-03-01T14:30:00' }, 'invalid_answer'],
  [dateTime, { value: '2027-03-01T14:30Z' }, 'invalid_answer'],
  [dateTime, { value: '2027-02-30T14:30:00Z' }, 'invalid_answer'],
  [dateTime, { value: '2027-03-01T14:30:00.0000000000Z' }, 'invalid_answer'],
  [{ type: 'yes_no' }, { value: false }, 'valid'],
  [{ type: 'yes_no' }, { value: 'true' }, 'invalid_answer'],
  [{ type: 'yes_no', default: true }, {}, 'choice_required'],
  [confirmation, { value: true }, 'valid'],
  [confirmation, { value: false, other: 'Wait' }, 'valid'],
  [confirmation, { value: true, other: 'Wait' }, 'invalid_answer'],
  [confirmation, { value: 1 }, 'invalid_answer'],
  [
    { ...confirmation, url: 'https://example.com' },
    { value: false, other: 'Wait' },
    'other_not_allowed',
  ],
  [{}, { skipped: true }, 'skip_not_allowed'],
  [{ allowSkip: true }, { skipped: true, value: 'a' }, 'invalid_answer'],
  [{ allowNote: false }, { value: 'a', note: 'b' }, 'note_not_allowed'],
])('For %j, the answer %j is %s', async (fields, answer, verdict) => {
  expect(await judge(fields, answer)).toBe(verdict);
});

test.each([
  ['value', { max: 99_999 }, {}],
  ['other', single, {}],
  ['note', single, { value: 'A' }],
])("An answer's %s holds 20,000 code points and no more", async (key, fields, rest) => {
  expect(await judge(fields, { ...rest, [key]: '😀'.repeat(20_000) })).toBe('valid');
  expect(await judge(fields, { ...rest, [key]: '😀'.repeat(20_001) })).toBe('too_long');
});

describe('The reply as a whole', () => {
  const request = ask({ questions: times(2, () => ({ question: 'Q', allowSkip: true })) });
  const reply = replyTo(request, { value: 'a' }, { value: 'b' });
  const [first, second] = reply.answers;
  const skips = replyTo(request, { skipped: true }, { skipped: true }).answers;

  test('Comes back in order and without unknown keys', async () => {
    const input = {
      ...reply,
      admin: true,
      answers: [{ ...second, admin: true, note: undefined }, first],
    };
    expect(await validateReply(request, input)).toStrictEqual({ ok: true, reply });
  });

  test.each([
    { outcome: 'declined', answers: [] },
    { outcome: 'cancelled', answers: [] },
    { outcome: 'replied', answers: [], message: 'Later' },
    { outcome: 'skipped', answers: skips },
    { outcome: 'answered', answers: [first, skips[1]] },
  ])('May be $outcome', async (change) => {
    const input = { ...reply, ...change };
    expect(await validateReply(request, input)).toEqual({ ok: true, reply: input });
  });

  test.each([
    ['a higher version', { version: 2 }, 'unsupported_version'],
    ['another request', { requestId: 'other' }, 'wrong_request'],
    ['an unknown outcome', { outcome: 'approved' }, 'invalid_value'],
    ['an expiry', { outcome: 'expired', answers: [] }, 'outcome_not_allowed'],
    ['a withdrawal', { outcome: 'withdrawn', answers: [] }, 'outcome_not_allowed'],
    ['answers in a refusal', { outcome: 'declined' }, 'outcome_mismatch'],
    ['answers in a skip', { outcome: 'skipped' }, 'outcome_mismatch'],
    ['skips called answered', { answers: skips }, 'outcome_mismatch'],
    ['a message beside answers', { message: 'Yes' }, 'outcome_mismatch'],
    ['a chat reply with no message', { outcome: 'replied', answers: [] }, 'outcome_mismatch'],
    ['a missing answer', { answers: [first] }, 'missing_answer'],
    ['a second answer', { answers: [first, second, first] }, 'unknown_question'],
    [
      'an unknown question',
      { answers: [first, second, { questionId: '__proto__' }] },
      'unknown_question',
    ],
    ['51 answers', { answers: times(51, () => first) }, 'limit_exceeded'],
    ['10,001 choices', { answers: [{ ...first, value: times(10_001, String) }] }, 'limit_exceeded'],
  ])('Is refused for %s', async (_, change, code) => {
    expect(codesOf(await validateReply(request, { ...reply, ...change }))).toEqual([code]);
  });

  test.each([[null], ['yes'], [[]], [{}]])('Is refused if it is %j', async (input) => {
    expect((await validateReply(request, input)).ok).toBe(false);
  });

  test("An issue carries the answer's place and the bound", async () => {
    const bounded = ask({ question: 'Q', ...number });
    expect((await validateReply(bounded, replyTo(bounded, { value: 11 }))).issues).toEqual([
      {
        path: ['answers', 0],
        code: 'too_large',
        message: 'answers[0]: Enter 10 or less.',
        params: { max: 10 },
      },
    ]);
  });
});
