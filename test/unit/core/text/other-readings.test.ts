import { createApproval, getDecision } from 'clarification-ui/core';
import { ar, de } from 'clarification-ui/locales';
import { describe, expect, test } from 'vitest';
import { choiceOf, read, replyFrom, requestOf } from './support.js';

const valuesOf = (reply) => reply.answers?.map(({ value, other }) => value ?? other) ?? reply;
const withValues = (labels, fields?) => ({
  options: Object.entries(labels).map(([value, label]) => ({ value, label })),
  ...fields,
});

async function decide(text, options?) {
  const details = [{ type: 'command', command: 'rm -rf build' }];
  const { request } = createApproval({ id: 'a', title: 'Run?', details });
  const reply = await replyFrom(request, text, options);
  return reply.outcome ? getDecision(request, reply).allowed : 'asked back';
}

describe('Several lines', () => {
  const yesOrNo = choiceOf(['Yes', 'No']);

  test.each([
    ['1. Yes\n2. No', ['Yes', 'No']],
    ['1. No\n2. Yes', ['No', 'Yes']],
    ['2. Yes\n1. No', ['No', 'Yes']],
    ['2. No\n2. No', ['No', 'No']],
  ])('whose numbers may be of questions or of options: %j', async (text, expected) => {
    expect(valuesOf(await replyFrom(requestOf(yesOrNo, yesOrNo), text))).toEqual(expected);
  });

  test.each([
    ['Hi Sam,\nParis', 'extra_lines'],
    ['Hello!\nParis', 'extra_lines'],
    ['Paris\nThanks', 'extra_lines'],
    ['Guten Tag Frau Roth,\nParis', 'extra_lines', { strings: de }],
    ['Paris\nThanks so much, Anna', 'extra_lines'],
    ['Hi,\n1. Paris\n2. Pizza\nThanks', ['Paris', 'Pizza']],
    ['1. Paris\n2. Pizza\nThanks, but wait', 'unclear_lines'],
    ['Only if it rains:\n1. Paris\n2. Pizza', 'unclear_lines'],
    ['Hi, not today\n1. Paris\n2. Pizza', 'unclear_lines'],
    ['1. Paris\n2. Pizza\nand wine', 'unclear_lines'],
    ['1. Hello\n2. Thanks', ['Hello', 'Thanks']],
    ['Hilversum\nPizza, thanks', ['Hilversum', 'Pizza, thanks']],
    ['Paris\n...', ['Paris', '...']],
  ])('of which one may be a greeting or thanks: %j', async (text, expected, options?) => {
    const request = requestOf({ type: 'text' }, { type: 'text' });
    expect(valuesOf(await replyFrom(request, text, options))).toEqual(expected);
  });
});

test.each([
  [{ skip: 'Deploy without tests', fix: 'Fix them' }, 'Skip', { skipped: true }],
  [{ yes: 'No, overwrite it', no: 'Keep mine' }, 'yes', { other: 'yes' }],
  [{ yes: 'Yes, overwrite it', no: 'Keep mine' }, 'yes', { value: 'yes' }],
  [{ a: 'Plan B', b: 'Plan A' }, 'A', 'ambiguous_option'],
  [{ a: 'Plan A', b: 'A cheaper plan' }, 'a', { value: 'a' }],
  [{ HI: 'Hawaii', TX: 'Texas' }, 'hi!', { other: 'hi!' }],
  [{ HI: 'Hawaii', TX: 'Texas' }, 'tx', { value: 'TX' }],
])('A hidden value gives way to what was shown: %j, %j', (labels, text, expected) => {
  expect(read(withValues(labels, { allowSkip: true }), text)).toEqual(expected);
});

test.each([
  [['1-10', '11-50', '51-200', 'More'], '4', 'ambiguous_option'],
  [['$1 to $10', '$11 to $50'], '2', 'ambiguous_option'],
  [['1-10', '11-50', '51-200', 'More'], '1', { value: '1-10' }],
  [['1-10', '11-50', '51-200', 'More'], 'option 4', { value: 'More' }],
  [['1-10', '11-50', '51-200', 'More'], '2. 11-50', { value: '11-50' }],
  [['Up to 4', '5-10', 'More than 10'], '3', 'ambiguous_option'],
  [['Between 1 and 5', 'More'], '2', 'ambiguous_option'],
  [['Under $50', '$50-$100'], '2', { value: '$50-$100' }],
  [['18-24', '25-34'], '2', { value: '25-34' }],
  [['2027-01-05', '2027-01-09'], '2', { value: '2027-01-09' }],
  [['Yes', 'No'], 'No. 1', 'ambiguous_option'],
  [['Oak', 'Ash'], 'No. 1', { value: 'Oak' }],
])('A position that may be an answer by itself: %j, %j', (options, text, expected) => {
  expect(read({ options }, text)).toEqual(expected);
});

test.each([
  ['No. 1', 'asked back'],
  ['No.\n1', 'asked back'],
  ['No. 2', false],
  ['number 1', true],
])('What starts with a no allows nothing: %j', async (text, expected) => {
  expect(await decide(text)).toBe(expected);
});

