import { build } from 'esbuild';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { startPostgres } from '../support/postgres.js';

export default async function setUp(project: TestProject) {
  // Bundled once, since the tests start it many times.
  const program = join(import.meta.dirname, '../../.cache/server-test/instance.js');
  await build({
    entryPoints: [join(import.meta.dirname, 'instance.ts')],
    outfile: program,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['pg'],
  });
  project.provide('program', program);

  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return () => postgres.stop();
}
