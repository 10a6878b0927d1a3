/** Strings are matched only to be passed over. */
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function isRounded(token: string): boolean {
  const value = Number(token);
  if (Number.isNaN(value)) return false;
  return Math.abs(value) > Number.MAX_SAFE_INTEGER || (token.length > 15 && `${value}` !== token);
}

/**
 * Parses JSON that is to be shown. A number too long for JavaScript becomes a string of its digits,
 * since it would show as a neighbour of the one that the agent uses. Nothing if it isn't JSON.
 */
export function parseExactJson(text: string): unknown {
  try {
    const rounded: unknown = JSON.parse(text);
    if (!/[\d.]{16}/.test(text)) return rounded;
    return JSON.parse(text.replace(TOKENS, (token) => (isRounded(token) ? `"${token}"` : token)));
  } catch {
    return undefined;
  }
}
