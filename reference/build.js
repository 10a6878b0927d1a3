// Writes docs/reference/api. With --check it writes nothing, and fails if a page is out of date.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { readEntries, ROOT } from './read.js';
import { render } from './render.js';

const FOLDER = join(ROOT, 'docs/reference/api');

const pages = new Map();
for (const { file, text } of render(await readEntries())) {
  const filepath = join(FOLDER, file);
  pages.set(file, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

mkdirSync(FOLDER, { recursive: true });
const stored = new Map(
  readdirSync(FOLDER).map((file) => [file, readFileSync(join(FOLDER, file), 'utf8')]),
);
const stale = [...new Set([...pages.keys(), ...stored.keys()])].filter(
  (file) => pages.get(file) !== stored.get(file),
);

if (!process.argv.includes('--check')) {
  for (const file of stale) {
    if (pages.has(file)) writeFileSync(join(FOLDER, file), pages.get(file));
    else rmSync(join(FOLDER, file));
  }
} else if (stale.length) {
  console.error(`Out of date in docs/reference/api: ${stale.join(', ')}. Run \`npm run docs\`.`);
  process.exitCode = 1;
}
