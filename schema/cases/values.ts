import { MAX_ITEMS, MAX_TEXT } from '../../src/model/limits.js';
import { answers, type Row } from './sample.js';

/** Answers that are a value and nothing else. */
const values = (topic: string, question: object, rows: Row<unknown>[]) =>
  answers(
    topic,
    question,
    rows.map(([name, value, code]) => [name, { value }, code]),
  );

const text = { type: 'text' };

export const texts = [
  ...values('text', text, [
    ['spaces and lines are kept', ' One\nTwo '],
    ['null', null, 'required'],
    ['empty', '', 'required'],
    ['white space', ' \t\n\u00a0\ufeff', 'required'],
    ['zero-width characters', '\u200b\u200f\u2060', 'required'],
    ['a number', 5, 'invalid_answer'],
    ['at the limit', 'a'.repeat(MAX_TEXT)],
    ['past the limit', 'a'.repeat(MAX_TEXT + 1), 'too_long'],
  ]),
  ...answers('text', text, [['"Other"', { other: 'Mine' }, 'other_not_allowed']]),
  ...values('text of 2 to 3 code points', { ...text, min: 2, max: 3 }, [
    ['two', 'ab'],
    ['one', 'a', 'too_short'],
    ['four', 'abcd', 'too_long'],
    ['an emoji is one', '😀', 'too_short'],
    ['three emoji', '😀😀😀'],
    ['a combining accent counts', 'e\u0301e\u0301', 'too_long'],
    ['a space counts', 'abc ', 'too_long'],
  ]),
  ...values('email', { ...text, format: 'email' }, [
    ['with a tag and a subdomain', 'a.b+c@mail.example.com'],
    ['no at sign', 'example.com', 'invalid_email'],
    ['a host with no dot', 'a@localhost', 'invalid_email'],
    ['two dots in a row', 'a..b@example.com', 'invalid_email'],
    ['not ASCII', 'zoë@example.com', 'invalid_email'],
    ['a final line break', 'a@example.com\n', 'invalid_email'],
  ]),
  ...values('uri', { ...text, format: 'uri' }, [
    ['a web address', 'https://example.com/a%20b?c=1#d'],
    ['another scheme', 'mailto:a@example.com'],
    ['an IPv6 host', 'http://[2001:db8::1]/'],
    ['no scheme', 'example.com', 'invalid_uri'],
    ['no host', 'https://', 'invalid_uri'],
    ['a space', 'https://example.com/a b', 'invalid_uri'],
    ['brackets in the query', 'https://example.com/?a[0]=1', 'invalid_uri'],
    ['a bare percent sign', 'https://example.com/100%', 'invalid_uri'],
    ['not ASCII', 'https://example.com/é', 'invalid_uri'],
  ]),
  ...values('pattern', { ...text, pattern: 'T-\\d+' }, [
    ['is not anchored', 'See T-42.'],
    ['minds letter case', 't-42', 'pattern_mismatch'],
    ['\\d is ASCII', 'T-٤٢', 'pattern_mismatch'],
  ]),
  ...values('anchored pattern', { ...text, pattern: '^\\w+\\s.$' }, [
    ['. is a code point', 'a 😀'],
    ['\\s is any space', 'a\u00a0b'],
    ['\\w is ASCII', 'é b', 'pattern_mismatch'],
    ['$ does not match before a final line break', 'a b\n', 'pattern_mismatch'],
    ['^ does not match after a line break', '!\na b', 'pattern_mismatch'],
  ]),
  ...values('pattern with a leading lookahead', { ...text, pattern: '^(?!main$).+$' }, [
    ['what it allows', 'main-2'],
    ['what it forbids', 'main', 'pattern_mismatch'],
    ['. is no line break', 'a\rb', 'pattern_mismatch'],
  ]),
  ...values('pattern with a long repeat', { ...text, pattern: '^[a-z]{1,1024}$' }, [
    ['at its count', 'a'.repeat(1024)],
    ['past its count', 'a'.repeat(1025), 'pattern_mismatch'],
  ]),
  ...values('pattern', { ...text, pattern: '^(a)\\1$' }, [
    ['a backreference takes no value', 'aa', 'pattern_unchecked'],
  ]),
  ...values('pattern', { ...text, pattern: '^[a-z+$' }, [
    ['a typo takes no value', 'a', 'pattern_unchecked'],
  ]),
];

export const lists = [
  ...values('list', { type: 'list' }, [
    ['two texts, one of them twice', ['a', 'b', 'a']],
    ['empty', [], 'required'],
    ['a text alone', 'a', 'invalid_answer'],
    ['a blank item', ['a', ' '], 'required'],
    ['past the limit', Array.from({ length: MAX_ITEMS + 1 }, () => 'a'), 'too_many_items'],
  ]),
  ...values('list that may be empty', { type: 'list', min: 0, maxLength: 2 }, [
    ['empty', []],
    ['too long an item', ['abc'], 'too_long'],
  ]),
  ...values('list of 2 to 3 addresses', { type: 'list', min: 2, max: 3, format: 'email' }, [
    ['two', ['a@example.com', 'b@example.com']],
    ['one', ['a@example.com'], 'too_few_items'],
    ['one is no address', ['a@example.com', 'b@'], 'invalid_email'],
  ]),
  ...values('list with a pattern', { type: 'list', pattern: '^[a-z]+$' }, [
    ['each matches', ['a', 'b']],
    ['the last does not', ['a', 'B'], 'pattern_mismatch'],
  ]),
];

