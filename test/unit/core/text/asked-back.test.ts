import { createApproval, formatRequest, getDecision, validateReply } from 'clarification-ui/core';
import * as locales from 'clarification-ui/locales';
import { describe, expect, test } from 'vitest';
import { ask, codesOf, replyTo } from '../support.js';
import { choiceOf, read, refusalOf, replyFrom, requestOf } from './support.js';

const channelOf = (locale) => ({
  locale,
  strings: { ...locales }[locale.slice(0, 2)],
  timeZone: 'UTC',
});
const formats = { options: ['PDF', 'CSV', 'HTML'] };

describe('A typed stop', () => {
  const plain = [
    { id: 'yes', effect: 'allow' },
    { id: 'no', effect: 'deny', reason: 'optional' },
  ];
  const stop = { id: 'halt', effect: 'deny', stops: true, reason: 'optional' };
  async function decide(choices, text, locale = 'en') {
    const details = [{ type: 'command', command: 'ls' }];
    const { request } = createApproval({ id: 'a', title: 'Run?', details, choices });
    const reply = await replyFrom(request, text, channelOf(locale));
    if (!reply.outcome) return reply;
    const { choice, reason } = getDecision(request, reply);
    return [choice?.id, reason].filter(Boolean).join(' ');
  }

  test.each([
    ['stop', 'halt'],
    ['STOP!!', 'halt'],
    ['please stop', 'halt'],
    ['No, stop.', 'halt'],
    ['no stop', 'halt'],
    ['abort', 'halt'],
    ['stop: wrong branch', 'halt wrong branch'],
    ['stopp', 'halt', 'de'],
    ['停止', 'halt', 'zh'],
    ['no', 'no'],
    ['no: it would stop the server', 'no it would stop the server'],
    ["don't stop", 'unknown_option'],
  ])('%j gives %j', async (text, expected, locale?) => {
    expect(await decide([...plain, stop], text, locale)).toBe(expected);
  });

  test('is the plain denial where nothing stops', async () => {
    expect(await decide(plain, 'stop')).toBe('no');
  });

  test('is asked back, and never weakened, where it fits no one choice', async () => {
    const other = { ...stop, id: 'quit', label: 'Quit' };
    expect(await decide([...plain, stop, other], 'stop')).toBe('ambiguous_option');
    const bare = { ...stop, reason: undefined };
    expect(await decide([...plain, bare], 'stop, wrong branch')).toBe('note_not_allowed');
  });
});

test.each([
  ['decline', undefined],
  ['decline: not now', 'not now'],
  ['Decline - not now', 'not now'],
  ['I decline, it is too early', 'it is too early'],
])('%j declines, though an answer of their own is allowed', async (text, reason) => {
  for (const fields of [choiceOf(['PDF']), choiceOf(['PDF'], { type: 'multi_select' })]) {
    const reply = await replyFrom(requestOf(fields), text);
    expect([reply.outcome, reply.reason]).toEqual(['declined', reason]);
  }
});

test.each([
  '2\r\n\r\n-- \r\nAnn Lee',
  'Hi,\n\nCSV please\n\nBest, Ann',
  '> Which?\n> 1. PDF\n\n2',
  'skip\n\nSent from my phone',
  '2, I suppose',
  '2 - thanks, Ann',
  '2. PDF',
  '1, ..., 3',
  '1, …, 3',
  '1, csv and Plain text',
  '1, CSV maybe',
  'PDF, CSV\ncancel',
])('%j is neither options nor an answer of its own', (text) => {
  expect(read({ ...formats, multiSelect: true }, text)).toBe('option_and_text');
});

test.each(['Word\n\nAnn', '2:30', '2 of each'])('%j is still an answer of its own', (text) => {
  expect(read(formats, text)).toEqual({ other: text });
});

test.each([
  [['Python 3.9', 'Python 3.10'], '3.10', { value: 'Python 3.10' }],
  [['Under 18', 'Adult'], '18', 'unknown_number'],
  [['Node 18', 'Node 20'], '21', 'unknown_number'],
])('Among %j, %j is %j', (options, text, expected) => {
  expect(read({ options }, text)).toEqual(expected);
});

