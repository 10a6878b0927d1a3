import type { DiffDetail } from '../../../model/kinds/approval/types.js';
import { compareTexts } from './compare.js';
import { headOf, prepareRows, type Line, type Row } from './rows.js';

/** Unchanged lines that stay in view on each side of a change. */
const CONTEXT = 3;
/** Fewer lines than this take no more room than the button that would hide them. */
const MIN_FOLDED = 3;

const isOpen = (text: string) => !!text && !text.endsWith('\n');

/** A file that is given as its text before and after, in hunks as git would make them. */
export function readTexts({ oldText = '', newText = '' }: DiffDetail, maxEdits: number) {
  // Snippets end with no line break, and that is no news unless the other text has one.
  const isOpenEnded = [oldText, newText].every((text) => !text || isOpen(text));
  const both = oldText + newText;
  const ending = both.includes('\n') && !/(?<!\r)\n/.test(both) ? '\r\n' : '\n';
  const close = (text: string) => (isOpenEnded && text ? text + ending : text);
  const compared = compareTexts(close(oldText), close(newText), maxEdits);

  const hunks: { start: number; end: number }[] = [];
  const counts = { added: 0, removed: 0 };
  for (const [index, { change }] of compared.entries()) {
    if (change === 'unchanged') continue;
    counts[change]++;
    const last = hunks.at(-1);
    const end = Math.min(index + 1 + CONTEXT, compared.length);
    if (last && index - CONTEXT <= last.end) last.end = end;
    else hunks.push({ start: Math.max(0, index - CONTEXT), end });
  }

  function getRows() {
    let [oldNumber, newNumber] = [0, 0];
    const read = (start: number, end?: number, hunk?: number) =>
      compared.slice(start, end).flatMap(({ change, text }): Row[] => {
        if (change !== 'added') oldNumber++;
        const number = change === 'removed' ? oldNumber : ++newNumber;
        const line: Line = { type: 'line', change, text: text.replace(/\n$/, ''), number, hunk };
        return isOpen(text) ? [line, { type: 'noFinalBreak' }] : [line];
      });
    const fold = (rows: Row[]): Row[] =>
      rows.length < MIN_FOLDED ? rows : [{ type: 'gap', lines: rows as Line[] }];
    const rows = hunks.flatMap(({ start, end }, hunk) => {
      const gap = fold(read(hunks[hunk - 1]?.end ?? 0, start));
      const lines = read(start, end, hunk);
      return gap.concat(headOf(hunk, lines), lines);
    });
    return prepareRows(rows.concat(fold(read(hunks.at(-1)?.end ?? 0))));
  }

  /** The new text, but with the old lines where a hunk is left out. */
  function without(omitted: number[]): string {
    const isOmitted = new Uint8Array(compared.length);
    for (const hunk of omitted) isOmitted.fill(1, hunks[hunk]!.start, hunks[hunk]!.end);
    const text = compared
      .filter(({ change }, index) => change !== (isOmitted[index] ? 'added' : 'removed'))
      .map((line) => line.text)
      .join('');
    return isOpenEnded ? text.slice(0, -ending.length) : text;
  }

  const rowCount = hunks.reduce(
    (sum, { start, end }) => sum + end - start + 2,
    compared.length ? 1 : 0,
  );
  return { ...counts, hunkCount: hunks.length, rowCount, getRows, without };
}
