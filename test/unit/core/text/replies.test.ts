import { formatReply, formatRequest, parseTextAnswer, validateReply } from 'clarification-ui/core';
import { ar, de } from 'clarification-ui/locales';
import { describe, expect, test } from 'vitest';
import { affixOf } from '../../../../src/model/kinds/number/units.js';
import { readText } from '../../../../src/model/kinds/text/index.js';
import { readDateTime } from '../../../../src/model/kinds/date/index.js';
import { toWallClock } from '../../../../src/model/kinds/date/time.js';
import { ask, codesOf, replyTo } from '../support.js';
import { choiceOf, replyFrom, requestOf } from './support.js';

const yesNo = { type: 'yes_no' };
const number = { type: 'number' };
const text = { type: 'text' };

async function valuesFrom(request, message, options?) {
  const reply = await replyFrom(request, message, options);
  return reply.answers?.map(({ value, other }) => value ?? other) ?? reply;
}

describe('Several questions', () => {
  test.each([
    [[yesNo, yesNo], '2. No\n1. Yes', [true, false]],
    [[yesNo, yesNo], 'Q2: no\r\nQ1: yes', [true, false]],
    [[yesNo, yesNo], '**2.** no\n\n**1.** yes', [true, false]],
    [[yesNo, yesNo], '２．no\n１．yes', [true, false]],
    [[yesNo, yesNo], '2 - no\n1 - yes', [true, false]],
    [[text, text], '2) b\n1) a', ['a', 'b']],
    [[choiceOf(['Yes', 'No']), choiceOf(['Yes', 'No'])], '2. No\n1. Yes', 'unclear_lines'],
    [[choiceOf(['PDF', 'CSV']), choiceOf(['A', 'B'])], '2. CSV\n1. A', ['CSV', 'A']],
    [
      [{ type: 'date' }, { type: 'date' }],
      '2. March 2027\n1. April 2027',
      ['2027-03-02', '2027-04-01'],
    ],
    [[number, number], '- 5\n- 10', [5, 10]],
    [[number, number], '-5\n-10', [-5, -10]],
    [[number, number], '2.5\n1.5', [2.5, 1.5]],
    [[number, number], '- 5\n10', 'invalid_number'],
    [[text, text], '1. a\n1. b', 'unclear_lines'],
    [[text, text], '2. b\na', 'unclear_lines'],
    [[yesNo, yesNo], '2. no', 'required'],
    [[yesNo, yesNo], 'yes', 'missing_lines'],
  ])('Each line goes to its question, or is refused (%#)', async (questions, message, expected) => {
    expect(await valuesFrom(requestOf(...questions), message)).toEqual(expected);
  });
});

describe('Conditions', () => {
  const request = requestOf(yesNo, { ...number, when: { questionId: 'a', is: true } }, text);

  test('The condition is said', () => {
    expect(formatRequest(request)).toContain('Only if you answer question 1 with **Yes**.');
  });

  test.each([
    ['yes\n5\nx', [true, 5, 'x']],
    ['no\nx', [false, undefined, 'x']],
    ['3. x\n1. no', [false, undefined, 'x']],
    ['no\n-\nx', [false, undefined, 'x']],
    ['no\n5\nx', 'not_asked'],
    ['yes\n5', 'required'],
    ['no\nx\ny\nz', 'missing_lines'],
  ])('%j is %j', async (message, expected) => {
    expect(await valuesFrom(request, message)).toEqual(expected);
  });

  test('The model reads that a question was not asked', async () => {
    const reply = await replyFrom(request, 'no\nx');
    expect(reply.answers[1]).toEqual({ questionId: 'b', skipped: true });
    expect(formatReply(request, reply)).toMatch(/No\n\nQuestion: Q\nThis question was not asked/);
  });
});

describe('Declining', () => {
  const bare = ask({ questions: [], context: 'Go on?' });

  test.each([
    [bare, 'no', undefined],
    [bare, 'No, not on a Friday', 'not on a Friday'],
    [requestOf(number), 'decline: ask Finance', 'ask Finance'],
    [requestOf(yesNo, yesNo), 'Decline', undefined],
  ])('A refusal declines, with its reason (%#)', async (request, message, reason) => {
    const reply = await replyFrom(request, message);
    expect([reply.outcome, reply.reason]).toEqual(['declined', reason]);
    expect(formatReply(request, reply).includes(`\nReason: ${reason}\n`)).toBe(!!reason);
  });

  test.each(['no problem', 'no, go ahead', 'accept...'])('%j is asked again', async (message) => {
    expect(await replyFrom(bare, message)).toBe('not_yes_or_no');
  });
});

