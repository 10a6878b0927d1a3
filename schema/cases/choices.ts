import { answers, optionsOf } from './sample.js';

const single = { type: 'single_select', options: optionsOf('a', 'b', '1') };
const multi = { type: 'multi_select', options: optionsOf('a', 'b', 'c') };
const unavailable = optionsOf('z');

export const choices = [
  ...answers('single_select', { ...single, unavailable, defaultValue: 'a' }, [
    ['an option', { value: 'b' }],
    ['nothing, though there is a default', {}, 'choice_required'],
    ['an unknown value', { value: 'x' }, 'unknown_option'],
    ['another letter case', { value: 'A' }, 'unknown_option'],
    ['a label', { value: 'Option a' }, 'unknown_option'],
    ['a number for its text', { value: 1 }, 'unknown_option'],
    ['a list', { value: ['a'] }, 'unknown_option'],
    ['an unavailable option', { value: 'z' }, 'unknown_option'],
    ['"Other"', { other: 'Mine' }],
    ['a blank "Other"', { other: ' ' }, 'required'],
    ['an option and "Other"', { value: 'a', other: 'Mine' }, 'too_many'],
  ]),
  ...answers('single_select', { ...single, options: optionsOf('', 'a'), allowOther: false }, [
    ['an empty value that is an option', { value: '' }],
    ['a forbidden "Other"', { other: 'Mine' }, 'other_not_allowed'],
  ]),
  ...answers('multi_select', { ...multi, unavailable }, [
    ['one', { value: ['a'] }],
    ['all, in any order', { value: ['c', 'a', 'b'] }],
    ['nothing', {}, 'choice_required'],
    ['an empty list', { value: [] }, 'too_few'],
    ['no list', { value: 'a' }, 'invalid_answer'],
    ['a list of numbers', { value: [1] }, 'invalid_value'],
    ['one twice', { value: ['a', 'a'] }, 'invalid_answer'],
    ['an unknown value', { value: ['a', 'x'] }, 'unknown_option'],
    ['an unavailable option', { value: ['z'] }, 'unknown_option'],
    ['"Other" alone', { other: 'Mine' }],
    ['"Other" and an empty list', { value: [], other: 'Mine' }],
  ]),
  ...answers('multi_select of exactly two', { ...multi, min: 2, max: 2 }, [
    ['two', { value: ['a', 'b'] }],
    ['one', { value: ['a'] }, 'too_few'],
    ['three', { value: ['a', 'b', 'c'] }, 'too_many'],
    ['one and "Other"', { value: ['a'], other: 'Mine' }],
    ['one, and its label as "Other"', { value: ['a'], other: ' option A' }, 'repeated_option'],
    ['two and "Other"', { value: ['a', 'b'], other: 'Mine' }, 'too_many'],
  ]),
  ...answers('multi_select of none or more', { ...multi, min: 0 }, [
    ['an empty list', { value: [] }],
    ['nothing', {}, 'choice_required'],
  ]),
];

const ranking = { ...multi, type: 'ranking' };
const SECOND = { version: 2 };

export const rankings = [
  ...answers(
    'ranking',
    ranking,
    [
      ['its order is kept', { value: ['c', 'a', 'b'] }],
      ['one is left out', { value: ['c', 'a'] }, 'too_few'],
      ['one twice', { value: ['c', 'a', 'a'] }, 'invalid_answer'],
      ['"Other"', { value: ['c', 'a'], other: 'Mine' }, 'other_not_allowed'],
    ],
    SECOND,
  ),
  ...answers(
    'ranking of the top two',
    { ...ranking, max: 2 },
    [
      ['one', { value: ['b'] }],
      ['three', { value: ['b', 'a', 'c'] }, 'too_many'],
    ],
    SECOND,
  ),
];
