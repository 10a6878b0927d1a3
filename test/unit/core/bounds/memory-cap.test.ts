import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cases } from './cases.js';

const HEAP_MEGABYTES = 192;

let folder;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'clarification-bounds-'));
  // A bundle keeps the TypeScript loader out of the capped heap.
  await build({
    entryPoints: [join(import.meta.dirname, 'run-case.ts')],
    outfile: join(folder, 'run-case.mjs'),
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
}, 60_000);

afterAll(() => rm(folder, { recursive: true }));

test.each(Object.keys(cases))(
  'Under a memory cap, names its reason for refusing %s',
  async (name) => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      join(folder, 'run-case.mjs'),
      name,
    ]);
    expect(stdout).toMatch(cases[name][1]);
  },
  120_000,
);
