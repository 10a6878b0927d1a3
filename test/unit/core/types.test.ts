import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

// Tests are not type-checked, so the compiler is run on the one file that asserts types.
test('Answers are typed by their questions', () => {
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(typescript, 'bin/tsc'), '--project', join(import.meta.dirname, 'types')],
    { encoding: 'utf8' },
  );
  expect(stdout).toBe('');
  expect(status).toBe(0);
}, 120_000);
