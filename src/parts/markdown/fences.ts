const FENCE = /^( {0,3})(`{3,}(?!.*`)|~{3,})(.*)$/;

/**
 * The index of the line that closes the fence opened at `start`. Models put fences inside a fence
 * of the same length, which strict Markdown would end at the first inner one.
 */
function findClosing(lines: string[], start: number): number {
  const [, indent, mark] = FENCE.exec(lines[start]!)!;
  let firstClosing: number | undefined;
  let depth = 0;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index]!;
    // A block inside a list item ends with the item.
    if (line.trim() && !line.startsWith(indent!)) return firstClosing ?? index - 1;
    const [, , inner, language] = FENCE.exec(line) ?? [];
    if (!inner?.startsWith(mark!)) continue;
    if (language!.trim()) depth++;
    else if (!depth--) return index;
    else firstClosing ??= index;
  }
  return firstClosing ?? lines.length - 1;
}

/** The text with each fence longer than any inside it, and all that is outside the fences. */
export function readFences(text: string): { source: string; prose: string } {
  const lines = text.split(/\r\n?|\n/);
  const prose: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const mark = FENCE.exec(lines[index]!)?.[2];
    // One mark stands for the block, so that blocks without end are counted too.
    prose.push(mark ? '`' : lines[index]!);
    if (!mark) continue;
    const end = findClosing(lines, index);
    const inner = lines.slice(index + 1, end).map((line) => FENCE.exec(line)?.[2] ?? '');
    const longest = inner.reduce((a, b) => (b.startsWith(a) ? b : a), mark);
    if (inner.includes(longest) && FENCE.test(lines[end]!)) {
      for (const edge of [index, end]) {
        lines[edge] = lines[edge]!.replace(/`+|~+/, longest + mark[0]);
      }
    }
    index = end;
  }
  return { source: lines.join('\n'), prose: prose.join('\n') };
}
