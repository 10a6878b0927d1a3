import type { PatchFile } from '../../../model/kinds/approval/patch/read.js';

export interface Line {
  type: 'line';
  /** A `note` is about the file or the patch, and no part of the file. */
  change: 'added' | 'removed' | 'unchanged' | 'note';
  text: string;
  /** In the new file, or for a removed line, in the old one. */
  number?: number;
  /** The hunk that it is in. */
  hunk?: number;
  /** The line that this one replaces, or is replaced by. */
  partner?: Line;
}

export type Row =
  | Line
  | { type: 'hunk'; hunk: number; first: number; last: number; heading: string }
  /** Unchanged lines that are folded away. */
  | { type: 'gap'; lines: Line[] }
  | { type: 'noFinalBreak' };

const PAGE_ROWS = 200;
const PAGE_CHARACTERS = 40_000;
/** A longer line goes on in the next row, so that a minified file has pages too. */
const ROW = /[^]{1,4000}/gu;

const CHANGES: Record<string, Line['change']> = { '+': 'added', '-': 'removed' };

export const toNote = (text: string): Line => ({ type: 'line', change: 'note', text });

/** A hunk's first row, which names the lines that it has in the new file, or else in the old. */
export function headOf(hunk: number, lines: Row[], heading = ''): Row {
  const numbered = lines.filter((row): row is Line => row.type === 'line' && !!row.number);
  const kept = numbered.filter(({ change }) => change !== 'removed');
  const named = kept.length ? kept : numbered;
  return {
    type: 'hunk',
    hunk,
    first: named[0]?.number ?? 0,
    last: named.at(-1)?.number ?? 0,
    heading,
  };
}

export function rowsOfPatch({ hunks }: PatchFile): Row[] {
  return hunks.flatMap(({ oldStart, newStart, heading, lines }, hunk) => {
    let [oldNumber, newNumber] = [oldStart, newStart];
    const rows = lines.map((line): Row => {
      if (/^\\ No newline at end of file\r?$/.test(line)) return { type: 'noFinalBreak' };
      if (line.startsWith('\\')) return toNote(line);
      const change = CHANGES[line[0]!] ?? 'unchanged';
      const number = change === 'removed' ? oldNumber : newNumber;
      if (change !== 'added') oldNumber++;
      if (change !== 'removed') newNumber++;
      return { type: 'line', change, text: line === '\r' ? line : line.slice(1), number, hunk };
    });
    return [headOf(hunk, rows, heading.trim())].concat(rows);
  });
}

const linesIn = (rows: Row[]) =>
  rows.flatMap((row) => (row.type === 'gap' ? row.lines : row.type === 'line' ? row : []));

/** Whether every line that has an ending has CRLF, which is then said once and not marked. */
function hasOnlyCrlf(rows: Row[]): boolean {
  const ended = rows.filter((_, index) => rows[index + 1]?.type !== 'noFinalBreak');
  const lines = linesIn(ended).filter(({ change }) => change !== 'note');
  return lines.length > 0 && lines.every(({ text }) => text.endsWith('\r'));
}

/** Pairs the nth line of each removed run with the nth of the added run after it. */
function pairLines(lines: Line[]) {
  let removed: Line[] = [];
  let paired = 0;
  for (const [index, line] of lines.entries()) {
    if (line.change === 'added') {
      const partner = removed[paired++];
      if (partner) [line.partner, partner.partner] = [partner, line];
      continue;
    }
    if (line.change !== 'removed' || lines[index - 1]?.change !== 'removed') {
      [removed, paired] = [[], 0];
    }
    if (line.change === 'removed') removed.push(line);
  }
}

/** Makes rows ready to show. */
export function prepareRows(rows: Row[]) {
  const isCrlf = hasOnlyCrlf(rows);
  const lines = linesIn(rows);
  if (isCrlf) for (const line of lines) line.text = line.text.replace(/\r$/, '');
  pairLines(lines);
  return { rows, isCrlf };
}

function cutUp(row: Row): Row[] {
  if (row.type !== 'line' || row.text.length <= PAGE_CHARACTERS) return [row];
  return row.text.match(ROW)!.map((text, index) => ({
    ...row,
    text,
    partner: undefined,
    number: index ? undefined : row.number,
  }));
}

/** Pages bound the DOM. Unlike a virtual list, a screen reader can walk them all. */
export function toPages(rows: Row[]): Row[][] {
  let page: Row[] = [];
  let characters = 0;
  const pages = [page];
  for (const row of rows.flatMap(cutUp)) {
    if (page.length === PAGE_ROWS || characters > PAGE_CHARACTERS) {
      pages.push((page = []));
      characters = 0;
    }
    page.push(row);
    if (row.type === 'line') characters += row.text.length;
  }
  return pages;
}

/** How many rows are on show, at most, while so many are unfolded. */
export const shownOf = (rowCount: number) => Math.min(rowCount, PAGE_ROWS);
