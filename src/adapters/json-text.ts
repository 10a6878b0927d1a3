import type { Json } from '../model/types.js';

/** Past 2^53, a whole number that another language wrote may have been parsed to its neighbour. */
export const hasRoundedNumber = (value: unknown): boolean =>
  typeof value === 'object'
    ? Object.values(value ?? {}).some(hasRoundedNumber)
    : typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|\d[\d.e+-]*/gi;

const digitsOf = (numeral: string) =>
  numeral.replace(/e.*|\./gi, '').match(/[1-9](?:.*[1-9])?/)?.[0];

const survivesParsing = (numeral: string) =>
  !hasRoundedNumber(Number(numeral)) && digitsOf(numeral) === digitsOf(String(Number(numeral)));

/** Nothing if the text is broken, or if one of its numbers would come out with other digits. */
export function parseExactly(text: string): Json | undefined {
  try {
    const value = JSON.parse(text) as Json;
    const tokens = text.match(STRING_OR_NUMBER) ?? [];
    return tokens.every((token) => token.startsWith('"') || survivesParsing(token))
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}
