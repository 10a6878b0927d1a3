import { fitsIn, MAX_TEXT } from '../../model/limits.js';

const CODE = /(`{1,3})[^]*?\1/;
// A drive, share, variable or dot, up to the end of the sentence. "A:\n\n" is a heading.
const WINDOWS_PATH =
  /(?:\b[A-Za-z]:|\\|%\w+%|(?:^|[\s"'(\\])[.~]\.?)(?!\\n(?:\\n|[-*\d]))\\(?:(?!\\n\\n)[^?"`\n])*/;
/** A program that takes escapes, or a prompt, up to the end of the line. */
const COMMAND =
  /(?:^\$|\b(?:printf|echo)(?= +[^ ]*[-"'\\$])|\b(?:sed|awk|grep|tr|jq|curl|perl|xargs)(?= +[-"'\\$])) .*/;
/** A quoted argument. Had the text been escaped twice, its quotes would be too. */
const ARGUMENT =
  /(?:=|\w\(|\s--?[a-z][\w-]* )(?:"(?:\\.|[^"\\])*"|'[^']*')|(?<!\\)"(?:\\.|[^"\\])*"(?= *(?:[|>]|&&))/;
/** A shell's or a query's string with a line break in it. */
const STRING = /(?<!\w)'[^'\\\s]*(?:\\n[^'\\\s]*)+'(?!\w)/;
const ESCAPE = /(?:\\u[\dA-Fa-f]{4})+|(?:(?:\\r)?\\n)+|\\"/;

const LITERAL = [CODE, COMMAND, ARGUMENT, STRING, WINDOWS_PATH]
  .map(({ source }) => source)
  .join('|');
const TOKEN = new RegExp(`${LITERAL}|(${ESCAPE.source})`, 'gm');

/** Decodes escapes that a model wrote twice, where they can mean nothing else. */
export function unescapeProse(text: string): string {
  if (!text.includes('\\') || !fitsIn(text, MAX_TEXT)) return text;
  // Beside a bare quote, an escaped one is meant as it stands.
  const hasBareQuote = /(?<!\\)"/.test(text);
  return text.replace(TOKEN, (token, _fence, escape: string | undefined, index: number) => {
    if (!escape || (hasBareQuote && escape === '\\"')) return token;
    const decoded = (JSON.parse(`"${escape}"`) as string).replace(/\r/g, '');
    const isVisible = /[^\p{C}\s]/u.test(decoded);
    return isVisible || isSpacing(decoded, text[index - 1], text[index + escape.length])
      ? decoded
      : token;
  });
}

/** An invisible escape may be the very subject ("split on \n"), or part of a name (`src\new`). */
function isSpacing(decoded: string, before = ' ', after = ' '): boolean {
  if (/[.:?!]/.test(before)) return !/["']/.test(after);
  const startsWord = /[\s"'(]/.test(before);
  const endsWord = /[\s"').,?]/.test(after);
  return decoded === '\n'
    ? !(startsWord || endsWord || /[a-z]/.test(after))
    : !(startsWord && endsWord);
}