test.each([
  ['de', 'Ja, lösch ihn'],
  ['es', 'Sí, bórrala ya'],
  ['fr', 'Oui, supprime-la'],
  ['pt', 'Sim, pode apagar'],
  ['ja', 'はい、削除してください'],
  ['zh', '好的，删除吧'],
  ['ar', 'نعم، احذفه الآن'],
])('In %s, %j is not recorded as a no', (locale, text) => {
  expect(read({ type: 'confirmation' }, text, channelOf(locale))).toBe('unclear_consent');
});

test.each([
  ['en-GB', 'date_time', '1 March 2027 8:30', 'ambiguous_time'],
  ['en-GB', 'date_time', '1 March 2027 at 4.15', 'ambiguous_time'],
  ['fr-FR', 'date_time', '1/3/2027 à 2h30', 'ambiguous_time'],
  ['de-DE', 'date_time', '1.3.2027 um 5:30 Uhr', 'ambiguous_time'],
  ['en-GB', 'date_time', '1 March 2027 02:30', { value: '2027-03-01T02:30:00+00:00' }],
  ['en-GB', 'date_time', '1 March 2027 10:30', { value: '2027-03-01T10:30:00+00:00' }],
  ['en-US', 'date', '3. 4. 2027', 'ambiguous_date'],
  ['en-US', 'date_time', '03.04.2027 14:30', 'ambiguous_date'],
  ['en-US', 'date_range', '03.04.2027 - 05.04.2027', 'ambiguous_date'],
  ['en-US', 'date_range', '03.04.-05.04.2027', 'ambiguous_date'],
  ['en-US', 'date', '25.04.2027', { value: '2027-04-25' }],
  ['en-US', 'date', '03/04/2027', { value: '2027-03-04' }],
  ['en-US', 'date', '1/2/0202', 'invalid_date'],
  ['en-US', 'date', '0027-02-01', 'invalid_date'],
  ['en-US', 'date_time', '0202-02-01T14:30:00Z', 'invalid_date'],
  ['en-US', 'number', '99999999999999.99', 'invalid_number'],
  ['de-DE', 'number', '0,12345678901234567891', 'invalid_number'],
  ['en-US', 'number', '9,999,999,999,999.990', { value: 9_999_999_999_999.99 }],
])('In %s, the %s %j is %j', (locale, type, text, expected) => {
  expect(read({ type }, text, channelOf(locale))).toEqual(expected);
});

test.each([
  ['es-ES', 'date_time', '1/3/2027 a las 5:30', '05:30 o 17:30'],
  ['en-US', 'number', '99999999999999.99', 'at most 15 digits'],
  ['en-US', 'date', '1/2/0202', 'The year needs four digits'],
])('In %s, the refusal of the %s %j says what to type', (locale, type, text, advice) => {
  expect(refusalOf({ type }, text, channelOf(locale))).toContain(advice);
});

test.each([
  [{ min: 2 }, ' pdf. ', ['repeated_option']],
  [{ ranked: true, allowOther: true, min: 2 }, 'PDF', ['repeated_option']],
  [{ min: 2 }, 'PDF/A', []],
  [{}, 'PDF', []],
])('With %j, "Other" as %j beside PDF gives %j', async (fields, other, codes) => {
  const request = ask({ question: 'Q', ...formats, multiSelect: true, ...fields });
  expect(
    codesOf(await validateReply(request, replyTo(request, { value: ['PDF'], other }))),
  ).toEqual(codes);
});

test.each(['en', 'es', 'ja', 'ar', 'zh'])(
  'In %s, a long condition is listed as Intl lists it',
  (locale) => {
    const options = ['a', 'b', 'c', 'd', 'e', 'o'];
    const when = { questionId: 'q1', is: options };
    const request = ask({
      questions: [
        { question: 'Q', options },
        { question: 'R', when },
      ],
    });
    const list = new Intl.ListFormat(locale, { type: 'disjunction' });
    expect(formatRequest(request, { locale })).toContain(
      list.format(options.map((each) => `**${each}**`)),
    );
  },
);
