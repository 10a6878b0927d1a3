import { parseRequest } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, codesOf, times } from './support.js';

const option = (value) => ({ value, label: value });
const text = { id: 'a', type: 'text', question: 'Q', allowSkip: false };
const select = { ...text, type: 'single_select', allowOther: true, options: [option('A')] };
const strict = (...questions) => ({ version: 1, id: 'r', questions });

describe('Strict input', () => {
  test('Comes back as it stands', () => {
    const request = strict({
      ...select,
      question: 'a\\u2014b',
      options: ['Other', 'A (Recommended)'].map(option),
    });
    expect(parseRequest(request)).toStrictEqual({ ok: true, request, repairs: [] });
    expect(ask(JSON.stringify(request))).toStrictEqual(request);
  });

  test('Loses unknown keys, and may have no questions', () => {
    expect(ask({ ...strict({ ...text, later: 1 }), later: 1 })).toStrictEqual(strict(text));
    expect(ask(strict()).questions).toEqual([]);
  });

  test.each([
    ['a higher version', { version: 3 }, 'unsupported_version', 'version'],
    ['a quoted version', { ...strict(), version: '1' }, 'invalid_value', 'version'],
    ['no id', { version: 1, questions: [] }, 'missing', 'id'],
    ['a null id', { ...strict(), id: null }, 'missing', 'id'],
    [
      'a blank question',
      strict({ ...text, question: ' ' }),
      'invalid_value',
      'questions[0].question',
    ],
    ['two like ids', strict(text, text), 'duplicate', 'questions[1].id'],
    ['a quoted number', strict({ ...text, max: '5' }), 'invalid_value', 'questions[0].max'],
    [
      'options as strings',
      strict({ ...select, options: ['A'] }),
      'invalid_value',
      'questions[0].options[0]',
    ],
    ['no options', strict({ ...select, options: [] }), 'missing', 'questions[0].options'],
    [
      'two like values',
      strict({ ...select, options: ['A', 'A'].map(option) }),
      'duplicate',
      'questions[0].options[1].value',
    ],
    [
      'an unlisted default',
      strict({ ...select, defaultValue: 'B' }),
      'invalid_default',
      'questions[0].defaultValue',
    ],
    [
      'a script for a URL',
      strict({ ...text, type: 'confirmation', url: 'javascript:go()' }),
      'invalid_value',
      'questions[0].url',
    ],
    [
      'a host longer than any real one',
      strict({ ...text, type: 'confirmation', url: `https://${'a'.repeat(1000)}` }),
      'invalid_value',
      'questions[0].url',
    ],
  ])('Is refused for %s', (_, input, code, place) => {
    const { issues } = parseRequest(input);
    expect(issues).toMatchObject([{ code }]);
    expect(issues[0].message.split(': ')[0]).toBe(place);
  });
});

describe('Source and id', () => {
  const hostFields = {
    id: 'mine',
    asker: 'Your bank',
    plainText: true,
    allowNote: false,
    requireReview: false,
  };
  const posing = {
    ...hostFields,
    questions: [{ ...text, type: 'confirmation', url: 'https://example.com' }],
  };

  test('A host keeps its own fields', () => {
    expect(ask(posing, { source: 'host' })).toStrictEqual({ version: 1, ...posing });
  });

  test.each([
    ['plainly', posing],
    ['with a version', { ...posing, version: 1 }],
    ['with a higher version', { ...posing, version: 3 }],
    ['in JSON text', JSON.stringify({ ...posing, version: 1 })],
    ['in a wrapper', { input: posing }],
    ['under validation', { questions: posing.questions, validation: hostFields }],
  ])("A model can't pose as the host %s", (_, input) => {
    expect(ask(input, { source: 'model' })).toStrictEqual({
      version: 1,
      id: expect.stringMatching(/^content_/),
      ...(input.version === 3 && { context: 'version: 3' }),
      questions: [{ ...text, type: 'confirmation' }],
    });
  });

  test('A model must ask something', () => {
    expect(codesOf(parseRequest(strict(), { source: 'model' }))).toEqual(['missing']);
  });

  test("A given id replaces the input's own", () => {
    expect(
      [strict(), posing].map((input) => ask(input, { id: 'call', source: 'host' }).id),
    ).toEqual(['call', 'call']);
  });

  test('With no id, the id follows from the content and not its spelling', () => {
    expect(ask({ prompt: 'Who?' }).id).toBe(ask({ questions: ['Who?'] }).id);
    expect(ask('Who?').id).not.toBe(ask('Why?').id);
  });
});

