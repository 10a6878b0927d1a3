// These snapshots are what users compile against. To accept a change that breaks no one, such as a
// new export or a new optional field: npm test -- test/unit/surface/exports --update
import { join } from 'node:path';
import { format } from 'prettier';
import { API, SymbolFlags } from 'typescript/sync';
import { afterAll, expect, test } from 'vitest';
import { createPrinter } from './print-types.js';
import { entries, manifest, read, ROOT } from './support.js';

const api = new API({ cwd: ROOT });
afterAll(() => api.close());

const [{ checker }] = api
  .createSnapshot({ openProjects: [join(ROOT, 'src/tsconfig.json')] })
  .getProjects();

const resolveAlias = (symbol) =>
  symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

const exportsOf = (source) =>
  checker
    .getExportsOfModule(checker.getSymbolOfSourceFile(join(ROOT, source)))
    .map((symbol) => ({ name: symbol.name, symbol: resolveAlias(symbol) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));

const everyExport = entries.flatMap(({ source }) => exportsOf(source));
const printExport = createPrinter(
  checker,
  new Map(everyExport.map(({ name, symbol }) => [symbol, name])),
);

test('the package has the entries that it was released with', async () => {
  const names = Object.keys(manifest.exports).sort();
  await expect(`${names.join('\n')}\n`).toMatchFileSnapshot('snapshots/entries.txt');
});

test.each(entries)('$entry exports the same names, with the same types', async (each) => {
  const declarations = exportsOf(each.source).map(({ name, symbol }) => printExport(name, symbol));
  const text = await format(declarations.join('\n\n'), {
    parser: 'typescript',
    printWidth: 100,
    singleQuote: true,
  });
  const name = each.entry.slice(2).replace('/', '-') || 'index';
  await expect(text).toMatchFileSnapshot(`snapshots/${name}.txt`);
});

test('the docs name every export', () => {
  const [, list] = read('docs/api.md').split('## Every export');
  const names = everyExport.map(({ name }) => name);
  expect(names.filter((name) => !list.includes(`\`${name}\``))).toEqual([]);
});
