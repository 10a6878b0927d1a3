import { formatReply, formatRequest, parseTextAnswer, validateReply } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ask, askOne, codesOf, replyTo } from '../support.js';
import { read } from '../text/support.js';
import { day, locale, textOf, timeout } from './support.js';

const words = [
  '1',
  '2',
  '0',
  '12',
  '٣',
  '５',
  '²',
  ',',
  '.',
  ' ',
  '-',
  '/',
  ':',
  '\n',
  ' and ',
  ' to ',
  'yes',
  'no',
  'skip',
  'none',
  'all',
  '1-2',
  '…',
  'a',
  'B',
  '*',
  '2027-03-01',
  '03/04/2027',
  'March',
  ' 14:30',
  'pm',
  '+01:00',
  'x@example.com',
  'https://',
];
const typed = textOf(...words);
const labels = fc.array(
  typed.filter((label) => /[\p{L}\p{N}]/u.test(label)),
  { minLength: 1, maxLength: 5 },
);
const fields = fc.oneof(
  fc.record({
    options: labels,
    multiSelect: fc.boolean(),
    allowOther: fc.boolean(),
    allowSkip: fc.boolean(),
  }),
  fc.record({
    type: fc.constantFrom(
      'text',
      'email',
      'url',
      'number',
      'integer',
      'date',
      'date_range',
      'date_time',
      'yes_no',
      'confirmation',
    ),
    allowSkip: fc.boolean(),
  }),
);
const timeZone = fc.constantFrom(
  'America/Los_Angeles',
  'Europe/Berlin',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
  'America/Santiago',
);
const channel = fc.record({ locale, timeZone }, { requiredKeys: [] });
const spell = (value, language, options) =>
  new Date(value).toLocaleDateString(language, {
    timeZone: 'UTC',
    calendar: 'gregory',
    ...options,
  });

describe('Typed answers', { timeout }, () => {
  test('Whatever parseTextAnswer accepts, validateReply accepts', async () => {
    await fc.assert(
      fc.asyncProperty(fields, typed, channel, async (given, text, options) => {
        const request = ask({ question: 'Q', ...given });
        const { ok, answer } = parseTextAnswer(request.questions[0], text, options);
        fc.pre(ok);
        const reply = {
          ...replyTo(request, answer),
          outcome: answer.skipped ? 'skipped' : 'answered',
        };
        expect(await validateReply(request, reply)).toEqual({ ok, reply });
        expect(formatReply(request, reply)).not.toContain('undefined');
      }),
    );
  });

  test('Any text gets an answer or one worded issue', () => {
    fc.assert(
      fc.property(
        fields,
        fc.oneof(typed, fc.string({ unit: 'binary' })),
        channel,
        (given, text, options) => {
          const request = ask({ question: 'Q', ...given });
          const result = parseTextAnswer(request.questions[0], text, options);
          expect(codesOf(result)).toHaveLength(result.ok ? 0 : 1);
          expect(
            `${result.issues?.[0].message ?? ''}${formatRequest(request, options)}`,
          ).not.toMatch(/undefined|NaN/);
        },
      ),
    );
  });

  test('A label typed as it stands picks its own option', () => {
    const distinct = labels.map((list) => [...new Set(list.map((label) => label.trim()))]);
    fc.assert(
      fc.property(distinct, fc.nat(), (options, pick) => {
        const question = askOne({ options });
        const { label, value } = question.options[pick % options.length];
        expect(parseTextAnswer(question, label).answer?.value).toBe(value);
      }),
    );
  });

  test('No text with a "no" in it is consent', () => {
    const denial = fc.constantFrom(' no ', ' not ', " don't ", '?');
    const around = textOf('yes', 'confirm', 'ok', ' ', ',', '.');
    fc.assert(
      fc.property(
        around,
        denial,
        around,
        fc.constantFrom('yes_no', 'confirmation'),
        (before, no, after, type) => {
          expect(read({ type }, before + no + after).value).not.toBe(true);
        },
      ),
    );
  });

  test('A number in the spelling of a locale reads back as itself', () => {
    const number = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer(),
      fc.integer({ min: -1e7, max: 1e7 }).map((value) => value / 1000),
    );
    fc.assert(
      fc.property(number, locale, fc.boolean(), (value, language, useGrouping) => {
        const text = value.toLocaleString(language, { maximumSignificantDigits: 21, useGrouping });
        expect(read({ type: 'number' }, text, { locale: language })).toEqual({ value: value + 0 });
      }),
    );
  });

  test('With no locale, a number is read rightly or refused', () => {
    fc.assert(
      fc.property(
        fc.integer(),
        fc.constantFrom(1, 10, 1000),
        locale,
        (whole, divisor, language) => {
          const value = whole / divisor;
          expect([{ value }, 'ambiguous_number']).toContainEqual(
            read({ type: 'number' }, value.toLocaleString(language)),
          );
        },
      ),
    );
  });

  test('A day in the digits of a locale reads back as itself, alone and in a range', () => {
    fc.assert(
      fc.property(day, day, locale, (one, another, language) => {
        const [start, end] = [one, another].sort((a, b) => a.localeCompare(b));
        const options = { locale: language };
        expect(read({ type: 'date' }, spell(start, language), options)).toEqual({ value: start });
        expect(
          read(
            { type: 'date_range' },
            `${spell(start, language)} – ${spell(end, language)}`,
            options,
          ),
        ).toEqual({ value: { start, end } });
      }),
    );
  });

  test("A day with its month's name is read rightly or refused", () => {
    fc.assert(
      fc.property(day, locale, fc.constantFrom('long', 'short'), (value, language, month) => {
        const text = spell(value, language, { day: 'numeric', month, year: 'numeric' });
        expect([{ value }, 'invalid_date']).toContainEqual(
          read({ type: 'date' }, text, { locale: language }),
        );
      }),
    );
  });

  test("A time on a zone's clock reads back as that time there", () => {
    const instant = fc.date({
      min: new Date('2000-01-01'),
      max: new Date('2040-01-01'),
      noInvalidDate: true,
    });
    fc.assert(
      fc.property(instant, timeZone, (date, zone) => {
        const onClock = (moment) => new Date(moment).toLocaleString('sv', { timeZone: zone });
        const { value } = read({ type: 'date_time' }, onClock(date), { timeZone: zone });
        expect(onClock(value)).toBe(onClock(date));
      }),
    );
  });
});
