import type { BuildOptions } from 'esbuild';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import budgets from './budgets.json' with { type: 'json' };
import { bundle, firstChunksInVite, installed, ROOT } from './bundle.js';
import { kilobytes, verdict, type Report } from './report.js';

/** Any other package in a first load is a heavy dependency that should have loaded on demand. */
const IN_THE_PARSER = ['valibot', '@noble/hashes', 'diff'];

const from = (entry: string, names: string) => `export ${names} from 'clarification-ui${entry}';`;

const WHOLE_CARD = `{
  Root, Form, Progress, Dismiss, Questions, Question, Title, Description, Details, Control, Error,
  NoteTrigger, Note, Review, SendError, Decline, Back, Skip, Next, Send, Summary, Fallback
}`;
/** The peer has steps, choices, a free-text field, errors and skipping. */
const LIKE_THE_PEER =
  '{ Root, Form, Progress, Question, Title, Description, Control, Error, Back, Skip, Next, Send }';

const partsWith = (kinds: string, parts = WHOLE_CARD) =>
  from('/parts', parts) + from('/kinds', `{ ${kinds} }`);

const CARD = from('', '{ ClarificationCard }');
const HOOK = from('', '{ useClarification }');

const PEER = `export { Questionnaire } from '@shadcn/react/questionnaire'`;

const FIRST_LOADS: { name: string; source: string; target?: number; parses?: true }[] = [
  { name: 'Parts with `Root` alone', source: partsWith('choice', '{ Root }') },
  { name: 'Parts like the peer', source: partsWith('choice', LIKE_THE_PEER) },
  { name: 'Parts for a choice', source: partsWith('choice'), target: 22.5 },
  {
    name: 'Parts for five kinds',
    source: partsWith('choice, boolean, text, number, date'),
  },
  { name: 'Parts for every kind', source: from('/parts', WHOLE_CARD) + from('/kinds', '*') },
  { name: 'ClarificationCard', source: CARD, target: 48 },
  { name: 'useClarification', source: HOOK, target: 23 },
  { name: 'parseRequest', source: from('/core', '{ parseRequest }'), parses: true },
  ...['', '/core', '/agent'].map((entry) => ({
    name: `clarification-ui${entry}`,
    source: from(entry, '*'),
    parses: true as const,
  })),
];

/** What each needs from the parts, and which on-demand chunks the card and the parts then fetch. */
const SCENARIOS = [
  { name: 'One choice', parts: partsWith('choice') },
  {
    name: 'Input that needs repair',
    parts: partsWith('choice', WHOLE_CARD.replace('Root', 'Provider')) + HOOK,
    cardLoads: 'parser',
    partsLoad: 'parser',
  },
  { name: 'An approval', parts: partsWith('approval'), cardLoads: 'all-kinds' },
  { name: 'Five options', parts: partsWith('choice'), cardLoads: 'select' },
  {
    name: 'Markdown',
    parts: partsWith('choice') + from('/parts', '{ Markdown }'),
    cardLoads: 'markdown',
    partsLoad: 'markdown',
  },
  { name: 'A date', parts: partsWith('date'), cardLoads: 'calendar' },
];

