import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, TSConfigReader } from 'typedoc';

export const ROOT = join(import.meta.dirname, '..');

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** A name that two entries export is described under the first, and the data belongs to `/core`. */
const entries = Object.entries(manifest.exports)
  .filter(([, { default: built }]) => built?.endsWith('.js'))
  .sort(([a], [b]) => Number(b === './core') - Number(a === './core'))
  .map(([entry, { default: built }]) => ({
    name: manifest.name + entry.slice(1),
    source: built.replace('./dist', 'src').replace(/js$/, 'ts'),
  }));

/** TypeDoc's model of each entry, with the unexported types that it refers to. */
export async function readEntries() {
  const app = await Application.bootstrapWithPlugins(
    {
      entryPoints: entries.map(({ source }) => join(ROOT, source)),
      tsconfig: join(ROOT, 'src/tsconfig.json'),
      // Otherwise an unrelated change of code can reorder a union, and so change a page.
      compilerOptions: { stableTypeOrdering: true },
      plugin: [import.meta.resolve('typedoc-plugin-missing-exports')],
      displayBasePath: ROOT,
      disableGit: true,
      sourceLinkTemplate: '{path}',
      excludeExternals: true,
      skipErrorChecking: true,
      readme: 'none',
      sort: ['required-first'],
      sortEntryPoints: false,
      logLevel: 'Warn',
    },
    [new TSConfigReader()],
  );
  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the source.');
  return entries.map(({ name }, index) => ({ name, module: project.children[index] }));
}
