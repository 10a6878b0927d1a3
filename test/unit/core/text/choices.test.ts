import { describe, expect, test } from 'vitest';
import { read, refusalOf } from './support.js';

const formats = { options: ['PDF', 'CSV', { label: 'Web page', value: 'html' }] };
const several = { ...formats, multiSelect: true };

describe('Shorthand for several choices', () => {
  const letters = { options: ['A', 'B', 'C', 'D', 'E'], multiSelect: true };

  test.each([
    ['All', 'ABCDE'],
    ['all of them.', 'ABCDE'],
    ['1-3', 'ABC'],
    ['2 – 4', 'BCD'],
    ['１～２', 'AB'],
    ['5, 1-2', 'ABE'],
    ['1-2 and 4-5', 'ABDE'],
    ['1-3 2-4', 'ABCD'],
  ])('%j picks %s', (text, picked) => {
    expect(read(letters, text)).toEqual({ value: picked.split('') });
  });

  test.each(['not all', 'all but B', 'all?', '3-1', '1-2-3', '1-3 days', '2027-03-01'])(
    '%j is an answer of its own',
    (text) => {
      expect(read(letters, text)).toEqual({ other: text });
    },
  );

  test('obeys the question’s limits', () => {
    expect(read(letters, '4-9')).toBe('unknown_number');
    expect(read({ ...letters, max: 2 }, 'all')).toBe('too_many');
    expect(read(formats, 'all')).toEqual({ other: 'all' });
  });

  test.each([
    [['All', 'Some'], 'all', { value: ['All'] }],
    [['Allergens', 'Nonesuch', 'Notes'], 'all', { value: ['Allergens', 'Nonesuch', 'Notes'] }],
    [['1-2', '3-4', '5-6'], '1-2', { value: ['1-2'] }],
    [['1-3 days', '4-7 days', 'Longer'], '1-3', { other: '1-3' }],
    [['2 nights', '3 nights', '4 nights'], '2-3', { other: '2-3' }],
    [['3', '1', '2'], '1-2', { other: '1-2' }],
  ])('gives way to the labels %j, for %j', (options, text, answer) => {
    expect(read({ options, multiSelect: true }, text)).toEqual(answer);
  });

  test.each([
    'None of these',
    'All of the above',
    'Neither',
    'Do nothing',
    'Keep everything',
    'No thanks',
    'Not applicable',
    'N/A',
    'Don’t delete anything',
  ])('"all" picks nothing beside %j', (label) => {
    const options = ['Logs', 'Cache', label];
    expect(read({ options, multiSelect: true }, 'all')).toEqual({ other: 'all' });
  });
});

describe('A list that ends in a remark picks nothing', () => {
  const strings = { text: { andWords: ['と', '和'] } };

  test.each([
    '1, 2, …',
    '1, 3?',
    'PDF, CSV-html',
    'PDF, CSV, neither',
    '1, 2, actually none',
    '1, 2, everything',
    '1, 2, never mind',
    '1 and 2 and scratch that',
    'thanks',
    '1と3以外',
    'PDF、CSVはいらない',
    'PDF和CSV都不要',
  ])('%j', (text) => {
    expect(read(several, text, { strings })).toEqual({ other: text });
  });
});

