import { formatReply, formatRequest } from 'clarification-ui/core';
import * as locales from 'clarification-ui/locales';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import answers from '../../../fixtures/misread-answers.json';
import { ask, replyTo } from '../support.js';
import { choiceOf, read, refusalOf, replyFrom, requestOf } from './support.js';

const channelOf = (locale) => ({
  locale,
  strings: { ...locales }[locale.slice(0, 2)],
  timeZone: 'Europe/Berlin',
});

test.each(answers)('$kind: $text', ({ question, text, locale, want }) => {
  const reading = read(question, text, channelOf(locale));
  expect(typeof reading === 'string' ? 'refuse' : reading).toEqual(want);
});

const text = { type: 'text' };
const confirmation = { type: 'confirmation' };
const number = { type: 'number' };
const nights = choiceOf(['1 night', '2 nights']);

test.each([
  ['en', [text, text], 'Question 2 of 2: Bob\nQuestion 1 of 2: Al', ['Al', 'Bob']],
  ['en', [text, text], '[2] Bob\n[1] Al', ['Al', 'Bob']],
  ['en', [text, text], 'A2: Bob\nA1: Al', ['Al', 'Bob']],
  ['de', [text, text], 'Frage 2: Bob\n**Frage 1 von 2:** Al', ['Al', 'Bob']],
  ['ja', [text, text], '質問2：Bob\n質問 1/2: Al', ['Al', 'Bob']],
  ['en', [confirmation, confirmation], '2 no\n1 yes', [true, false]],
  ['en', [confirmation, confirmation], '2️⃣ no\n1️⃣ yes', [true, false]],
  ['en', [confirmation, confirmation], '② no\n① yes', [true, false]],
  ['en', [confirmation, confirmation], 'b) no\na) yes', [true, false]],
  ['en', [confirmation, confirmation], '1-yes\n2-no', [true, false]],
  ['en', [text, text], '2 Bob\n1 Al', 'unclear_lines'],
  ['en', [text, text], 'Q2 Bob\nQ1 Al', 'unclear_lines'],
  ['en', [text, text], '1 room\n2 nights', ['1 room', '2 nights']],
  ['en', [text, text], '2:30\n1:45', ['2:30', '1:45']],
  ['en', [nights, nights], '2 nights\n1 night', ['2 nights', '1 night']],
  ['en', [number, number], '2 500\n1 300', [2500, 1300]],
])(
  'in %s, case %#: a number before a line never swaps answers',
  async (locale, asked, typed, want) => {
    const reply = await replyFrom(requestOf(...asked), typed, channelOf(locale));
    expect(reply.answers?.map(({ value }) => value) ?? reply).toEqual(want);
  },
);

const coded = (...pairs) => pairs.map(([value, label]) => ({ value, label }));

test.each([
  ['en', ['Free', '$3.00', '$2.00'], '2', 'ambiguous_option'],
  ['en', ['02:00', '03:00', '04:00'], '2', 'ambiguous_option'],
  ['en', ['Two nights', 'Three nights'], '2', 'ambiguous_option'],
  ['en', ['The red one', 'The blue one'], '1', { value: 'The red one' }],
  ['de', ['ja', 'de', 'en'], 'ok', 'unknown_option'],
  ['en', ['no', 'sv', 'da'], 'nope', 'unknown_option'],
  ['en', coded(['no', 'Norway'], ['se', 'Sweden']), 'no', 'unknown_option'],
  ['en', coded(['OK', 'Oklahoma'], ['TX', 'Texas']), 'ok', 'unknown_option'],
  ['en', coded(['yes', 'Ship it'], ['no', 'Hold']), 'no', { value: 'no' }],
  ['en', ['PDF', 'CSV'], '[2]', { value: 'CSV' }],
  ['en', ['PDF', 'CSV'], '2 - CSV', { value: 'CSV' }],
  ['en', ['PDF', 'CSV'], 'No. 2', { value: 'CSV' }],
  ['en', ['PDF', 'CSV'], '2. **CSV** (Recommended)', { value: 'CSV' }],
  ['pt', ['PDF', 'CSV'], 'nº 2', { value: 'CSV' }],
])('in %s, among %j, %j is %j', (locale, options, typed, want) => {
  expect(read({ options, allowOther: false }, typed, channelOf(locale))).toEqual(want);
});

