import { diffArrays } from 'diff';

/** A line with its ending, and where it is. */
export interface ComparedLine {
  change: 'added' | 'removed' | 'unchanged';
  text: string;
}

/** Pairs of indices, of the lines that stay. None if that takes more than `maxEdits` to find. */
function matchLines(before: string[], after: string[], maxEdits: number): [number, number][] {
  // A line that only one side has can match nothing, and most changed lines are such.
  const shared = (own: string[], other: string[]) => {
    const others = new Set(other);
    return [...own.keys()].filter((index) => others.has(own[index]!));
  };
  const [old, now] = [shared(before, after), shared(after, before)];
  const runs = diffArrays(
    old.map((index) => before[index]!),
    now.map((index) => after[index]!),
    // Not a time limit, since stored ticks must find the same hunks on any machine.
    { maxEditLength: maxEdits },
  );
  const pairs: [number, number][] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of runs ?? []) {
    if (added) newAt += count;
    else if (removed) oldAt += count;
    else for (let left = count; left; left--) pairs.push([old[oldAt++]!, now[newAt++]!]);
  }
  return pairs;
}

const split = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Where the texts are too different, all from the first difference to the last is replaced. */
export function compareTexts(oldText: string, newText: string, maxEdits: number): ComparedLine[] {
  const [before, after] = [split(oldText), split(newText)] as [string[], string[]];
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const lines: ComparedLine[] = [];
  const add = (change: ComparedLine['change'], texts: string[]) => {
    for (const text of texts) lines.push({ change, text });
  };
  const [old, now] = [
    before.slice(head, before.length - tail),
    after.slice(head, after.length - tail),
  ];
  add('unchanged', before.slice(0, head));
  let [oldAt, newAt] = [0, 0];
  for (const [oldIndex, newIndex] of [
    ...matchLines(old, now, maxEdits),
    [old.length, now.length] as const,
  ]) {
    add('removed', old.slice(oldAt, oldIndex));
    add('added', now.slice(newAt, newIndex));
    add('unchanged', old.slice(oldIndex, oldIndex + 1));
    [oldAt, newAt] = [oldIndex + 1, newIndex + 1];
  }
  add('unchanged', before.slice(before.length - tail));
  return lines;
}
