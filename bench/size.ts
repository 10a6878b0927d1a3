import type { BuildOptions } from 'esbuild';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import budgets from './budgets.json' with { type: 'json' };
import { bundle, installed, ROOT } from './bundle.js';
import { kilobytes, verdict, type Report } from './report.js';

/** Any other package in a first load is a heavy dependency that should have loaded on demand. */
const ALWAYS_LOADED = ['valibot'];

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

const FIRST_LOADS: { name: string; source: string; target?: number }[] = [
  { name: 'Parts with `Root` alone', source: partsWith('choice', '{ Root }') },
  { name: 'Parts like the peer', source: partsWith('choice', LIKE_THE_PEER), target: 7.2 },
  { name: 'Parts for a choice', source: partsWith('choice'), target: 11 },
  {
    name: 'Parts for five kinds',
    source: partsWith('choice, boolean, text, number, date'),
    target: 22,
  },
  { name: 'Parts for every kind', source: from('/parts', WHOLE_CARD) + from('/kinds', '*') },
  { name: 'ClarificationCard', source: CARD, target: 34 },
  { name: 'useClarification', source: HOOK },
  { name: 'parseRequest', source: from('/core', '{ parseRequest }') },
  ...['', '/core', '/agent'].map((entry) => ({
    name: `clarification-ui${entry}`,
    source: from(entry, '*'),
  })),
];

/** What each needs from the parts, and which on-demand chunks the card and the parts then fetch. */
const SCENARIOS = [
  { name: 'One choice', parts: partsWith('choice') },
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

  const firstLoads = [['First load', 'Size', 'Budget', 'Target', 'Result']];
  for (const { name, source, target } of FIRST_LOADS) {
    const { bytes, packages } = await weigh(source);
    const allowed = name.startsWith('Parts') ? [] : ALWAYS_LOADED;
    const heavy = packages.filter((each) => !allowed.includes(each));
    if (heavy.length) failures.push(`The first load of ${name} holds ${heavy.join(', ')}.`);
    firstLoads.push([
      name.includes(' ') ? name : `\`${name}\``,
      ...againstBudget(name, bytes),
      ...(target ? [`≤ ${target} kB`, verdict(bytes <= target * 1000)] : ['', '']),
    ]);
  }
  const { css } = await weigh(`import 'clarification-ui/styles.css'`);
  const peer = await weigh(`export { Questionnaire } from '@shadcn/react/questionnaire'`);
  firstLoads.push(
    ['`styles.css`', ...againstBudget('styles.css', css), '', ''],
    ['The peer, `Questionnaire`', kilobytes(peer.bytes), '', '', ''],
  );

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
    tables: [firstLoads, onDemand, scenarios, unsplit],
    setup: `Measured with ${installed('esbuild')} and ${installed('@shadcn/react')}.`,
    failures,
  };
}
