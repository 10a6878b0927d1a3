import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, posix, sep } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');

export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

/** Paths here start at the repository's root, and use forward slashes. */
export const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

export const exists = (path: string) => existsSync(join(ROOT, path));

export const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => posix.join(folder, ...path.split(sep)))
    .filter((path) => pattern.test(path))
    .sort();

export const manifest = JSON.parse(read('package.json'));

/** Each entry of the package, such as `./core`, with the source file that it is built from. */
export const entries = Object.entries<{ default?: string }>(manifest.exports).flatMap(
  ([entry, { default: built }]) =>
    built?.endsWith('.js')
      ? { entry, source: built.replace('./dist', 'src').replace(/js$/, 'ts') }
      : [],
);

/** Each of tsc's threads works out the same types again, and the other tests need the cores. */
export const ONE_THREAD = '--singleThreaded';

/** What tsc says of these modules (by file name), under the project's options and `overrides`. */
export function typeErrors(modules: Record<string, string>, overrides: object): string {
  // Inside the repository, so that imports find its packages.
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.cache/types-'));
  const config = { extends: '../../tsconfig.json', compilerOptions: overrides, include: ['*'] };
  try {
    for (const [name, text] of Object.entries(modules)) writeFileSync(join(folder, name), text);
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
    const { status, stdout, stderr } = spawnSync(process.execPath, [TSC, ONE_THREAD], {
      cwd: folder,
      encoding: 'utf8',
    });
    return status === 0 ? '' : stdout + stderr || 'tsc did not finish.';
  } finally {
    rmSync(folder, { recursive: true });
  }
}
