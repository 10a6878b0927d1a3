const CODE = /```[^]*?```|`[^`]*`/;
// A drive, share, variable or dot, up to the end of the sentence. "A:\n\n" is a heading.
const WINDOWS_PATH =
  /(?:\b[A-Za-z]:|\\|%\w+%|(?:^|\s)[.~]\.?)(?!\\n(?:\\n|[-*\d]))\\(?:(?!\\n\\n)[^?"\n])*/;
const ESCAPE = /\\u[\dA-Fa-f]{4}|(?:(?:\\r)?\\n)+|\\"/;

const TOKEN = new RegExp(`${CODE.source}|${WINDOWS_PATH.source}|(${ESCAPE.source})`, 'g');

/** Decodes escapes that a model wrote twice, where they can mean nothing else. */
export function unescapeProse(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(TOKEN, (token, escape: string | undefined, index: number) => {
    if (!escape) return token;
    const isLoneBreak = /^(\\r)?\\n$/.test(escape);
    if (isLoneBreak && !breaksLine(text[index - 1], text[index + escape.length])) return token;
    return (JSON.parse(`"${escape}"`) as string).replace(/\r/g, '');
  });
}

/** A lone `\n` may be part of a name (`src\new`) or the very subject ("split on \n"). */
function breaksLine(before = ' ', after = ''): boolean {
  return /[.:?!]/.test(before) || !(/[\s"'(]/.test(before) || /[a-z]/.test(after));
}
