import { posix } from 'node:path';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { entries, filesIn, manifest, read, typeErrors } from './support.js';

/** The layers that each may import, besides itself. */
const PLAIN = ['format', 'strings', 'kinds', 'parse', 'draft', 'channel'];
const BELOW = {
  'index.ts': ['card', 'parts', 'hooks', ...PLAIN],
  adapters: ['hooks', 'agent', ...PLAIN],
  card: ['parts', 'hooks', ...PLAIN],
  parts: ['hooks', ...PLAIN],
  hooks: PLAIN,
  agent: PLAIN,
  core: PLAIN,
  locales: PLAIN,
  ...Object.fromEntries(PLAIN.map((layer) => [layer, PLAIN])),
};

const HEAVY = Object.keys(manifest.dependencies).filter((name) => name !== 'valibot');
const REACT = ['react', 'react-dom'];

const layerOf = (path) => path.split('/')[1];
/** A kind's markup is made of parts. Its other files are as plain as the generic ones. */
const isKindMarkup = (path) => /^src\/kinds\/(.*\.tsx|(index|presets|standalone)\.ts)$/.test(path);
const isLazy = (path) => /\.lazy\.[jt]sx?$/.test(path);

function importsOf(file) {
  const source = read(file);
  const { program, module } = parseSync(file, source);
  // `import { type A }` still loads its module, so only `import type` counts as types alone.
  const statements = program.body
    .filter((node) => node.source)
    .map((node) => [
      node.source.value,
      (node.importKind ?? node.exportKind) === 'type' ? 'type' : 'static',
    ]);
  const calls = module.dynamicImports.map(({ moduleRequest: { start, end } }) => [
    source.slice(start + 1, end - 1),
    'dynamic',
  ]);
  return [...statements, ...calls].map(([specifier, kind]) => ({
    file,
    kind,
    ...(specifier.startsWith('.')
      ? { path: posix.join(posix.dirname(file), specifier) }
      : { package: /^(@[^/]+\/)?[^/]+/.exec(specifier)[0] }),
  }));
}

const imports = filesIn('src', /\.tsx?$/).flatMap(importsOf);
const ofFiles = imports.filter(({ path }) => path);
const ofPackages = imports.filter((each) => each.package);

/** The packages that an entry's files import, types included. */
function packagesBehind(source) {
  const stem = (path) => path.replace(/\.[jt]sx?$/, '');
  const reached = new Set([stem(source)]);
  const isFrom = (each) => (imported) => stem(imported.file) === each;
  for (const each of reached) {
    for (const { path, kind } of ofFiles.filter(isFrom(each))) {
      if (kind !== 'type') reached.add(stem(path));
    }
  }
  return ofPackages.filter(({ file }) => reached.has(stem(file))).map((each) => each.package);
}

test('imports point down the layers only', () => {
  const upward = ofFiles.filter(({ file, path }) => {
    const layer = layerOf(file);
    return ![layer, ...BELOW[isKindMarkup(file) ? 'card' : layer]].includes(layerOf(path));
  });
  expect(upward).toEqual([]);
});

test('generic code names no type of question', () => {
  // "text" and "number" are also a field's part, an input's type and what `typeof` gives.
  const typeName =
    /['"](single_select|multi_select|yes_no|confirmation|date_range|date_time)['"]|\.type [!=]== '(text|number|date)'/;
  const naming = filesIn('src', /\.tsx?$/).filter(
    (file) =>
      !['kinds', 'adapters'].includes(layerOf(file)) &&
      typeName.test(read(file).replace(/\/\*[^]*?\*\/|\/\/.*/g, '')),
  );
  expect(naming).toEqual([]);
});

test('no logic hangs on a class', () => {
  const bySelector =
    /(closest|matches|querySelector(All)?)(<\w+>)?\(\s*['`][^'`]*\.clarify-|classList/;
  expect(filesIn('src', /\.tsx?$/).filter((file) => bySelector.test(read(file)))).toEqual([]);
});

test('translations take only types from the core', () => {
  const fromCore = ofFiles.filter(
    ({ file, path }) => layerOf(file) === 'locales' && layerOf(path) !== 'locales',
  );
  expect(fromCore.filter(({ kind }) => kind !== 'type')).toEqual([]);
});

test('only the components and the AI SDK hook need React', () => {
  const needingReact = entries.filter(({ source }) =>
    packagesBehind(source).some((name) => REACT.includes(name)),
  );
  expect(needingReact.map(({ entry }) => entry)).toEqual(['.', './parts', './kinds', './ai-sdk']);
});

test('the core and the agent compile without the DOM', { timeout: 120_000 }, () => {
  const module = `import 'clarification-ui/core'; import 'clarification-ui/agent';`;
  expect(typeErrors({ 'server.ts': module }, { lib: ['es2023'], types: ['node'] })).toBe('');
});

test.each(HEAVY)('%s is imported by on-demand files alone', (name) => {
  const users = ofPackages.filter((each) => each.package === name && each.kind !== 'type');
  expect(users).not.toEqual([]);
  expect(users.filter(({ file }) => !isLazy(file))).toEqual([]);
});

test('an on-demand file is only ever loaded by import(), or by another', () => {
  const loads = ofFiles.filter(
    ({ file, path, kind }) => isLazy(path) && !isLazy(file) && kind !== 'type',
  );
  expect(loads).not.toEqual([]);
  expect(loads.filter(({ kind }) => kind !== 'dynamic')).toEqual([]);
});

test('only the Mastra adapter imports an SDK, even for its types', () => {
  const installedForAll = [...Object.keys(manifest.dependencies), ...REACT];
  const sdks = ofPackages.filter((each) => !installedForAll.includes(each.package));
  const isMastra = (each) =>
    each.package === '@mastra/core' && each.file.startsWith('src/adapters/mastra/');
  expect(sdks.filter((each) => !isMastra(each))).toEqual([]);

  const needingMastra = entries.filter(({ source }) =>
    packagesBehind(source).includes('@mastra/core'),
  );
  expect(needingMastra.filter(({ entry }) => entry !== './mastra')).toEqual([]);
});
