import type { BuildOptions } from 'esbuild';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import budgets from './budgets.json' with { type: 'json' };
import { bundle, installed, ROOT } from './bundle.js';
import { kilobytes, verdict, type Report } from './report.js';

/** Any other package in a first load is a heavy dependency that should have loaded on demand. */
const ALWAYS_LOADED = ['valibot'];

const FIRST_LOADS = [
  { name: 'ClarificationCard', names: '{ ClarificationCard }', entry: '', target: 17 },
  { name: 'useClarification', names: '{ useClarification }', entry: '', target: 11 },
  { name: 'parseRequest', names: '{ parseRequest }', entry: '/core' },
  { name: 'clarification-ui', names: '*', entry: '' },
  { name: 'clarification-ui/core', names: '*', entry: '/core' },
  { name: 'clarification-ui/agent', names: '*', entry: '/agent' },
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
  for (const { name, names, entry, target } of FIRST_LOADS) {
    const { bytes, packages } = await weigh(`export ${names} from 'clarification-ui${entry}'`);
    const heavy = packages.filter((each) => !ALWAYS_LOADED.includes(each));
    if (heavy.length) failures.push(`The first load of ${name} holds ${heavy.join(', ')}.`);
    firstLoads.push([
      names === '*' ? `All of \`${name}\`` : `\`${name}\``,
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

  const card = `export { ClarificationCard } from 'clarification-ui'`;
  const hook = `export { useClarification } from 'clarification-ui'`;
  const onDemand = [['On demand', 'Size', 'Budget']];
  for (const { name, bytes } of (await weigh(card)).onDemand) {
    onDemand.push([name, ...againstBudget(name, bytes)]);
  }

  const unsplit = [['With no splitting', 'Size', 'Budget']];
  for (const [name, source] of Object.entries({
    ClarificationCard: card,
    useClarification: hook,
  })) {
    const { bytes } = await weigh(source, { splitting: false });
    unsplit.push([`\`${name}\``, ...againstBudget(`${name}, unsplit`, bytes)]);
  }

  return {
    tables: [firstLoads, onDemand, unsplit],
    setup: `Measured with ${installed('esbuild')} and ${installed('@shadcn/react')}.`,
    failures,
  };
}