describe('One choice', () => {
  test.each([
    '2',
    ' 2. ',
    '#2',
    '(2)',
    '2)',
    'Option 2',
    '２',
    '٢',
    '२',
    'csv',
    '**CSV**',
    '"Csv"!',
    'ＣＳＶ',
    '2. CSV',
    '\u200fcsv',
  ])('%j picks the second option', (text) => {
    expect(read(formats, text)).toEqual({ value: 'CSV' });
  });

  test.each(['not PDF', 'PDF, but not today', 'PDF or CSV', 'PDF?', '1.5', '2²', 'PD'])(
    '%j is an answer of its own',
    (text) => {
      expect(read(formats, text)).toEqual({ other: text });
      expect(read({ ...formats, allowOther: false }, text)).toBe('unknown_option');
    },
  );

  test.each([
    ['4', 'unknown_number'],
    ['0', 'unknown_number'],
    ['1 and 3', 'too_many'],
    ['...', 'choice_required'],
    [' ', 'required'],
  ])('%j is refused as %s', (text, code) => {
    expect(read(formats, text)).toBe(code);
  });

  test.each([
    [formats.options, 'web   PAGE', 'html'],
    [formats.options, 'html', 'html'],
    [['C', 'C++', 'C#'], 'c++.', 'C++'],
    [['NET', '.NET'], '.net', '.NET'],
    [['mb', 'MB'], 'MB', 'MB'],
    [['Straße', 'Weg'], 'STRASSE', 'Straße'],
    [['Kırmızı', 'İzmir'], 'KIRMIZI', 'Kırmızı'],
    [['Kırmızı', 'İzmir'], 'izmir', 'İzmir'],
    [['Café', 'Bar'], 'cafe\u0301', 'Café'],
    [['½ cup', '¼ cup'], '¼ Cup', '¼ cup'],
    [['Paris, France', 'Paris, Texas'], 'paris, texas', 'Paris, Texas'],
    [['3', '2', '1'], '1', '1'],
    [
      [
        { label: 'A', value: '2' },
        { label: 'B', value: '1' },
      ],
      '1',
      '2',
    ],
    [[{ label: 'A', value: '#2' }, 'B'], '#2', 'B'],
    [[{ label: 'No shelf', value: '' }, 'Top'], '1', ''],
    [['2 nights', '3 nights'], 'option 2', '3 nights'],
    [['2 nights', '3 nights'], '2. 3 nights', '3 nights'],
    [['1 night', '2 nights'], '2', '2 nights'],
    [['Yes', 'No'], 'y', 'Yes'],
    [['Run', 'Skip'], 'skip', 'Skip'],
  ])('Among %j, %j picks %j', (options, text, value) => {
    expect(read({ options }, text)).toEqual({ value });
  });

  test('Numbers are not positions among numeric labels, nor one fraction another', () => {
    expect(read({ options: [10, 20] }, '2')).toEqual({ other: '2' });
    expect(read({ options: ['½ cup', 'A jug'] }, '¼ cup')).toEqual({ other: '¼ cup' });
  });

  test.each([
    [['2 nights', '3 nights'], '2', '“2. 3 nights” or “1. 2 nights”'],
    [['Python 2', 'Python 3'], '2', '“2. Python 3” or “1. Python 2”'],
    [['$2', '$5'], '2', '“2. $5” or “1. $2”'],
    [['Guests', 'Guests'], 'guests', '“1. Guests” or “2. Guests”'],
  ])('Among %j, %j is ambiguous and says why', (options, text, names) => {
    expect(refusalOf({ options }, text)).toContain(`could mean ${names}`);
  });
});

describe('Several choices', () => {
  test.each([
    '1 and 3',
    '1,3',
    '1 3',
    '1, AND 3.',
    '1 & 3',
    '１、３',
    '١، ٣',
    'pdf; web page',
    '1. PDF\n3. Web page',
    '1, 3, pdf',
    '1, 3, thanks!',
    '1 and 3, please',
  ])('%j picks the first and third', (text) => {
    expect(read(several, text)).toEqual({ value: ['PDF', 'html'] });
  });

  test('A label with a comma or an "and" stays whole', () => {
    const options = ['Salt', 'Salt, pepper', 'Fish and chips', 'Fish'];
    expect(read({ options, multiSelect: true }, 'salt, pepper and fish and chips')).toEqual({
      value: ['Salt, pepper', 'Fish and chips'],
    });
  });

  test.each(['PDF and CSV are both bad', 'PDF, no wait', 'PDF, Word, CSV', 'anything but 1, 2'])(
    '%j picks nothing',
    (text) => {
      expect(read(several, text)).toEqual({ other: text });
    },
  );

  test.each(['None.', 'none of them', 'Neither', 'nothing!'])(
    '%j means none, where none is enough',
    (text) => {
      expect(read({ ...several, min: 0 }, text)).toEqual({ value: [] });
      expect(read(several, text)).toBe('too_few');
    },
  );

  test('A list with nothing in it does not mean none', () => {
    expect(read({ ...several, min: 0 }, ', ,')).toBe('choice_required');
  });

  test('Bounds and positions are checked', () => {
    expect(read({ ...several, max: 1 }, '1, 2')).toBe('too_many');
    expect(read(several, '1, 9')).toBe('unknown_number');
  });

  test('A translation\'s word for "and" joins a list', () => {
    expect(read(several, '1 und 2', { strings: { text: { andWords: ['und'] } } })).toEqual({
      value: ['PDF', 'CSV'],
    });
  });
});

