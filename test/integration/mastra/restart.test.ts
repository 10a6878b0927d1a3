import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';

/** A question's fields, the value that answers it, and how the model reads that. */
const ASKED: [{ type: string; [field: string]: unknown }, unknown, string][] = [
  [{ type: 'single_select', options: ['PDF', 'CSV'] }, 'CSV', 'CSV'],
  [{ type: 'multi_select', options: ['North', 'South'] }, ['South'], 'South'],
  [{ type: 'text', pattern: '^Q[1-4]$' }, 'Q3', 'Q3'],
  [{ type: 'number', min: 0 }, 0, '0'],
  [{ type: 'date' }, '2027-03-04', '2027-03-04'],
  [{ type: 'date_range' }, { start: '2027-01-01', end: '2027-01-31' }, '2027-01-01 to 2027-01-31'],
  [{ type: 'date_time' }, '2027-03-04T09:30:00+01:00', '2027-03-04T09:30:00+01:00'],
  [{ type: 'yes_no' }, false, 'No'],
  [{ type: 'confirmation' }, true, 'Confirmed.'],
];

test('a run suspends on every type of question, and another process resumes it', async () => {
  // In here, the bundle finds this package's dependencies.
  const cache = join(import.meta.dirname, '../node_modules/.cache');
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, 'mastra-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const outfile = join(folder, 'one-process.mjs');
  const entryPoints = [join(import.meta.dirname, 'one-process.ts')];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', packages: 'external' });

  async function runProcess(command, value) {
    const args = [outfile, `file:${join(folder, 'runs.db')}`, command, JSON.stringify(value)];
    return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  }

  const questions = ASKED.map(([fields]) => ({ question: `${fields.type}?`, ...fields }));
  const before = await runProcess('ask', { questions });
  expect(before.modelCalls).toBe(1);
  expect(before.open).toMatchObject([{ request: { id: 'call-1' } }]);
  expect(before.open[0].request.questions).toHaveLength(ASKED.length);

  const answers = ASKED.map(([, value], index) => ({ questionId: `q${index + 1}`, value }));
  const after = await runProcess('answer', answers);
  const lines = ASKED.map(([{ type }, , text]) => `Question: ${type}?\nAnswer: ${text}`);
  expect(after).toEqual({
    text: 'Done.',
    modelCalls: 1,
    results: { 'call-1': { type: 'text', value: lines.join('\n\n') } },
    open: [],
  });
});