export const numbers = [
  ...values('number from 0 to 10', { type: 'number', min: 0, max: 10, defaultValue: 1 }, [
    ['zero', 0],
    ['the top', 10],
    ['a fraction', 2.5],
    ['below', -0.001, 'too_small'],
    ['above', 10.001, 'too_large'],
    ['null, though there is a default', null, 'required'],
    ['text', '5', 'invalid_answer'],
    ['true', true, 'invalid_answer'],
  ]),
  ...values('integer', { type: 'number', integer: true }, [
    ['negative', -3],
    ['written with an exponent', 1e21],
    ['a fraction', 1.5, 'not_integer'],
  ]),
  ...values('amount', { type: 'number', currency: 'EUR' }, [
    ['is a plain number', 1200.505],
    ['with its sign', '€1,200.50', 'invalid_answer'],
  ]),
];

const year = { min: '2028-01-01', max: '2028-12-31' };
const range = (start: string, end?: string) => ({ start, end });

export const dates = [
  ...values('date in 2028', { type: 'date', ...year }, [
    ['the first day', '2028-01-01'],
    ['the last day', '2028-12-31'],
    ['a leap day', '2028-02-29'],
    ['before', '2027-12-31', 'too_early'],
    ['after', '2029-01-01', 'too_late'],
    ['null', null, 'required'],
    ['no such day', '2028-02-30', 'invalid_date'],
    ['no leading zeros', '2028-3-1', 'invalid_date'],
    ['no hyphens', '20280301', 'invalid_date'],
    ['with a time', '2028-03-01T00:00:00Z', 'invalid_date'],
    ['a number', 20280301, 'invalid_date'],
  ]),
  ...values('date_range in 2028', { type: 'date_range', ...year }, [
    ['the whole year', range(year.min, year.max)],
    ['one day', range('2028-03-01', '2028-03-01')],
    ['reversed', range('2028-03-02', '2028-03-01'), 'reversed_range'],
    ['starts before', range('2027-12-31', '2028-03-01'), 'too_early'],
    ['ends after', range('2028-03-01', '2029-01-01'), 'too_late'],
    ['no such day', range('2028-03-01', '2028-04-31'), 'invalid_date'],
    ['no end', range('2028-03-01'), 'missing'],
    ['a list', ['2028-03-01', '2028-03-02'], 'invalid_answer'],
    ['null', null, 'required'],
  ]),
  ...values('date_time', { type: 'date_time' }, [
    ['in UTC', '2028-03-01T14:30:00Z'],
    ['with a fraction and an offset', '2028-03-01T14:30:00.123456789-03:30'],
    ['no offset', '2028-03-01T14:30:00', 'invalid_answer'],
    ['no seconds', '2028-03-01T14:30Z', 'invalid_answer'],
    ['a space for the T', '2028-03-01 14:30:00Z', 'invalid_answer'],
    ['lower case', '2028-03-01t14:30:00z', 'invalid_answer'],
    ['hour 24', '2028-03-01T24:00:00Z', 'invalid_answer'],
    ['a leap second', '2016-12-31T23:59:60Z', 'invalid_answer'],
    ['no such day', '2027-02-29T14:30:00Z', 'invalid_answer'],
  ]),
  ...values(
    'date_time from 9 to 17 UTC',
    { type: 'date_time', earliest: '2028-03-01T09:00:00Z', latest: '2028-03-01T17:00:00Z' },
    [
      ['the first instant, at another offset', '2028-03-01T04:00:00-05:00'],
      ['the last instant, on another day', '2028-03-02T02:00:00+09:00'],
      ['before, though later as text', '2028-03-01T09:30:00+01:00', 'too_early'],
      ['after, though earlier as text', '2028-03-01T16:30:00-01:00', 'too_late'],
    ],
  ),
];

export const booleans = [
  ...values('yes_no', { type: 'yes_no' }, [
    ['yes', true],
    ['no', false],
    ['null', null, 'choice_required'],
    ['text', 'true', 'invalid_answer'],
    ['one', 1, 'invalid_answer'],
    ['zero', 0, 'invalid_answer'],
  ]),
  ...answers('yes_no', { type: 'yes_no' }, [
    ['"Other"', { value: false, other: 'Later' }, 'other_not_allowed'],
  ]),
  ...answers('confirmation', { type: 'confirmation' }, [
    ['confirmed', { value: true }],
    ['not confirmed', { value: false }],
    ['an alternative', { value: false, other: 'Archive it' }],
    ['a blank alternative', { value: false, other: '' }, 'required'],
    ['an alternative alone', { other: 'Archive it' }, 'choice_required'],
    ['confirmed, with an alternative', { value: true, other: 'Archive it' }, 'invalid_answer'],
  ]),
  ...answers('confirmation of a link', { type: 'confirmation', url: 'https://example.com/' }, [
    ['confirmed', { value: true }],
    ['an alternative', { value: false, other: 'Mail it' }, 'other_not_allowed'],
  ]),
];
