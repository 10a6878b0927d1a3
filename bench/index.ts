// Usage: npm run bench -- [size] [rendering] [scaling] [heap] [server] [--write]
// With no part named, all of them run. --write puts their tables into docs/performance.md.
import { parseArgs } from 'node:util';
import { measureHeap } from './heap.js';
import { measureRendering } from './rendering.js';
import { printReport, writeReport, type Report } from './report.js';
import { measureScaling } from './scaling.js';
import { measureServer } from './server/index.js';
import { measureSizes } from './size.js';

const PARTS: Record<string, () => Promise<Report>> = {
  size: measureSizes,
  rendering: measureRendering,
  scaling: measureScaling,
  heap: measureHeap,
  server: measureServer,
};

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

for (const [name, measure] of Object.entries(PARTS)) {
  if (positionals.length && !positionals.includes(name)) continue;
  const report = await measure();
  await printReport(name, report);
  if (values.write) await writeReport(name, report);
  for (const failure of report.failures ?? []) {
    console.error(`Failed: ${failure}`);
    process.exitCode = 1;
  }
}
