import { build, type BuildOptions } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildWithVite, type Rolldown } from 'vite';
import { sourceAliases } from '../test/source-aliases.js';

export const ROOT = join(import.meta.dirname, '..');

/** A production build, in memory. The root tsconfig.json points the package's name at `src`. */
export function bundle(options: BuildOptions) {
  return build({
    absWorkingDir: ROOT,
    tsconfig: 'tsconfig.json',
    outdir: 'out',
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'error',
    ...options,
    write: false,
    metafile: true,
  });
}

/** The chunks that a Vite app fetches first, when it imports what `source` exports. */
export async function firstChunksInVite(source: string): Promise<string[]> {
  const ENTRY = 'virtual:entry';
  const { output } = (await buildWithVite({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        external: /^react(-dom)?($|\/)/,
        preserveEntrySignatures: 'allow-extension',
      },
    },
  })) as Rolldown.RolldownOutput;

  const chunks = output.filter((each) => each.type === 'chunk');
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  return [...first].map(({ code }) => code);
}

/** An installed package's name and version. */
export function installed(name: string): string {
  const manifest = readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8');
  return `${name} ${JSON.parse(manifest).version}`;
}
