import { validateReply } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findPatternFault, matches } from '../../../src/model/kinds/text/pattern.lazy.js';
import { timeout } from './fuzz/support.js';
import { ask, codesOf, replyTo } from './support.js';

async function judge(fields, answer) {
  const request = ask({ question: 'Q', ...fields });
  return codesOf(await validateReply(request, replyTo(request, answer))).join() || 'valid';
}

const HOST_NAME = String.raw`^(?=.{1,253}\.?$)[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?)*\.?$`;

describe('Patterns', () => {
  test.each([
    ['^\\d{5}(-\\d{4})?$', '12345-6789', '12345\n'],
    ['\\d', 'room 4b', 'room'],
    ['^\\p{L}+$', 'Zoë', 'Zo3'],
    ['^\\u00e9.$', 'é😀', 'e😀'],
    ['^a\\sb$', 'a\u00a0b', 'a_b'],
    ['^\\S+$', 'ab', 'a\u3000b'],
    ['^[\\s-_a]+$', 'a -_', 'b'],
    ['(?<=#)\\d', '#1', '1'],
    ['(?i)^[a-z]+$', 'Yes', 'Y3s'],
    ['^.+$', 'a b', 'a\rb'],
    ['^(?!main$).+$', 'main2', 'main'],
    ['^(?=.*\\d)(?!.*\\s)\\w{3,}$', 'ab1', 'abc'],
    ['^(?!a|b)(?:.|xy)$', 'xy', 'b'],
    ['^[(?=]\\(?=\\\\1$', '(=\\1', '(=1'],
    ['^[a-z]{1,1024}$', 'a'.repeat(1024), 'a'.repeat(1025)],
    ['^x{1001}$', 'x'.repeat(1001), 'x'.repeat(1000)],
    ['^x{1001,}?$', 'x'.repeat(1002), 'x'.repeat(1000)],
    [HOST_NAME, 'api.example.com', 'api-.example.com'],
    [HOST_NAME, 'a.'.repeat(126) + 'a', 'a.'.repeat(127) + 'a'],
    ['^.{1,1000}$', 'a'.repeat(1000), 'a'.repeat(1001)],
  ])('%s is enforced', async (pattern, good, bad) => {
    expect(findPatternFault(pattern)).toBeUndefined();
    expect(await judge({ pattern }, { value: good })).toBe('valid');
    expect(await judge({ pattern }, { value: bad })).toBe('pattern_mismatch');
  });

  test.each(['^(a+)+$', '^(a|a)*$', '^(a|aa)+$', 'a*a*a*a*a*b'])(
    'The slow pattern %s is enforced on the longest answer',
    async (pattern) => {
      expect(await judge({ pattern }, { value: `${'a'.repeat(19_999)}!` })).toBe(
        'pattern_mismatch',
      );
    },
  );

  test.each([
    ['x(?=y)', /lookahead/],
    ['^(?!a)b|a', /lookahead/],
    ['^(?=(?!b)a)', /lookahead/],
    ['^(?!a)?a', /lookahead/],
    ['(x)\\1', /backreference/],
    ['(?<n>x)\\k<n>', /backreference/],
    ['[x', /not a valid/],
    ['^[a-z+$', /not a valid/],
    ['^(?=a', /not a valid/],
    ['^a{2000,1001}', /not a valid/],
    ['x{1000}y{1000}z{1000}', /too large/],
    ['x{99999999999999999999}', /too large/],
    ['(?:x{30}y{30}z{30}){30}', /too large/],
    ['^([a-z\\d-]{1,63}\\.){1,127}[a-z]{2,63}$', /too large/],
    ['(?i)[x-\\u{1e900}]', /too large/],
  ])('%s has its fault named, still opens, and takes no value', async (pattern, fault) => {
    expect(findPatternFault(pattern)).toMatch(fault);
    expect(await judge({ pattern }, { value: 'a' })).toBe('pattern_unchecked');
  });

  test("Padding can't get an answer past a large pattern", async () => {
    const pattern = '^\\d{1,1000}$';
    expect(await judge({ pattern }, { value: 'a'.repeat(1000) })).toBe('pattern_mismatch');
    expect(await judge({ pattern }, { value: 'a'.repeat(20_000) })).toBe('too_long');
  });
});

describe('Beside the native engine', { timeout }, () => {
  const joined = (part, maxLength, separator = '') =>
    fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(separator));
  const atom = fc.constantFrom(...String.raw`a b . \d \s \S \w [ab] [^a] [|(] \| \) 😀`.split(' '));
  const repeat = fc.constantFrom('', '', '', '*', '+', '?', '*?', '{2}', '{0,2}', '{1,}');
  const { choice } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 2 },
      fc.tuple(atom, repeat).map((parts) => parts.join('')),
      fc.constantFrom('$', 'a', 'b'),
      fc.tuple(tie('choice'), repeat).map(([inner, times]) => `(?:${String(inner)})${times}`),
    ),
    choice: joined(joined(tie('term'), 2), 2, '|'),
  }));
  const lookahead = fc
    .tuple(fc.constantFrom('=', '!'), choice)
    .map(([is, inner]) => `(?${is}${inner})`);
  const unit = fc.constantFrom(
    'a',
    'a',
    'b',
    '1',
    ' ',
    '\n',
    '\r',
    '\u2028',
    '\u00a0',
    '|',
    ')',
    '😀',
  );

  test('A pattern gives the same verdict, or has a fault and takes nothing', () => {
    const patterns = fc
      .tuple(fc.constantFrom('^', '^', '^', ''), fc.array(lookahead, { maxLength: 2 }), choice)
      .map((parts) => parts.flat().join(''));
    const texts = fc.array(fc.string({ unit, maxLength: 5 }), { minLength: 5 });
    let lookaheadsEnforced = 0;
    const property = fc.property(patterns, texts, (pattern, given) => {
      const fault = findPatternFault(pattern);
      if (!fault && /\(\?[=!]/.test(pattern)) lookaheadsEnforced++;
      for (const text of given) {
        expect(matches(pattern, text)).toEqual(
          fault ? { code: 'pattern_unchecked' } : new RegExp(pattern, 'u').test(text),
        );
      }
    });
    fc.assert(property, { numRuns: 5 * fc.readConfigureGlobal().numRuns });
    expect(lookaheadsEnforced).toBeGreaterThan(100);
  });

  test('A repeat past 1,000 counts the same', () => {
    const count = fc.oneof(fc.integer({ min: 998, max: 1003 }), fc.constantFrom(0, 1, 1024));
    const property = fc.property(count, count, count, fc.nat(2), (one, two, length, form) => {
      const [min, max] = [Math.min(one, two), Math.max(one, two)];
      const pattern = `^[ab]{${[`${min},${max}`, `${max}`, `${max},`][form]}}$`;
      const text = 'a'.repeat(length);
      expect(matches(pattern, text)).toBe(new RegExp(pattern).test(text));
    });
    fc.assert(property);
  });
});
