export interface DiffLine {
  /** A `note` is about the file, such as a patch's header, and no part of it. */
  change: 'added' | 'removed' | 'unchanged' | 'note';
  text: string;
  /** In the new file, or for a removed line, in the old one. */
  number?: number;
}

/** Lines in a row that share their fate, as the `diff` package gives them. */
export type Run = { added?: boolean; removed?: boolean; value: string[] };

/** Gives nothing if the two are too different to compare quickly. */
export type Compare = (before: string[], after: string[]) => Run[] | undefined;

function splitBoth(...texts: [string, string]) {
  // A last line break counts as a line of its own only where it is added or removed.
  const endAlike = texts.every((text) => !text || text.endsWith('\n'));
  return texts.map((text) => (text ? (endAlike ? text.slice(0, -1) : text).split('\n') : [])) as [
    string[],
    string[],
  ];
}

/** Where `compare` is absent or gives up, all from the first difference to the last is replaced. */
export function compareTexts(oldText: string, newText: string, compare?: Compare): DiffLine[] {
  const [before, after] = splitBoth(oldText, newText);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  const compared = removed.length && added.length ? compare?.(removed, added) : undefined;
  return numberLines([
    { value: after.slice(0, head) },
    ...(compared ?? [
      { removed: true, value: removed },
      { added: true, value: added },
    ]),
    { value: after.slice(after.length - tail) },
  ]);
}

function numberLines(runs: Run[]): DiffLine[] {
  let oldNumber = 0;
  let newNumber = 0;
  return runs.flatMap(({ added, removed, value }) =>
    value.map((text): DiffLine => {
      if (!added) oldNumber++;
      if (removed) return { change: 'removed', text, number: oldNumber };
      return { change: added ? 'added' : 'unchanged', text, number: ++newNumber };
    }),
  );
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const FILE_HEADER = /^(--- |\+\+\+ |[^ +@-]|$)/;

/**
 * Every line of a unified patch, or nothing if it is malformed. Parsers made for applying a patch
 * pass over what they don't know, and here nothing may go unseen.
 */
export function readPatch(patch: string): DiffLine[] | undefined {
  const lines: DiffLine[] = [];
  let [oldNumber, oldLeft, newNumber, newLeft] = [0, 0, 0, 0];

  for (const line of patch.replace(/\n$/, '').split('\n')) {
    const [sign = ' '] = line;
    const text = line.slice(1);
    if (sign === '\\' || (!oldLeft && !newLeft)) {
      const hunk = HUNK_HEADER.exec(line);
      if (hunk) {
        [oldNumber = 0, oldLeft = 0, newNumber = 0, newLeft = 0] = hunk
          .slice(1)
          .map((count) => Number(count ?? 1));
      } else if (!FILE_HEADER.test(line)) return undefined;
      lines.push({ change: 'note', text: line });
    } else if (sign === '-' && oldLeft) {
      oldLeft--;
      lines.push({ change: 'removed', text, number: oldNumber++ });
    } else if (sign === '+' && newLeft) {
      newLeft--;
      lines.push({ change: 'added', text, number: newNumber++ });
    } else if (sign === ' ' && oldLeft && newLeft) {
      oldLeft--;
      newLeft--;
      oldNumber++;
      lines.push({ change: 'unchanged', text, number: newNumber++ });
    } else return undefined;
  }
  return !oldLeft && !newLeft && lines.some(({ change }) => change !== 'note') ? lines : undefined;
}