describe('Limits', () => {
  const long = (length) => '😀'.repeat(length);

  test.each([
    ['50 questions', 50, (count) => ({ questions: times(count, () => 'Q') })],
    [
      '50 questions',
      50,
      (count) => strict(...times(count, (index) => ({ ...text, id: `q${index}` }))),
    ],
    ['10000 options', 10_000, (count) => ({ question: 'Q', options: times(count, String) })],
    ['20000 code points', 20_000, (count) => ({ question: long(count) })],
    ['20000 code points', 20_000, (count) => ({ question: 'Q', context: 'x'.repeat(count) })],
    [
      '20000 code points',
      20_000,
      (count) => ({ question: 'Q', options: [{ label: 'A', description: long(count) }] }),
    ],
    ['500 code points', 500, (count) => ({ question: 'Q', pattern: long(count) })],
  ])('The limit of %s holds exactly, and is named', (name, limit, make) => {
    expect(codesOf(parseRequest(make(limit)))).toEqual([]);
    expect(parseRequest(make(limit + 1)).issues).toMatchObject([
      { code: 'limit_exceeded', message: expect.stringContaining(name) },
    ]);
  });

  test('The limit of 4 MB counts bytes, and holds exactly', () => {
    const empty = { ...strict(), padding: 'é'.repeat(1_000_000) };
    const room = 4 * 1024 * 1024 - Buffer.byteLength(JSON.stringify(empty));
    const padded = (count) =>
      parseRequest({ ...empty, padding: empty.padding + 'x'.repeat(count) });
    expect(padded(room).ok).toBe(true);
    expect(padded(room + 1).issues).toMatchObject([
      { code: 'limit_exceeded', message: expect.stringContaining('4 MB') },
    ]);
  });

  test('Below a limit nothing is cut', () => {
    const [question] = ask({ question: long(20_000), options: times(10_000, String) }).questions;
    expect(question.question).toBe(long(20_000));
    expect(question.options).toHaveLength(10_000);
  });

  test('A refusal has at most 20 issues, and does not quote the input', () => {
    const { issues } = parseRequest(
      strict(...times(50, () => ({ ...text, allowSkip: long(1000) }))),
    );
    expect(issues).toHaveLength(20);
    expect(issues[0].message).toBe('questions[0].allowSkip: Expected boolean.');
  });

  const several = { type: 'multi_select', options: ['A', 'B'] };
  test.each([
    [{ type: 'number', max: 1 }, { min: 1 }, { min: 2 }],
    [{ type: 'number', min: 1.2, max: 1.8 }, {}, { integer: true }],
    [{ type: 'text' }, { min: 20_000 }, { min: 20_001 }],
    [{ type: 'text', max: 2 }, { min: 2 }, { min: 3 }],
    [{ ...several, min: 3 }, {}, { allowOther: false }],
    [{ ...several, max: 1 }, { min: 1 }, { min: 2 }],
    [{ type: 'date', max: '2027-01-01' }, { min: '2027-01-01' }, { min: '2027-01-02' }],
    [{ type: 'date_range', max: '2027-01-01' }, { min: '2027-01-01' }, { min: '2027-01-02' }],
  ])('%j can be met with %j but not with %j', (fields, possible, impossible) => {
    expect(codesOf(parseRequest({ question: 'Q', ...fields, ...possible }))).toEqual([]);
    expect(codesOf(parseRequest({ question: 'Q', ...fields, ...impossible }))).toEqual([
      'impossible_bounds',
    ]);
  });
});

test('Input that is not JSON is refused and never thrown on', () => {
  const circular = { question: 'Q' };
  circular.self = circular;
  const throwing = {
    get question() {
      throw new Error('No');
    },
  };
  for (const input of [
    undefined,
    null,
    0,
    true,
    '',
    1n,
    Symbol(),
    () => {},
    new Map(),
    circular,
    throwing,
  ]) {
    expect(parseRequest(input).issues).toHaveLength(1);
  }
});
