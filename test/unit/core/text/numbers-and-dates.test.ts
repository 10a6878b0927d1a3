import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { read, refusalOf } from './support.js';

// West of Greenwich, a day that passes through a Date comes out a day early.
beforeAll(() => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
});
afterAll(() => {
  vi.unstubAllEnvs();
});

test('These tests run in Los Angeles', () => {
  expect(new Date('2027-03-01').getDate()).toBe(28);
});

describe('Numbers', () => {
  const number = { type: 'number' };

  test.each([
    [undefined, ' 42. ', 42],
    [undefined, '−7', -7],
    [undefined, '-0', 0],
    [undefined, '.5', 0.5],
    [undefined, '...5', 5],
    [undefined, '1,5', 1.5],
    [undefined, '0,125', 0.125],
    [undefined, '1,234,567', 1_234_567],
    [undefined, '1.234,5', 1234.5],
    [undefined, '１２．５', 12.5],
    [undefined, '1000000000000000000000', 1e21],
    ['en-US', '1,234', 1234],
    ['en-IN', '12,34,567.5', 1_234_567.5],
    ['de', '1.234', 1234],
    ['de', '1,234', 1.234],
    ['de-CH', '1’234.5', 1234.5],
    ['fr', '1\u202f234,5', 1234.5],
    ['fr', '1,234', 1.234],
    ['fr', '1.5', 1.5],
    ['pt_BR', '1.234,5', 1234.5],
    ['ar-EG', '١٬٢٣٤٫٥', 1234.5],
    ['fa', '۱۲', 12],
  ])('In %s, %j is %d', (locale, text, value) => {
    expect(read(number, text, { locale })).toEqual({ value });
  });

  test.each([
    '1,5',
    '1 2',
    '12,34',
    '1.2.3',
    '10²',
    '1½',
    '5k',
    '1e3',
    '0x10',
    '3-4',
    '-',
    'Infinity',
    '9007199254740993',
  ])('%j is not misread as a number', (text) => {
    expect(read(number, text, { locale: 'en-US' })).toBe('invalid_number');
  });

  test.each([[undefined], ['xx'], ['not a locale']])(
    'With the locale %j, 1,234 is ambiguous and says why',
    (locale) => {
      expect(refusalOf(number, '1,234', { locale })).toContain('could mean 1234 or 1.234');
    },
  );

  test('Bounds are worded in the locale', () => {
    expect(refusalOf({ ...number, max: 1000.5 }, '2000', { locale: 'de' })).toBe(
      'Enter 1.000,5 or less.',
    );
    expect(read({ type: 'integer' }, '2.5')).toBe('not_integer');
  });
});

describe('Days', () => {
  const date = { type: 'date' };

  test.each([
    [undefined, '2027-03-01'],
    [undefined, '2027/3/1.'],
    [undefined, 'March 1st, 2027'],
    [undefined, '1st of MAR 2027'],
    [undefined, '２０２７年３月１日'],
    ['en-US', '3/1/2027'],
    ['en-GB', '01/03/2027'],
    ['en-GB', '2027-03-01'],
    ['en-US', '1 March 2027'],
    ['de', '1. März 2027'],
    ['de', '1.3.2027'],
    ['de', '1 March 2027'],
    ['fr', '1er mars 2027'],
    ['es', '1 de marzo de 2027'],
    ['ru', '1 марта 2027 г.'],
    ['pl', '1 marca 2027'],
    ['ko', '2027년 3월 1일'],
    ['ar-EG', '١\u200f/٣\u200f/٢٠٢٧'],
  ])('In %s, %j is 1 March', (locale, text) => {
    expect(read(date, text, { locale })).toEqual({ value: '2027-03-01' });
  });

  test('With no locale, only a date with two readings is ambiguous', () => {
    expect(refusalOf(date, '03/04/2027')).toContain('could mean March 4, 2027 or April 3, 2027');
    expect(read(date, '13/04/2027')).toEqual({ value: '2027-04-13' });
    expect(read(date, '04/04/2027')).toEqual({ value: '2027-04-04' });
  });

  test.each([
    '2027-02-29',
    '30 Feb 2028',
    '13/04/2027',
    '3/4/27',
    'March 1',
    '1 Ju 2027',
    'tomorrow',
    'not 2027-03-01',
  ])('%j is not misread as a day', (text) => {
    expect(read(date, text, { locale: 'en-US' })).toBe('invalid_date');
  });

  test('A bound is named as the day it is', () => {
    expect(refusalOf({ ...date, min: '2027-03-01' }, '2027-02-28')).toBe(
      'Enter a date on or after March 1, 2027.',
    );
  });
});

