import { parseRequest } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, askOne, labelsOf, MODEL, repairsOf } from './support.js';

const options = ['A', 'B', 'C'];

describe('Types', () => {
  test.each([
    [{ question_type: 'multiple_choice', options }, 'single_select'],
    [{ type: 'Single-Select', options }, 'single_select'],
    [{ options, multiple: 'False', maxSelections: 3 }, 'single_select'],
    [{ options, multiple: 'none' }, 'single_select'],
    [{ options, selectionMode: 'single', max: 3 }, 'single_select'],
    [{ type: 'single_select', options: [1, 2, 3], min: 1, max: 3 }, 'single_select'],
    [{ input_type: 'MULTISELECT', options }, 'multi_select'],
    [{ type: 'multiple_choice', options, allow_multiple: 1 }, 'multi_select'],
    [{ options, maxSelections: '2' }, 'multi_select'],
    [{ options, selection_mode: 'multiple' }, 'multi_select'],
    [{ type: 'open-ended' }, 'text'],
    [{ type: 'string', enum: [] }, 'text'],
    [{ type: 'Yes/No' }, 'yes_no'],
    [{ kind: 'boolean' }, 'yes_no'],
    [{ type: 'confirm' }, 'confirmation'],
    [{ type: 'dateRange' }, 'date_range'],
    [{ type: 'datetime-local' }, 'date_time'],
  ])('%j is a %s question', (fields, type) => {
    expect(askOne(fields).type).toBe(type);
  });

  test('An unknown type is answered with the known ones', () => {
    expect(parseRequest({ question: 'Q', type: 'slider' }).issues[0].message).toMatch(
      /type: Expected .*"single_select".*"confirmation"/,
    );
  });

  test('A select with no options is refused', () => {
    expect(parseRequest({ question: 'Q', type: 'select' }).issues).toMatchObject([
      { code: 'missing', path: ['questions', 0, 'options'] },
    ]);
  });
});

describe('Rules and defaults', () => {
  test.each([
    [
      { type: 'integer', minimum: '-1', maximum: '1,000' },
      { type: 'number', integer: true, min: -1, max: 1000 },
    ],
    [
      { type: 'number', max: 0 },
      { type: 'number', max: 0 },
    ],
    [
      { type: 'number', min: 0, default: '0' },
      { type: 'number', min: 0, defaultValue: 0 },
    ],
    [{ type: 'number', min: '0', max: '0' }, { type: 'number' }],
    [
      { type: 'number', max: 5, default: 9 },
      { type: 'number', max: 5 },
    ],
    [{ type: 'url' }, { type: 'text', format: 'uri' }],
    [
      { format: 'phone', minLength: 2, maxLength: 0 },
      { type: 'text', min: 2, description: 'format: phone' },
    ],
    [{ validation: '{"max_length": "9", "regex": "^a"}' }, { type: 'text', max: 9, pattern: '^a' }],
    [{ required: 'false' }, { type: 'text', allowSkip: true }],
    [
      { type: 'date', min_date: '2027-01-01T00:00:00Z', max: '' },
      { type: 'date', min: '2027-01-01' },
    ],
    [{ type: 'date', min: 0, max: 0, default: 'tomorrow' }, { type: 'date' }],
    [
      { type: 'date', min: 0, max: 0, minDate: '2027-03-01', maxDate: '' },
      { type: 'date', min: '2027-03-01' },
    ],
    [
      { type: 'date', min: 0, max: 0, maxDate: '2027-03-01' },
      { type: 'date', max: '2027-03-01' },
    ],
    [
      { type: 'date_range', default: '{"start":"2027-01-01","end":"2027-01-02"}' },
      { type: 'date_range', defaultValue: { start: '2027-01-01', end: '2027-01-02' } },
    ],
    [
      { type: 'yes_no', default: 'No' },
      { type: 'yes_no', defaultValue: false },
    ],
    [{ type: 'confirmation', default: true }, { type: 'confirmation' }],
  ])('Reads %j', (fields, expected) => {
    expect(askOne(fields, MODEL)).toStrictEqual({
      id: 'q1',
      question: 'Q',
      allowSkip: false,
      ...expected,
    });
  });

  test.each([
    [{ default: 'Two' }, '2'],
    [{ default: 2 }, '2'],
    [{ default: 'Three' }, undefined],
    [{ multiple: true, default: 'One' }, ['1']],
    [{ multiple: true, default: '["One", 2]' }, ['1', '2']],
  ])('The default of %j is %j', (fields, expected) => {
    expect(askOne({ options: { 1: 'One', 2: 'Two' }, ...fields }, MODEL).defaultValue).toEqual(
      expected,
    );
  });

  test.each([
    { type: 'number', min: '1,5' },
    { type: 'number', min: 'ten' },
    { type: 'date', min: '03/04/2027' },
    { type: 'date', min: '2027-02-30' },
    { min: 1.5 },
  ])('A bound with no sure meaning is refused, not dropped: %j', (fields) => {
    expect(parseRequest({ question: 'Q', ...fields }).issues).toMatchObject([
      { code: 'invalid_value', path: ['questions', 0, 'min'] },
    ]);
  });
});