describe('Consent', () => {
  const yesNo = { type: 'yes_no', default: true };
  const confirmation = { type: 'confirmation' };

  test.each(['y', 'YES!', ' Yes. ', '**yes**', 'ｙｅｓ', 'Yes, please', 'ok'])(
    '%j is a yes',
    (text) => {
      expect([read(yesNo, text), read(confirmation, text)]).toEqual([
        { value: true },
        { value: true },
      ]);
    },
  );

  test.each(['n', 'No.', 'NOPE', 'no, thanks'])('%j is a no', (text) => {
    expect([read(yesNo, text), read(confirmation, text)]).toEqual([
      { value: false },
      { value: false },
    ]);
  });

  test.each(['confirm', 'CONFIRM.', 'I confirm', 'Yes, confirm'])('%j confirms', (text) => {
    expect(read(confirmation, text)).toEqual({ value: true });
  });

  test.each([
    "I don't confirm",
    'not confirmed',
    'confirm?',
    'yes?',
    'yes, but later',
    'yes no',
    'no, confirm',
    'yesterday',
    '~~yes~~',
    '1',
    '...',
    'maybe',
  ])('%j is not consent', (text) => {
    expect(refusalOf(yesNo, text)).toContain('Yes or No');
    const isRefusal = /n't|not /.test(text);
    expect(read(confirmation, text)).toEqual(
      isRefusal ? { value: false, other: text } : 'unclear_consent',
    );
    expect(read({ ...confirmation, url: 'https://example.com' }, text)).toBe('not_yes_or_no');
  });

  test.each([[''], ['\u200b'], [undefined], [true]])(
    '%j is no answer, whatever the default',
    (text) => {
      expect([read(yesNo, text), read(confirmation, text)]).toEqual(['required', 'required']);
    },
  );

  test('Translated words count beside the English ones, and an empty one is no word', () => {
    const options = { strings: { yes: 'Evet', no: 'Hayır', text: { yesWords: [''] } } };
    expect(['EVET', 'HAYIR', 'yes', '...'].map((text) => read(yesNo, text, options))).toEqual([
      { value: true },
      { value: false },
      { value: true },
      'not_yes_or_no',
    ]);
  });
});

describe('Skipping and free text', () => {
  test.each([
    [{ ...formats, allowSkip: true }, 'Skip.', { skipped: true }],
    [formats, 'skip', 'skip_not_allowed'],
    [{ allowSkip: true }, 'SKIP', { skipped: true }],
    [{}, 'skip', { value: 'skip' }],
    [{}, ' Ｌist<T>,\n"as is". ', { value: 'Ｌist<T>,\n"as is".' }],
    [{ format: 'email' }, 'a@example.com ', { value: 'a@example.com' }],
    [{ format: 'uri' }, 'https://example.com/é', { value: 'https://example.com/%C3%A9' }],
    [{ max: 3 }, 'four', 'too_long'],
  ])('For %j, %j is %j', (fields, text, expected) => {
    expect(read(fields, text)).toEqual(expected);
  });
});
