import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const paths: Record<string, [string]> = JSON.parse(
  readFileSync(new URL('tsconfig.json', root), 'utf8'),
).compilerOptions.paths;

/** Vite aliases from each public entry to its source, so that tests import what users import. */
export const sourceAliases = Object.entries(paths).map(([entry, [source]]) => ({
  find: new RegExp(`^${entry}(?=$|\\?)`),
  replacement: fileURLToPath(new URL(source, root)),
}));