describe('Doubled escapes', () => {
  test.each([
    ['Caf\\u00E9?', 'Café?'],
    ['Ready \\ud83d\\ude80', 'Ready 🚀'],
    ['10\\u00a0km', '10\u00a0km'],
    ['One.\\r\\n\\r\\nTwo?', 'One.\n\nTwo?'],
    ['One. \\n\\nTwo?', 'One. \n\nTwo?'],
    ['Plan A:\\n- fast\\n- cheap', 'Plan A:\n- fast\n- cheap'],
    ['Done.\\nnext?', 'Done.\nnext?'],
    ['Call it \\"final\\"?', 'Call it "final"?'],
    ['It is in C:\\new.\\n\\nKeep `\\n`?', 'It is in C:\\new.\n\nKeep `\\n`?'],
  ])('Decodes %s', (question, expected) => {
    expect(askOne({ question }).question).toBe(expected);
  });

  test.each([
    'Use C:\\new\\u2014files\\Next?',
    'Use C:\\Program Files\\nodejs?',
    'Use \\\\nas\\new?',
    'Use %APPDATA%\\npm?',
    'Use src\\node_modules?',
    'Use ..\\new or src\\..\\new?',
    'Use ".\\new"?',
    'Keep `a\\n\\nB`?',
    'Keep ``a\\n\\nB``?',
    'Keep\n```\n"\\u2014"\n```',
    'Split on \\n or \\r\\n?',
    'Split on \\n\\n or on "\\n\\n"?',
    'Keep printf("Hello\\n")?',
    'Keep puts("Done.\\n")?',
    'Strip \\u200b and \\u0000?',
    'Is $a \\neq b$?',
    'Match \\d+\\t?',
  ])('Leaves %s alone', (question) => {
    expect(askOne({ question }).question).toBe(question);
    expect(repairsOf({ question })).toEqual([]);
  });

  test('Labels that are escapes stay options', () => {
    const endings = ['\\n', '\\r\\n', '\\n\\n', '\\u0020'];
    expect(labelsOf(askOne({ options: endings }))).toEqual(endings);
  });

  test('Values, patterns, defaults and ids are never decoded', () => {
    const raw = 'a\\u2014b';
    const { questions } = ask({
      questions: [
        { id: raw, question: 'Q', pattern: raw, default: raw },
        { question: 'Q', options: [raw] },
      ],
    });
    expect(questions).toMatchObject([
      { id: raw, pattern: raw, defaultValue: raw },
      { options: [{ value: raw, label: 'a—b' }] },
    ]);
  });
});

test('A yes or no question whose options are something else is a choice', () => {
  expect(askOne({ type: 'yes_no', options: ['Staging', 'Production'] }).type).toBe('single_select');
  expect(askOne({ type: 'yes_no', options: ['Yes, please', 'No'] }).type).toBe('yes_no');
});

test.each([
  ['/^\\d{5}$/', '^\\d{5}$'],
  ['/^abc/gi', '(?i)^abc'],
  ['/api/.+/', '/api/.+/'],
])('The pattern %s is read as %s', (pattern, expected) => {
  expect(askOne({ pattern }).pattern).toBe(expected);
});
