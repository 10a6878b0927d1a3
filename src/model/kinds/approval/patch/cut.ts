import type { PatchEdit } from '../types.js';
import { readPatch, type Hunk, type Patch, type PatchFile } from './read.js';

/** Git finds a hunk's place by its context, and takes one with none only for a whole file. */
function hasSeparableHunks({ hunks, status }: PatchFile): boolean {
  if (hunks.length < 2) return !hunks[0] || hunks[0].oldStart <= 1 || hasContext(hunks[0]);
  const follows = ({ oldStart }: Hunk, before?: Hunk) =>
    !before || oldStart >= before.oldStart + before.oldCount;
  return (
    status !== 'added' &&
    status !== 'deleted' &&
    hunks.every((hunk, index) => hasContext(hunk) && follows(hunk, hunks[index - 1]))
  );
}

const hasContext = ({ lines }: Hunk) => lines.some((line) => line.startsWith(' '));

/** In a series, a swap, or a file that becomes a folder, one part needs another. */
function haveSeparatePaths(files: PatchFile[]): boolean {
  const paths = files.flatMap(({ path, oldPath, status }) =>
    oldPath && status !== 'copied' ? [path!, oldPath] : [path!],
  );
  const distinct = new Set(paths);
  const isInAFile = (path: string) =>
    [...path.matchAll(/\//g)].some(({ index }) => distinct.has(path.slice(0, index)));
  return distinct.size === paths.length && !paths.some(isInAFile);
}

/** Whether any choice of its files and hunks is a patch that does just that. */
export const canCut = ({ files, isWellFormed }: Patch) =>
  isWellFormed && files.length > 0 && files.every(hasSeparableHunks) && haveSeparatePaths(files);

/** Git starts its search at the new line number, so that must not count what is left out. */
function writeFile({ header, hunks }: PatchFile, kept?: number[]): string[] {
  const isKept = new Set(kept ?? hunks.keys());
  let shift = 0;
  const written = hunks.flatMap((hunk, index) => {
    const { oldStart, oldCount, newStart, newCount, heading, lines } = hunk;
    if (!isKept.has(index)) {
      shift += newCount - oldCount;
      return [];
    }
    const range = (start: number, count: number) => (count === 1 ? start : `${start},${count}`);
    const place = `-${range(oldStart, oldCount)} +${range(newStart - shift, newCount)}`;
    return [`@@ ${place} @@${heading}`].concat(lines);
  });
  return header.concat(written);
}

/**
 * A patch of the kept parts alone, cut from the original text. Stray lines are left out, since
 * nobody ticked them. Nothing if the patch can't be cut, or has no such parts.
 */
export function cutPatch(text: string, { keep }: PatchEdit): string | undefined {
  const patch = readPatch(text);
  const exists = keep.every(({ file, hunks = [] }) => {
    const found = patch.files[file];
    return found && hunks.every((index) => index < found.hunks.length);
  });
  if (!exists || !canCut(patch)) return undefined;
  const lines = keep.flatMap(({ file, hunks }) => writeFile(patch.files[file]!, hunks));
  return `${lines.join('\n')}\n`;
}
