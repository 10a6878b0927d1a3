/** Flags, emoji and the scripts that join their letters are spelled with invisible characters. */
const SPELLING =
  /\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}|[#*\d]\ufe0f\u20e3|\p{ExtPict}[\ufe0f\p{EMod}]?(?:\u200d\p{ExtPict}[\ufe0f\p{EMod}]?)*|(?![\0-\u05ff])[\p{L}\p{Mc}][\u0900-\u0dff]?[\u200c\u200d](?=[^\0-\u05ff])/u;

/** In code, a character that looks like a space or like nothing changes what runs. */
const HIDDEN_IN_CODE = /(?![\t\n ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{DI}\u2800]/u;

/** Prose needs its spaces, soft hyphens and direction marks, and Thai its zero-width spaces. */
const HIDDEN_IN_PROSE =
  /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]|(?<![\u0e00-\u109f\u1780-\u17ff])\u200b/u;

const finders = {
  code: new RegExp(`${SPELLING.source}|(${HIDDEN_IN_CODE.source})`, 'gu'),
  prose: new RegExp(`${SPELLING.source}|(${HIDDEN_IN_PROSE.source})`, 'gu'),
};

export type TextStyle = keyof typeof finders;

/** The text in pieces. Each odd one is a mark, such as `U+202E`, for a character that hides. */
export function splitHidden(text: string, style: TextStyle): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 1: hidden, index } of text.matchAll(finders[style])) {
    if (!hidden) continue;
    const code = hidden.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    pieces.push(text.slice(start, index), `U+${code}`);
    start = index + hidden.length;
  }
  pieces.push(text.slice(start));
  return pieces;
}

/** The text with each character that could hide or reorder some of it written as `⟨U+202E⟩`. */
export const spellHidden = (text: string, style: TextStyle = 'prose') =>
  splitHidden(text, style)
    .map((piece, index) => (index % 2 ? `⟨${piece}⟩` : piece))
    .join('');
