import { build, type BuildOptions } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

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

/** An installed package's name and version. */
export function installed(name: string): string {
  const manifest = readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8');
  return `${name} ${JSON.parse(manifest).version}`;
}
