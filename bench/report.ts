import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'prettier';

const DOC = join(import.meta.dirname, '../docs/performance.md');

/** Its first row is the heading. */
export type Table = string[][];

export interface Report {
  tables: Table[];
  /** What the figures were measured with. */
  setup: string;
  /** Regressions, which fail the run. A missed target is reported in its row and fails nothing. */
  failures?: string[];
}

export const verdict = (isMet: boolean) => (isMet ? 'met' : '**missed**');

export const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

export const milliseconds = (time: number) => `${Number(time.toPrecision(3))} ms`;

/** The cells "Ratio", "Target" and "Result". */
export function ratioCells(ratio: number, target?: number): string[] {
  const measured = `${ratio.toFixed(2)}×`;
  return target ? [measured, `≤ ${target}×`, verdict(ratio <= target)] : [measured, '', ''];
}

function toMarkdown({ tables, setup }: Report): Promise<string> {
  const blocks = tables.map(([heading = [], ...rows]) =>
    [heading, heading.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  );
  return format([...blocks, setup].join('\n\n'), { parser: 'markdown' });
}

export async function printReport(name: string, report: Report) {
  console.log(`\n# ${name}\n\n${await toMarkdown(report)}`);
}

export async function writeReport(name: string, report: Report) {
  const [start, end] = [`<!-- bench: ${name} -->`, `<!-- /bench: ${name} -->`];
  const doc = await readFile(DOC, 'utf8');
  if (!doc.includes(start) || !doc.includes(end)) {
    throw new Error(`${DOC} needs the lines ${start} and ${end} around the place for the tables.`);
  }
  const [before, after] = [doc.slice(0, doc.indexOf(start)), doc.slice(doc.indexOf(end))];
  await writeFile(DOC, `${before}${start}\n\n${await toMarkdown(report)}\n${after}`);
}
