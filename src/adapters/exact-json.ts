/** Strings are matched only to be passed over. */
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const isRounded = (token: string) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));

/**
 * Parses JSON that is to be shown. A whole number past 2^53 becomes a string of its digits, since
 * as a number it would be a neighbour of the one that the agent uses. Nothing if it isn't JSON.
 */
export function parseExactJson(text: string): unknown {
  try {
    const rounded: unknown = JSON.parse(text);
    if (!/\d{16}/.test(text)) return rounded;
    return JSON.parse(text.replace(TOKENS, (token) => (isRounded(token) ? `"${token}"` : token)));
  } catch {
    return undefined;
  }
}
