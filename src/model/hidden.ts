/** The flags of England, Scotland and Wales. Any other run of tag characters is hidden text. */
const FLAG =
  /\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}/u;
const EMOJI =
  /[#*\d]\ufe0f\u20e3|\p{ExtPict}[\ufe0e\ufe0f\p{EMod}]?(?:\u200d\p{ExtPict}[\ufe0f\p{EMod}]?)*/u;
/** Arabic, Persian and the scripts of India are spelled with joiners. */
const JOINER = /(?<=[\u0620-\u0dff])[\u200c\u200d](?=[\u0620-\u0dff])/u;

const SPELLING = `${FLAG.source}|${EMOJI.source}|${JOINER.source}`;

/** In code, a character that looks like a space or like nothing changes what runs. */
const HIDDEN_IN_CODE = /(?![\t\n ])[\p{C}\p{Z}\p{DI}\u2800]/u;

const LATIN = String.raw`\p{sc=Latn}`;
const LOOK_ALIKE = String.raw`[\p{sc=Cyrl}\p{sc=Grek}]`;
/** A Cyrillic or Greek letter in a Latin word. The `n` of `\n` and the `s` of `%s` start no word. */
const DISGUISED = String.raw`${LOOK_ALIKE}(?:(?<=(?<![\\%])${LATIN}\d?${LOOK_ALIKE}{1,30})|(?=${LOOK_ALIKE}{0,30}\d?${LATIN}))`;

/** Prose needs its spaces, soft hyphens and direction marks. */
const HIDDEN_IN_PROSE = [
  /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0\ufff9-\ufffb\u{e0000}-\u{e007f}]/u,
  // Thai, Lao, Burmese and Khmer end their words with a zero-width space.
  /(?<![\u0e00-\u109f\u1780-\u17ff])\u200b/u,
  // These shape the letter before them. After ASCII, or in a run, they only carry hidden data.
  /(?<=[\0-~\p{VS}])\p{VS}|(?<=[!-~])[\u200c\u200d](?![^\0-~\p{DI}])/u,
]
  .map(({ source }) => source)
  .join('|');

const RIGHT_TO_LEFT_LETTER = /[\u05d0-\u05ea\u0620-\u08ff]/;

const finderOf = (hidden: string) => new RegExp(`${SPELLING}|(${hidden})`, 'gu');

const IN_CODE = /* @__PURE__ */ finderOf(`${HIDDEN_IN_CODE.source}|${DISGUISED}`);
const IN_RIGHT_TO_LEFT_PROSE = /* @__PURE__ */ finderOf(HIDDEN_IN_PROSE);
/** With no right-to-left letter to serve, a right-to-left mark can only reorder numbers. */
const IN_OTHER_PROSE = /* @__PURE__ */ finderOf(`${HIDDEN_IN_PROSE}|[\u200f\u061c]`);

export type TextStyle = 'code' | 'prose';

function finderFor(text: string, style: TextStyle): RegExp {
  if (style === 'code') return IN_CODE;
  return RIGHT_TO_LEFT_LETTER.test(text) ? IN_RIGHT_TO_LEFT_PROSE : IN_OTHER_PROSE;
}

/** The text in pieces. Each odd one is a mark, such as `U+202E`, for a character that hides. */
export function splitHidden(text: string, style: TextStyle): string[] {
  // Nearly all text is plain, and `matchAll` copies its long pattern for each call.
  if (!/[^\t\n -~]/.test(text)) return [text];
  const pieces: string[] = [];
  let start = 0;
  for (const { 1: hidden, index } of text.matchAll(finderFor(text, style))) {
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
