import { basename, extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
};

/** Bundles the client in memory, by URL path. Your app has a bundler of its own for this. */
export async function buildAssets() {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('client', import.meta.url)),
    entryPoints: ['index.html', 'main.tsx'],
    loader: { '.html': 'copy' },
    outdir: 'out',
    write: false,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
  });
  return new Map(
    outputFiles.map(({ path, text }) => [
      `/${basename(path).replace('index.html', '')}`,
      { type: TYPES[extname(path)]!, text },
    ]),
  );
}