test.each([
  ['en', 'all', 'Leave as is'],
  ['en', 'all', 'Abort'],
  ['pt', 'todos', 'Nao apagar'],
  ['fr', 'tous', 'Ignorer'],
])('in %s, %j does not take in %j', (locale, typed, optOut) => {
  const question = { type: 'multi_select', options: ['Logs', optOut], allowOther: false };
  expect(read(question, typed, channelOf(locale))).toBe('unknown_option');
});

const at = (time) => ({ value: `2027-01-05T${time}:00+01:00` });

test.each([
  ['en', { type: 'number', unit: 'ft' }, '5"', 'invalid_number'],
  ['en', { type: 'number', unit: '"' }, '5"', { value: 5 }],
  ['en', number, '"5"', { value: 5 }],
  ['de-CH', number, "1'500 danke", { value: 1500 }],
  ['zh', { type: 'date_time' }, '2027年1月5日上午12点', 'ambiguous_time'],
  ['zh', { type: 'date_time' }, '2027年1月5日 晚上1点', 'invalid_time'],
  ['zh', { type: 'date_time' }, '2027年1月5日 晚上11点', at('23:00')],
  ['ja', { type: 'date_time' }, '2027年1月5日 午後12時', 'ambiguous_time'],
  ['fr', { type: 'date_time' }, 'le 5/1/2027 à 15 h 30', at('15:30')],
  ['pt', { type: 'date_time' }, '5/1/2027 às 15 horas', at('15:00')],
])('in %s, for %j, %j is %j', (locale, question, typed, want) => {
  expect(read(question, typed, channelOf(locale))).toEqual(want);
});

test.each([
  ['th-TH', 'date', '31/1/2570'],
  ['th-TH', 'date_range', '1/1/2570 - 31/1/2570'],
  ['th-TH', 'date_time', '31/1/2570 14:30'],
  ['fa-IR', 'date', '۱۴۰۵/۱۱/۱۱'],
])('in %s, a %s of the local era, %j, is not taken for a Gregorian one', (locale, type, typed) => {
  expect(refusalOf({ type }, typed, { locale })).toContain('Gregorian');
});

test.each([
  ['th-TH', '31/1/2027', '2027-01-31'],
  ['fa-IR', '2027/1/31', '2027-01-31'],
  ['en-GB', '31/1/1405', '1405-01-31'],
])('in %s, %j is a Gregorian date', (locale, typed, value) => {
  expect(read({ type: 'date' }, typed, { locale })).toEqual({ value });
});

test('a range with short years is told how long a year is', () => {
  const message = refusalOf({ type: 'date_range' }, '1/3/27 - 1/5/27', channelOf('en-US'));
  expect(message).toContain('four digits');
});

test.each([
  [{ description: 'Run:\n\n    rm *.log <in' }, '<code>rm *.log &lt;in\n</code>'],
  [{ description: 'Run:\n\n    rm *.log', plainText: true }, '\u00a0rm *.log</p>'],
  [{ description: '[bank.example](https://other.example)' }, '>https://other.example</a>'],
])('%j renders as what it says', (fields, html) => {
  expect(marked.parse(formatRequest(ask({ question: 'Q', ...fields })))).toContain(html);
});

test.each(['(Confirmed.)', 'Con\u034ffirmed.', `${' '.repeat(300)}Confirmed.`])(
  'text %# does not read as consent to the model',
  (value) => {
    const request = ask({ question: 'Q' });
    expect(formatReply(request, replyTo(request, { value }))).toContain('as a quotation only');
  },
);