test.each([
  ['أجل', true],
  ['أَجَلْ', true],
  ['نفّذ', true],
  ['أجّل', 'asked back'],
  ['أجِّل', 'asked back'],
  ['كلّا', false],
])('The Arabic "postpone" is no yes: %s', async (text, expected) => {
  expect(await decide(text, { locale: 'ar', strings: ar })).toBe(expected);
});

test.each([
  ['+ logs\n+ cache\n- db', 'option_and_text'],
  ['logs, cache\n- db', 'option_and_text'],
  ['- logs\n- db', { value: ['logs', 'db'] }],
  ['+ logs\n+ db', { value: ['logs', 'db'] }],
])('A minus picks nothing: %j', (text, expected) => {
  expect(read({ type: 'multi_select', options: ['logs', 'cache', 'db'] }, text)).toEqual(expected);
});

test.each([
  ['cost & speed > quality', 'invalid_ranking'],
  ['cost, speed > quality', 'invalid_ranking'],
  ['speed > cost > quality', { value: ['speed', 'cost', 'quality'] }],
])('A tie is no order: %j', (text, expected) => {
  expect(read({ type: 'ranking', options: ['cost', 'speed', 'quality'] }, text)).toEqual(expected);
});

test.each([
  ['* * * * *\n* 5 * * *', ['* * * * *', '* 5 * * *']],
  ['1. Mai\n3. Oktober', ['1. Mai', '3. Oktober']],
  ['1. Oak\n2. Ash', ['Oak', 'Ash']],
  ['* *.log\n* Ash', ['*.log', 'Ash']],
])("A list's items keep what is no bullet: %j", (text, value) => {
  expect(read({ type: 'list' }, text)).toEqual({ value });
});

test.each([
  ['Anna\nBob\nThanks!', 'extra_lines'],
  ['Hi,\nAnna\nBob', 'extra_lines'],
  ['Hello!\n- Anna\n- Bob\nThanks', { value: ['Anna', 'Bob'] }],
  ['Sure, here you go:\n- Anna\n- Bob\nThanks', 'extra_lines'],
  ['All except these:\n- Anna\n- Bob', 'extra_lines'],
  ['1. Hello\n2. Thanks', { value: ['Hello', 'Thanks'] }],
])('A greeting or thanks is no item of a list: %j', (text, expected) => {
  expect(read({ type: 'list' }, text)).toEqual(expected);
});

test('"Sure!" does not move the answers by a line', async () => {
  const request = requestOf(choiceOf(['CSV', 'JSON']), { type: 'text' });
  expect(await replyFrom(request, 'Sure!\ncsv')).toBe('extra_lines');
});

test.each([
  ['Cancel your subscription?', 'cancel', 'unclear_consent'],
  ['Cancel your subscription?', 'Cancel it please', 'unclear_consent'],
  ['Stop the server?', 'stop', 'unclear_consent'],
  ['Stop the server?', 'cancel', { value: false }],
  ['Stop the server?', 'no', { value: false }],
  ["Delete what you don't need?", "don't", { value: false }],
])("A confirmation's own verb is no refusal: %s %s", (question, text, expected) => {
  expect(read({ type: 'confirmation', question }, text)).toEqual(expected);
});

test.each([
  [["Don't deploy", 'Deploy'], 'Don’t deploy'],
  [['Yes, delete them', 'No, keep them'], 'yes'],
  [['B) luxon', 'A) dayjs'], 'B'],
  [['B) luxon', 'A) dayjs'], 'Luxon'],
  [['🚀 Deploy now', 'Wait'], 'deploy now'],
  [['3pm', '4pm'], '3 pm'],
  [['1-10', '11-50'], '1 - 10'],
  [['Weekly', 'Daily'], 'Hi, weekly please :)'],
])('A label is found as people write it: %j, %j', (options, text) => {
  expect(read({ options }, text)).toEqual({ value: options[0] });
});

test('A short form that fits two labels is asked back', () => {
  expect(read({ options: ['Yes, all', 'Yes, logs only', 'No'] }, 'yes')).toBe('ambiguous_option');
  expect(read({ options: ['✅ Deploy', '❌ Deploy'] }, 'deploy')).toBe('ambiguous_option');
});

test('"None" picks the option that says so', () => {
  const options = ['Logs', 'None of the above'];
  expect(read({ type: 'multi_select', options }, 'none')).toEqual({ value: [options[1]] });
});

test.each([
  ['Deny', 'deny'],
  ['No, keep going', 'no'],
])('A typed refusal never picks an allow that is called %j', async (label, text) => {
  const choices = [
    { id: 'run', effect: 'allow', label },
    { id: 'halt', effect: 'deny', label: 'Halt' },
  ];
  const details = [{ type: 'command', command: 'rm -rf src' }];
  const { request } = createApproval({ id: 'a', title: 'Run?', details, choices });
  expect(await replyFrom(request, text)).toBe('ambiguous_option');
});