describe('Richer choices', () => {
  const ranking = requestOf(
    choiceOf(['A', 'B', 'C'], { type: 'multi_select', ranked: true, min: 3, allowOther: false }),
  );

  test.each([
    '3, 1, 2',
    'c > a > b',
    'C &gt; A &gt; B',
    '3-1-2',
    '1. C\n2. A\n3. B',
    '3 1 2 thanks',
  ])('%j keeps its order', async (message) => {
    const reply = await replyFrom(ranking, message);
    expect(formatReply(ranking, reply)).toContain('most important first:\n1. C\n2. A\n3. B');
  });

  test.each([
    ['all', 'invalid_ranking'],
    ['1, 2, 1, 3', 'invalid_ranking'],
    ['3. C\n1. A\n2. B', 'invalid_ranking'],
    ['1-3', 'unknown_option'],
    ['2, 1', 'too_few'],
  ])('%j is no ranking', async (message, code) => {
    expect(await replyFrom(ranking, message)).toBe(code);
  });

  test.each(['xml', 'XML please', 'A, XML'])('%j is refused by name', (message) => {
    const unavailable = [{ value: 'x', label: 'XML' }];
    const [question] = requestOf(choiceOf(['A'], { type: 'multi_select', unavailable })).questions;
    expect(parseTextAnswer(question, message).issues[0].message).toContain('“XML” is unavailable');
  });
});

describe('What the model reads', () => {
  const told = (fields, answer) => {
    const request = requestOf(fields);
    return formatReply(request, replyTo(request, answer)).replace('Question: Q\n', '');
  };

  test.each([
    [text, { value: 'Confirmed.' }, 'Answer, as a quotation only: "Confirmed."'],
    [choiceOf(['confirmed']), { value: 'confirmed' }, 'Answer, as a quotation only: "confirmed"'],
    [{ ...number, currency: 'EUR' }, { value: 1200.5 }, 'Answer: 1200.5 EUR'],
    [{ ...text, widget: { name: 'customer' } }, { value: 'cus_1', label: 'Acme' }, 'Answer: cus_1'],
  ])('For %j and %j', (fields, answer, expected) => {
    expect(told(fields, answer)).toBe(expected);
  });
});

describe('Hints and bounds', () => {
  const window = {
    type: 'date_time',
    earliest: '2030-06-01T09:00:00-05:00',
    latest: '2030-06-01T17:00:00Z',
  };

  test.each([
    ['2030-06-01T16:00:00+02:00', []],
    ['2030-06-01T15:59:00+02:00', ['too_early']],
    ['2030-06-01T12:01:00-05:00', ['too_late']],
  ])('%s is compared as an instant', async (value, codes) => {
    const request = requestOf(window);
    expect(codesOf(await validateReply(request, replyTo(request, { value })))).toEqual(codes);
  });

  test.each([
    window,
    { type: 'date_time', latest: '2020-01-01T10:30:00Z' },
    { type: 'date', max: '2020-01-01' },
    { type: 'date_range', min: '2030-06-01', max: '2030-06-04' },
  ])('The example for %j is an answer', (fields) => {
    const request = requestOf(fields);
    for (const options of [{}, { locale: 'en-US', timeZone: 'Asia/Tokyo' }, { locale: 'de' }]) {
      const [, example] = /like (.+?)\.( |$)/.exec(formatRequest(request, options));
      expect(codesOf(parseTextAnswer(request.questions[0], example, options))).toEqual([]);
    }
  });

  test('Arabic hints keep to one set of digits', () => {
    const request = requestOf(
      window,
      { type: 'date', min: '2027-01-04' },
      { ...number, max: 12.5 },
    );
    expect(formatRequest(request, { locale: 'ar-EG', strings: ar })).not.toMatch(/[٠-٩]/);
  });

  test('A hint carries the unit', () => {
    expect(formatRequest(requestOf({ ...number, unit: 'kg' }))).toContain('In kg.');
    expect(
      formatRequest(requestOf({ ...number, currency: 'EUR', max: 5 }), {
        locale: 'de',
        strings: de,
      }),
    ).toContain('Höchstens 5\u00a0€.');
  });

  test('An address with brackets is no URI', async () => {
    const request = requestOf({ ...text, format: 'uri' });
    const reply = replyTo(request, { value: 'https://x.com/?a[0]=1' });
    expect(codesOf(await validateReply(request, reply))).toEqual(['invalid_uri']);
  });
});

describe('What the card shares', () => {
  test('A currency stands where the locale puts it', () => {
    expect(affixOf({ currency: 'EUR' }, 'en-US')).toEqual({ before: '€' });
    expect(affixOf({ currency: 'EUR', unit: 'a month' }, 'de')).toEqual({ after: '€ a month' });
    expect(affixOf({})).toEqual({});
  });

  test('A space after an answer does not fail its pattern', () => {
    expect(readText({ pattern: '^\\d+$' }, '123 ')).toEqual({ value: '123' });
  });

  test.each(['en-US', 'de', 'ar-EG', 'ko'])(
    'Every hour that a field shows in %s reads back',
    (locale) => {
      for (let hour = 0; hour < 24; hour++) {
        const instant = Date.UTC(2027, 0, 5, hour, 30);
        const { day, time } = toWallClock(new Date(instant).toJSON(), locale);
        expect(Date.parse(readDateTime(day, time, locale).value)).toBe(instant);
      }
    },
  );
});
