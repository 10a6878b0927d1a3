import { diffArrays } from 'diff';
import type { Line } from './rows.js';

export interface Piece {
  text: string;
  /** `space` is a change in spaces or tabs alone, which would not show without marks. */
  change?: 'words' | 'space';
}

/** Words stay whole in any script, so that a look-alike letter is still seen in its word. */
const TOKEN = /[\p{L}\p{N}\p{M}_\u200c\u200d]+|[ \t]+|[^]/gu;
const MAX_LENGTH = 2000;
const MAX_EDITS = 60;
/** With less in common, it is another line, and marks would be noise. */
const MIN_SHARED = 0.25;
/** More marks than this in a line become one, so that the DOM stays bounded. */
const MAX_MARKS = 3;

const isSpace = (text: string) => /^[ \t]+$/.test(text);
const lengthOf = (pieces: Piece[]) => pieces.reduce((sum, { text }) => sum + text.trim().length, 0);

/** A line in pieces, with those marked in which it differs from its partner. */
export function markWords({ text, change, partner }: Line): Piece[] {
  const whole = [{ text }];
  if (!partner || text.length + partner.text.length > MAX_LENGTH) return whole;
  const isAdded = change === 'added';
  const [before, after] = (isAdded ? [partner.text, text] : [text, partner.text]).map(
    (each): string[] => each.match(TOKEN) ?? [],
  );
  const pieces = (diffArrays(before!, after!, { maxEditLength: MAX_EDITS }) ?? [])
    .filter(({ added, removed }) => !(isAdded ? removed : added))
    .map(({ added, removed, value }): Piece => {
      const words = value.join('');
      return {
        text: words,
        change: added || removed ? (isSpace(words) ? 'space' : 'words') : undefined,
      };
    });

  const shared = lengthOf(pieces.filter((piece) => !piece.change));
  const longer = Math.max(text.trim().length, partner.text.trim().length);
  if (!pieces.length || shared < longer * MIN_SHARED) return whole;
  if (pieces.filter((piece) => piece.change).length <= MAX_MARKS) return pieces;

  const first = pieces.findIndex((piece) => piece.change);
  const last = pieces.findLastIndex((piece) => piece.change);
  const join = (start: number, end?: number) =>
    pieces
      .slice(start, end)
      .map((piece) => piece.text)
      .join('');
  const isAllSpace = pieces.every((piece) => piece.change !== 'words');
  return [
    { text: join(0, first) },
    { text: join(first, last + 1), change: isAllSpace ? 'space' : 'words' },
    { text: join(last + 1) },
  ];
}

export const showSpaces = (text: string) => text.replaceAll(' ', '·').replaceAll('\t', '→\t');
