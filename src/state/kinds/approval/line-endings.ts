const ENDING = /\r\n?|\n/;

const toLines = (text: string) =>
  text.split(/(?<=\n|\r(?!\n))/).map((line) => {
    const [words = ''] = line.split(ENDING);
    return { words, ending: line.slice(words.length) };
  });

/** A text area turns every line ending into LF. This gives each line its own ending back. */
export function restoreEndings(before: string, typed: string): string {
  if (!before.includes('\r') || typed.includes('\r')) return typed;
  const [old, now] = [toLines(before), toLines(typed)];
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head]!.words === now[head]!.words) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail)!.words === now.at(-1 - tail)!.words) tail++;
  const changed = old.slice(head, old.length - tail);
  const usual = old.find(({ ending }) => ending.endsWith('\n'))?.ending ?? '\n';

  const restored = now.map(({ words, ending }, index) => {
    const fromEnd = index - now.length;
    const earlier =
      index < head
        ? old[index]
        : -fromEnd <= tail
          ? old.at(fromEnd)
          : (changed.find((line) => line.words === words) ?? changed[index - head]);
    return words + (ending && (earlier?.ending || usual));
  });
  // A lone CR before an empty line would read as one CRLF, and swallow the line.
  return restored
    .map((line, index) => (line === '\n' && restored[index - 1]?.endsWith('\r') ? '\r\n' : line))
    .join('');
}
