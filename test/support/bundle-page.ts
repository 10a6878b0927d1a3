import { build, type BuildOptions } from 'esbuild';
import { basename, join } from 'node:path';

/** A page's files by path, built in memory. On-demand chunks keep their names: `/select.lazy-….js`. */
export async function bundlePage(html: string, options: BuildOptions) {
  const { outputFiles } = await build({
    tsconfig: join(import.meta.dirname, '../../tsconfig.json'),
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    logLevel: 'error',
    ...options,
    write: false,
  });
  const files = outputFiles.map(({ path, text }) => [`/${basename(path)}`, text] as const);
  return new Map([['/', html], ...files]);
}
