import { isRecord } from '../../model/json.js';
import { decodeJson } from '../decode-json.js';

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/;
const STRING_OR_NUMBER = new RegExp(`${STRING.source}|(${NUMBER.source})`, 'g');

/** Decodes JSON text. A number that would lose digits, as the version `3.10` does, becomes text. */
export const decodeAsWritten = (value: unknown) => decodeJson(value, parseAsWritten);

function parseAsWritten(text: string): unknown {
  const value: unknown = JSON.parse(text);
  const quoted = text.replace(STRING_OR_NUMBER, (token, number?: string) =>
    // Zero stays a number, since it is what models write for "none".
    number && Number(number) && String(Number(number)) !== number ? `"${number}"` : token,
  );
  return quoted === text ? value : withSpellings(value, JSON.parse(quoted));
}

/** A widget's props and a call's input are the host's data, whose numbers must stay numbers. */
function withSpellings(value: unknown, spelled: unknown): unknown {
  if (Array.isArray(value)) {
    return value.map((item, index) => withSpellings(item, (spelled as unknown[])[index]));
  }
  if (!isRecord(value)) return spelled;
  if (value.type === 'call') return value;
  return Object.fromEntries(
    Object.entries(spelled as object).map(([key, each]) => [
      key,
      key === 'widget' ? value[key] : withSpellings(value[key], each),
    ]),
  );
}

export const isJsonNumber = (text: string) => NUMBER.exec(text)?.[0] === text;

const TOKEN = new RegExp(`\\s*(${STRING.source}|${NUMBER.source}|true|false|null|[^]|$)`, 'y');

/** Where JSON text first goes wrong, or nothing if it is valid. Engines don't all say where. */
function findJsonFault(text: string): number | undefined {
  const closers: string[] = [];
  let wanted: 'value' | 'key' | ':' | ',' = 'value';
  let previous = '';
  TOKEN.lastIndex = 0;
  for (;;) {
    const token = TOKEN.exec(text)![1]!;
    const closer = closers.at(-1);
    if (token === closer && (wanted === ',' || previous === '[' || previous === '{')) {
      closers.pop();
      wanted = ',';
    } else if (wanted === 'value' && (token === '[' || token === '{')) {
      closers.push(token === '[' ? ']' : '}');
      wanted = token === '[' ? 'value' : 'key';
    } else if (wanted === 'value' && isScalar(token)) {
      wanted = ',';
    } else if (wanted === 'key' && token.startsWith('"') && isScalar(token)) {
      wanted = ':';
    } else if (token === wanted && closer && token.length === 1) {
      wanted = token === ',' && closer === '}' ? 'key' : 'value';
    } else {
      return wanted === ',' && !closer && !token ? undefined : TOKEN.lastIndex - token.length;
    }
    previous = token;
  }
}

function isScalar(token: string): boolean {
  try {
    JSON.parse(token);
    return true;
  } catch {
    return false;
  }
}

/** Why text that looks like JSON could not be decoded. */
export function explainJsonText(given: string): string {
  // Spaces in place of a fence keep the positions.
  const text = given.replace(/^\s*```(json)?|```\s*$/gi, (fence) => fence.replace(/\S/g, ' '));
  const index = findJsonFault(text);
  if (index === undefined) return 'This was encoded as JSON too many times.';
  const lines = text.slice(0, index).split('\n');
  const rest = text.slice(index, index + 20).trim();
  const found = rest ? `at: ${rest}` : 'where it ends too soon.';
  return `Not valid JSON at line ${lines.length}, column ${lines.at(-1)!.length + 1}, ${found}`;
}