/** What a page that imports `source` downloads, in gzipped bytes. */
async function weigh(source: string, options?: BuildOptions) {
  const { metafile, outputFiles } = await bundle({
    stdin: { contents: source, resolveDir: ROOT },
    external: ['react', 'react-dom'],
    ...options,
  });
  const { outputs } = metafile;

  function withStaticImports(chunk: string): Set<string> {
    const chunks = new Set([chunk]);
    for (const each of chunks) {
      for (const { path, kind, external } of outputs[each]!.imports) {
        if (kind === 'import-statement' && !external) chunks.add(path);
      }
    }
    return chunks;
  }

  // Each chunk is a response of its own, and so is compressed alone.
  const gzipped = (chunks: string[]) =>
    outputFiles
      .filter(({ path }) => chunks.includes(`out/${basename(path)}`))
      .reduce((sum, { contents }) => sum + gzipSync(contents, { level: 9 }).length, 0);

  const first = [...withStaticImports('out/stdin.js')];
  const packages = first
    .flatMap((chunk) => Object.entries(outputs[chunk]!.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const onDemand = Object.entries(outputs).flatMap(([chunk, { entryPoint }]) => {
    if (!entryPoint || first.includes(chunk)) return [];
    const added = [...withStaticImports(chunk)].filter((each) => !first.includes(each));
    return { name: basename(entryPoint).split('.')[0]!, bytes: gzipped(added) };
  });

  return {
    bytes: gzipped(first),
    packages: [...new Set(packages)],
    onDemand: onDemand.sort((a, b) => a.name.localeCompare(b.name)),
    css: gzipped(['out/stdin.css']),
  };
}

async function weighInVite(source: string) {
  const chunks = await firstChunksInVite(source);
  return chunks.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
}

export async function measureSizes(): Promise<Report> {
  const failures: string[] = [];

  /** The cells "Size" and "Budget". */
  function againstBudget(name: string, bytes: number): string[] {
    const budget = (budgets as Record<string, number>)[name];
    if (budget === undefined) failures.push(`"${name}" has no budget in bench/budgets.json.`);
    else if (bytes > budget * 1000) {
      failures.push(`"${name}" is ${bytes} bytes, past its budget of ${budget} kB.`);
    }
    return [kilobytes(bytes), budget === undefined ? 'none' : `${budget} kB`];
  }

  const targets = [['First load', 'Target', 'esbuild', 'Result', 'Vite', 'Result']];
  const firstLoads = [['First load', 'Size', 'Budget']];
  for (const { name, source, target, parses } of FIRST_LOADS) {
    const { bytes, packages } = await weigh(source);
    const allowed = parses ? IN_THE_PARSER : [];
    const heavy = packages.filter((each) => !allowed.includes(each));
    if (heavy.length) failures.push(`The first load of ${name} holds ${heavy.join(', ')}.`);
    const title = name.includes(' ') ? name : `\`${name}\``;
    firstLoads.push([title, ...againstBudget(name, bytes)]);
    if (!target) continue;
    const cells = [bytes, await weighInVite(source)].flatMap((size) => [
      kilobytes(size),
      verdict(size <= target * 1000),
    ]);
    targets.push([title, `≤ ${target} kB`, ...cells]);
  }
  const { css } = await weigh(`import 'clarification-ui/styles.css'`);
  firstLoads.push(['`styles.css`', ...againstBudget('styles.css', css)]);
  const peer = [(await weigh(PEER)).bytes, await weighInVite(PEER)];
  targets.push(['The peer, `Questionnaire`', '', ...peer.flatMap((size) => [kilobytes(size), ''])]);

  const card = await weigh(CARD);
  const onDemand = [['On demand', 'Size', 'Budget']];
  for (const { name, bytes } of card.onDemand) onDemand.push([name, ...againstBudget(name, bytes)]);

  const fetched = ({ bytes, onDemand: chunks }: typeof card, chunk?: string) =>
    bytes + (chunk ? chunks.find(({ name }) => name === chunk)!.bytes : 0);
  const scenarios = [['All that is fetched', 'The card, with its stylesheet', 'Parts']];
  for (const { name, parts, cardLoads, partsLoad } of SCENARIOS) {
    scenarios.push([
      name,
      kilobytes(fetched(card, cardLoads) + css),
      kilobytes(fetched(await weigh(parts), partsLoad)),
    ]);
  }

  const unsplit = [['With no splitting', 'Size', 'Budget']];
  for (const [name, source] of Object.entries({
    ClarificationCard: CARD,
    useClarification: HOOK,
  })) {
    const { bytes } = await weigh(source, { splitting: false });
    unsplit.push([`\`${name}\``, ...againstBudget(`${name}, unsplit`, bytes)]);
  }

  return {
    tables: [targets, firstLoads, onDemand, scenarios, unsplit],
    setup: `Measured with ${installed('esbuild')}, ${installed('vite')} and ${installed('@shadcn/react')}.`,
    failures,
  };
}
