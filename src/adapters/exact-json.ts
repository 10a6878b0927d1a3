// JSON from another language can hold numbers that JavaScript would round to a neighbour.
import { isExact } from '../model/kinds/approval/edit.js';
import type { Json } from '../model/types.js';

/** Strings are matched only to be passed over. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

const digitsOf = (numeral: string) =>
  numeral.replace(/e.*|\./gi, '').match(/[1-9](?:.*[1-9])?/)?.[0];

const survivesParsing = (token: string) =>
  token.startsWith('"') ||
  (isExact(Number(token)) && digitsOf(token) === digitsOf(String(Number(token))));

/** The value, with each number that would be rounded as a string of its digits. Nothing if it isn't JSON. */
function parse(text: string): { value: Json; isExact: boolean } | undefined {
  try {
    const value = JSON.parse(text) as Json;
    const quoted = text.replace(STRING_OR_NUMBER, (token) =>
      survivesParsing(token) ? token : `"${token}"`,
    );
    return quoted === text
      ? { value, isExact: true }
      : { value: JSON.parse(quoted) as Json, isExact: false };
  } catch {
    return undefined;
  }
}

/** For JSON that is only shown: a number that would be rounded becomes a string of its digits. */
export const parseToShow = (text: string): unknown => parse(text)?.value;

/** For JSON that may go back: nothing if one of its numbers would come out with other digits. */
export function parseExactly(text: string): Json | undefined {
  const parsed = parse(text);
  return parsed?.isExact ? parsed.value : undefined;
}
