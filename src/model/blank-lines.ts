/** Fewer take no more room than their count would. */
const MIN_FOLDED = 3;

/** The text in pieces, with a count in place of each long run of blank lines. */
export function foldBlankLines(text: string): (string | number)[] {
  const pieces: (string | number)[] = [];
  let start = 0;
  for (const { 0: run, index } of text.matchAll(/\n[ \t\r\n]*\n/g)) {
    const count = run.split('\n').length - 2;
    if (count < MIN_FOLDED) continue;
    pieces.push(text.slice(start, index + 1), count);
    start = index + run.length - 1;
  }
  return [...pieces, text.slice(start)];
}

/** The same as one text, in the brackets of a hidden character's mark. */
export const spellBlankLines = (text: string, word: (count: number) => string) =>
  foldBlankLines(text)
    .map((piece) => (typeof piece === 'string' ? piece : `⟨${word(piece)}⟩`))
    .join('');
