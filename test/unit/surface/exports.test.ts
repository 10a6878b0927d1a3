// To accept a new export: npm test -- test/unit/surface/exports --update
import { join } from 'node:path';
import { API } from 'typescript/sync';
import { afterAll, expect, test } from 'vitest';
import { entries, manifest, ROOT } from './support.js';

const api = new API({ cwd: ROOT });
afterAll(() => api.close());

const [{ checker }] = api
  .createSnapshot({ openProjects: [join(ROOT, 'src/tsconfig.json')] })
  .getProjects();

/** The names of an entry's values and types. */
const namesIn = (source) =>
  checker
    .getExportsOfModule(checker.getSymbolOfSourceFile(join(ROOT, source)))
    .map(({ name }) => name)
    .sort();

test('the package has the listed entries, each with the listed names', async () => {
  const lines = Object.keys(manifest.exports).flatMap((name) => {
    const { source } = entries.find(({ entry }) => entry === name) ?? {};
    return [name, ...(source ? namesIn(source) : []).map((each) => `  ${each}`)];
  });
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('exports.txt');
});