describe('Ranges', () => {
  const range = { type: 'date_range' };

  test.each([
    [undefined, '2027-03-01 to 2027-03-05'],
    [undefined, '2027-03-01/2027-03-05'],
    [undefined, 'Between March 1, 2027 and March 5, 2027.'],
    ['de', '1.3.2027–5.3.2027'],
    ['en-US', 'from 3/1/2027 - 3/5/2027'],
    ['ja', '2027年3月1日〜2027年3月5日'],
  ])('In %s, %j is 1 to 5 March', (locale, text) => {
    expect(read(range, text, { locale })).toEqual({
      value: { start: '2027-03-01', end: '2027-03-05' },
    });
  });

  test.each([
    ['2027-03-05 to 2027-03-01', 'reversed_range'],
    ['2027-03-01', 'invalid_range'],
    ['2027-03-01 or 2027-03-05', 'invalid_range'],
    ['2027-02-30 to 2027-03-05', 'invalid_range'],
    ['1/3/2027 to 25/3/2027', 'ambiguous_date'],
  ])('%j is refused as %s', (text, code) => {
    expect(read(range, text)).toBe(code);
  });
});

describe('Dates with a time', () => {
  const dateTime = { type: 'date_time' };
  const losAngeles = { timeZone: 'America/Los_Angeles' };

  test.each([
    ['2027-03-01t14:30:15z', {}, '2027-03-01T14:30:15Z'],
    ['2027-03-01T14:30-05:00', {}, '2027-03-01T14:30:00-05:00'],
    ['2027-03-01 14:30:00-05', {}, '2027-03-01T14:30:00-05:00'],
    ['2027-03-01 14:30 UTC+5:30', losAngeles, '2027-03-01T14:30:00+05:30'],
    ['March 1, 2027 at 2:30 P.M.', losAngeles, '2027-03-01T14:30:00-08:00'],
    ['2027-07-01 12am', losAngeles, '2027-07-01T00:00:00-07:00'],
    ['1/3/2027 14h30', { locale: 'fr', timeZone: 'Europe/Paris' }, '2027-03-01T14:30:00+01:00'],
    ['2027-03-14 01:59', losAngeles, '2027-03-14T01:59:00-08:00'],
    ['2027-03-14 03:00', losAngeles, '2027-03-14T03:00:00-07:00'],
    ['2027-11-07 01:30', losAngeles, '2027-11-07T01:30:00-07:00'],
  ])('%j with %j is %s', (text, options, value) => {
    expect(read(dateTime, text, options)).toEqual({ value });
  });

  test.each([
    ['2027-03-14 02:30', losAngeles, 'skipped_time'],
    ['2027-10-03 02:15', { timeZone: 'Australia/Lord_Howe' }, 'skipped_time'],
    ['2027-03-01 14:30', {}, 'missing_offset'],
    ['2027-03-01 14:30', { timeZone: 'Nowhere/Land' }, 'missing_offset'],
    ['2027-03-01 9:00-10:00', losAngeles, 'invalid_time'],
    ['2027-03-01 9am–11', losAngeles, 'invalid_time'],
    ['2027-03-01 14:30 -15:30', losAngeles, 'invalid_time'],
    ['2027-03-01 14:30 EST', losAngeles, 'invalid_time'],
    ['2027-03-01 3', losAngeles, 'invalid_time'],
    ['2027-03-01 24:00', losAngeles, 'invalid_time'],
    ['03/04/2027 14:30', losAngeles, 'ambiguous_date'],
  ])('%j with %j is refused as %s', (text, options, code) => {
    expect(read(dateTime, text, options)).toBe(code);
  });
});

test('the two readings of a number are spelled as the person would type them', () => {
  const euros = { type: 'number', currency: 'EUR' };
  expect(refusalOf(euros, '1,859', { locale: 'de-DE' })).toMatch(/1,859 or 1859|1859 or 1,859/);
});
