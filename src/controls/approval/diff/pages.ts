import type { DiffLine } from './lines.js';

/** Unchanged lines that stay in view on each side of a change. */
const CONTEXT = 3;
/** Fewer lines than this take no more room than the button that would hide them. */
const MIN_FOLDED = 3;
const PAGE_ROWS = 200;
const PAGE_CHARACTERS = 40_000;
/** A longer line goes on in the next row, so that a minified file has pages too. */
const ROW = /[^]{1,4000}/gu;

/** Unchanged lines that are folded away, by the index of the first. */
export type Fold = { start: number; count: number };
export type Row = DiffLine | Fold;

function foldUnchanged(lines: DiffLine[], unfolded: number[]): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length;) {
    let end = index;
    while (lines[end]?.change === 'unchanged') end++;
    const start = index ? index + CONTEXT : 0;
    const count = (end < lines.length ? end - CONTEXT : end) - start;
    const isFolded = count >= MIN_FOLDED && !unfolded.includes(start);
    for (const stop = Math.max(end, index + 1); index < stop; index++) {
      if (!isFolded || index < start || index >= start + count) rows.push(lines[index]!);
      else if (index === start) rows.push({ start, count });
    }
  }
  return rows;
}

function cutUp(row: Row): Row[] {
  if (!('text' in row) || row.text.length <= PAGE_CHARACTERS) return [row];
  return row.text
    .match(ROW)!
    .map((text, index) => ({ ...row, text, number: index ? undefined : row.number }));
}

/** Pages bound the DOM. Unlike a virtual list, a screen reader can walk them all. */
export function toPages(lines: DiffLine[], unfolded: number[]): Row[][] {
  let page: Row[] = [];
  let characters = 0;
  const pages = [page];
  for (const row of foldUnchanged(lines, unfolded).flatMap(cutUp)) {
    if (page.length === PAGE_ROWS || characters > PAGE_CHARACTERS) {
      pages.push((page = []));
      characters = 0;
    }
    page.push(row);
    if ('text' in row) characters += row.text.length;
  }
  return pages;
}
