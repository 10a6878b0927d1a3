import { getAnswer, parseEvent, parseRequest, validateReply } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { ask, askOne, codesOf, HOST, MODEL, replyTo } from './support.js';

const options = ['A', 'B'];
const option = (value) => ({ value, label: value });
const strict = (...questions) => ({
  version: 1,
  id: 'r',
  questions: questions.map((fields, index) => ({ id: `q${index + 1}`, question: 'Q', ...fields })),
});
const at = '2027-01-31T14:30:00Z';

describe('Short input', () => {
  test.each([
    [
      { options: [{ label: 'A', preview: '# a\\n\\nB', group: 'G' }] },
      { options: [{ preview: '# a\\n\\nB', group: 'G' }] },
    ],
    [
      {
        options: [
          { label: 'A', disabled: true },
          { label: 'B', disabled: false },
        ],
      },
      { options: [option('B')], unavailable: [option('A')] },
    ],
    [
      { options: ['B'], unavailable: ['A'] },
      { options: [option('B')], unavailable: [option('A')] },
    ],
    [
      { options, ranked: true },
      { type: 'ranking', min: 2, allowOther: false },
    ],
    [
      { options: [...options, { label: 'C', disabled: true }], type: 'ranking' },
      { type: 'ranking', min: 2 },
    ],
    [
      { type: 'number', unit: 'kg', currency: 'eur' },
      { unit: 'kg', currency: 'EUR' },
    ],
    [
      { type: 'date_time', min: '2027-01-31T14:30Z', max: at },
      { earliest: at, latest: at },
    ],
    [
      { widget: { name: 'map', props: { zoom: null } } },
      { widget: { name: 'map', props: { zoom: null } } },
    ],
  ])('Reads %j, and parsing again changes nothing', (fields, expected) => {
    const request = ask({ question: 'Q', ...fields }, HOST);
    expect(request.questions[0]).toMatchObject(expected);
    expect(JSON.stringify(ask(request))).toBe(JSON.stringify(request));
  });

  test("A model's default that names a disabled option is dropped", () => {
    const fields = { options: [{ label: 'A', disabled: true }, 'B'], default: 'A' };
    expect(askOne(fields, MODEL)).not.toHaveProperty('defaultValue');
  });

  test('A ranking with a `max` gets no `min`', () => {
    expect(askOne({ options, ranked: true, max: 1 })).not.toHaveProperty('min');
  });

  test.each([
    [{}, { when: 'before the deploy of it all' }],
    [{ type: 'number' }, { currency: '$' }],
    [{ type: 'number' }, { unit: { name: 'kg' } }],
    [{ type: 'date_time' }, { min: 'tomorrow' }],
    [{ type: 'date_time' }, { latest: 5 }],
    [{ options }, { ranked: 'by price' }],
    [{ options }, { unavailable: 'none' }],
    [{ options }, { approval: 'later' }],
  ])('On %j, the misshapen %j is shown as text', (fields, extra) => {
    const [key] = Object.keys(extra);
    const { request, repairs } = parseRequest({ question: 'Q', ...fields, ...extra }, HOST);
    const description = expect.stringContaining(`${key}: `);
    expect(request.questions).toEqual([{ ...askOne(fields), description }]);
    expect(repairs).toContainEqual(expect.objectContaining({ code: 'shown', path: [key] }));
  });

  test.each([{ when: { questionId: '', is: [] } }, { widget: 'slider' }])(
    '%j is dropped and listed',
    (extra) => {
      const { request, repairs } = parseRequest({ question: 'Q', ...extra }, HOST);
      expect(request).toEqual(ask({ question: 'Q' }));
      expect(repairs).toMatchObject([{ code: 'dropped', path: Object.keys(extra) }]);
    },
  );

  test('A model sets no widget, and its approval is refused', () => {
    const fromModel = (input) => parseRequest(input, { source: 'model' });
    expect(fromModel({ question: 'Q', widget: { name: 'map' } })).toMatchObject({
      request: { questions: [expect.not.objectContaining({ widget: expect.anything() })] },
      repairs: [{ code: 'dropped', path: ['widget'] }],
    });
    const approval = { details: [], choices: [{ id: 'A', effect: 'deny' }] };
    for (const input of [
      { question: 'Q', approval },
      [{ question: 'Q', approval }],
      { questions: ['Q'], approval },
    ]) {
      expect(codesOf(fromModel(input))).toEqual(['hosts_only']);
    }
  });

  test('Every new field but `preview` and `group` is part of the content id', () => {
    const idOf = (fields) =>
      ask(
        [
          { question: 'P', options },
          { question: 'Q', ...fields },
        ],
        HOST,
      ).id;
    const withOption = (extra) => ({ options: ['A', { label: 'B', ...extra }] });
    expect(idOf(withOption({ preview: 'p', group: 'g' }))).toBe(idOf(withOption({})));
    const ids = [
      withOption({}),
      withOption({ disabled: true }),
      { options: ['A'] },
      ...[{}, { ranked: true }].map((each) => ({
        options,
        multiple: true,
        custom: false,
        min: 2,
        ...each,
      })),
      ...[{}, { unit: 'kg' }, { currency: 'EUR' }].map((each) => ({ type: 'number', ...each })),
      ...[{}, { min: at }, { max: at }].map((each) => ({ type: 'date_time', ...each })),
      ...options.map((is) => ({ when: { questionId: 'q1', is } })),
      ...options.map((group) => ({ widget: { name: 'w', props: { options: [{ group }] } } })),
    ].map(idOf);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

test.each([
  { secret: true },
  { isSecret: 'true' },
  { type: 'password' },
  { format: 'password' },
  { input_type: 'Password' },
])('A question marked %j is refused as a secret', (mark) => {
  for (const input of [
    { question: 'Q', ...mark },
    [{ question: 'Q', ...mark }],
    strict({ type: 'text', ...mark }),
  ]) {
    expect(parseRequest(input).issues[0]).toMatchObject({
      code: 'secret_not_allowed',
      message: expect.stringContaining('secret'),
    });
  }
});

test.each([
  [{ question: 'Q', options: [{ label: 'A', disabled: true }] }, 'missing'],
  [
    strict({ type: 'single_select', options: [option('A')], unavailable: [option('A')] }),
    'duplicate',
  ],
  [
    { question: 'Q', type: 'date_time', min: at, max: '2027-01-31T15:00:00+01:00' },
    'impossible_bounds',
  ],
  [strict({ type: 'number', currency: '$' }), 'invalid_value'],
])('%j is refused as %s', (input, code) => {
  expect(codesOf(parseRequest(input))).toEqual([code]);
});

describe('Conditions', () => {
  const after = (first, when) => [
    { id: 'a', question: 'A', ...first },
    { id: 'b', question: 'B', when },
    { id: 'c', question: 'C' },
  ];

  test.each([
    [{ options: { x: 'Ex' } }, 'Ex', 'x'],
    [{ options: [1, 2], multiple: true, min: 2 }, [2], ['2']],
    [{ type: 'yes_no' }, 'yes', true],
    [{ type: 'confirmation' }, false, false],
    [{ type: 'text' }, 'none', 'none'],
  ])('After %j, `is: %j` means %j', (first, is, expected) => {
    expect(ask(after(first, { question_id: 'a', is })).questions[1].when).toEqual({
      questionId: 'a',
      is: expected,
    });
  });

  test.each([
    [{}, 'b', 'x'],
    [{}, 'c', 'x'],
    [{}, 'nowhere', 'x'],
    [{ options }, 'a', 'C'],
    [{ options }, 'a', ['A', 'C']],
    [{ options: ['A', { label: 'B', disabled: true }] }, 'a', 'B'],
    [{ type: 'yes_no' }, 'a', 'maybe'],
    [{ type: 'number' }, 'a', '5'],
  ])('After %j, a condition that %s is %j is refused', (first, questionId, is) => {
    expect(codesOf(parseRequest(after(first, { questionId, is })))).toEqual(['invalid_condition']);
  });

  const request = ask([
    { id: 'a', question: 'A', type: 'yes_no', allowSkip: true },
    { id: 'b', question: 'B', options, when: { questionId: 'a', is: true } },
    { id: 'c', question: 'C', when: { questionId: 'b', is: 'A' } },
  ]);
  const skipped = { skipped: true };

  test.each([
    ['skips', [skipped, skipped]],
    ["an old card's answers", [{ value: 'A', note: 'Only if' }, { value: 'x' }]],
    ['nothing', []],
  ])('Questions that were not asked are skipped, given %s', async (_, rest) => {
    const { reply } = await validateReply(request, replyTo(request, { value: false }, ...rest));
    expect(reply).toStrictEqual(replyTo(request, { value: false }, skipped, skipped));
  });

  test('A reply whose only answers were not asked for is a skip', async () => {
    const { reply } = await validateReply(
      request,
      replyTo(request, skipped, { value: 'A' }, { value: 'x' }),
    );
    expect(reply).toEqual({ ...replyTo(request, skipped, skipped, skipped), outcome: 'skipped' });
  });

  test('A question that was asked needs its answer', async () => {
    const reply = replyTo(request, { value: true }, skipped, skipped);
    expect(codesOf(await validateReply(request, reply))).toEqual(['skip_not_allowed']);
  });
});

describe('Null is absent, and defaults apply', () => {
  test('In a request', () => {
    const question = {
      type: 'multi_select',
      header: null,
      min: null,
      ranked: false,
      allowSkip: null,
    };
    const input = {
      ...strict({ ...question, options: [{ ...option('A'), description: null }] }),
      context: null,
    };
    expect(ask(input)).toStrictEqual(
      strict({ type: 'multi_select', allowSkip: false, options: [option('A')], allowOther: true }),
    );
  });

  test('In a reply and its event', async () => {
    const request = ask(strict({ type: 'text' }));
    const nulls = { other: null, note: null, skipped: null, label: null };
    const reply = replyTo(request, { value: 'x' });
    const input = { ...replyTo(request, { value: 'x', ...nulls }), message: null, reason: null };
    expect(await validateReply(request, input)).toStrictEqual({ ok: true, reply });
    const event = { id: 'r:resolved', at, type: 'clarification_resolved', request: null };
    expect(parseEvent({ ...event, reply: input }).event.reply).toStrictEqual(reply);
  });
});

test('An answer is never given as a type that it does not have', () => {
  const reply = replyTo(ask('Q'), { value: '12' });
  expect(getAnswer(reply, { id: 'q1', type: 'text' }).value).toBe('12');
  for (const type of ['number', 'yes_no', 'multi_select', 'date_range']) {
    expect(getAnswer(reply, { id: 'q1', type })).toBeUndefined();
  }
});
