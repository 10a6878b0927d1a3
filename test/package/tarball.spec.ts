import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';
import { ENTRIES, install, manifest, tarball } from './apps.js';
import { ROOT, run, tool } from './run.js';

const CLIENT_ENTRIES = ['.', './parts', './kinds', './client', './ai-sdk'];

const inPackage = (path: string) => join(install('React 19'), 'node_modules', manifest.name, path);
const parse = (file: string) => parseSync(file, readFileSync(file, 'utf8')).program.body;
const isClientModule = (file: string) => parse(file)[0]?.directive === 'use client';

test('publint finds nothing to report', () => {
  const { output } = run(ROOT, [tool('publint'), 'run', tarball(), '--strict']);
  expect(output).toContain('All good');
});

test('the types resolve wherever ES modules do', () => {
  const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'styles.css', 'inbox.css'];
  const { output } = run(ROOT, [tool('attw'), tarball(), '--no-definitely-typed', ...options]);
  expect(output).toContain('clarification-ui/core');
});

test('the tarball holds the build, the README and the licence, and nothing else', () => {
  const files = run(ROOT, ['tar', '-tzf', tarball()]).stdout.trim().split('\n');
  const others = files.filter((file) => !/^package\/dist\/.*\.(js|d\.ts|css|json)$/.test(file));
  expect(others.sort()).toEqual(['package/LICENSE', 'package/README.md', 'package/package.json']);
});

test('every component and hook comes from a module marked "use client"', () => {
  for (const entry of CLIENT_ENTRIES) {
    const file = inPackage(manifest.exports[entry].default);
    const reexported = parse(file)
      .filter(({ type, source }) => type.startsWith('Export') && source)
      .map(({ source }) => join(dirname(file), source.value));
    const modules = isClientModule(file) ? [file] : reexported;
    expect(modules).not.toEqual([]);
    expect(modules.filter((each) => !isClientModule(each))).toEqual([]);
  }
});

test('no module behind a server entry is marked "use client"', async () => {
  const { metafile } = await build({
    entryPoints: Object.entries(manifest.exports)
      .filter(([entry, { default: file }]) => file && !CLIENT_ENTRIES.includes(entry))
      .map(([, { default: file }]) => file),
    absWorkingDir: inPackage('.'),
    bundle: true,
    packages: 'external',
    outdir: 'out',
    write: false,
    metafile: true,
  });
  const modules = Object.keys(metafile.inputs);
  expect(modules).toContain('dist/parse/parse-request.js');
  expect(modules.map(inPackage).filter(isClientModule)).toEqual([]);
});

test('a bundler drops every unused entry, and keeps the stylesheet', async () => {
  const imports = [...ENTRIES, 'clarification-ui/styles.css'].map((each) => `import '${each}';`);
  const { outputFiles } = await build({
    stdin: { contents: imports.join('\n'), resolveDir: install('React 19') },
    bundle: true,
    minify: true,
    format: 'esm',
    outdir: 'out',
    write: false,
    logLevel: 'error',
  });
  expect(outputFiles.map(({ text }) => text)).toEqual([
    '',
    expect.stringContaining('.clarify-card'),
  ]);
});

test('importing the entries touches no DOM, adds no global and starts no timer', () => {
  const { output } = run(install('React 19'), ['node', 'side-effects.js', ...ENTRIES]);
  expect(JSON.parse(output)).toEqual([]);
});
