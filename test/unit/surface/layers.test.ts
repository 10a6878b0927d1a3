import { posix } from 'node:path';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { entries, filesIn, manifest, read, typeErrors } from './support.js';

/** A folder imports only from itself and those before it, types included. */
const LAYERS = [
  'model',
  'strings',
  'parse',
  'text',
  'state',
  'hooks',
  'parts',
  'controls',
  'card',
  'agent',
  'server',
  'client',
  'adapters',
  'locales',
];
const REACT_LAYERS = ['hooks', 'parts', 'controls', 'card', 'client'];
/** The entries that stand outside the layers. */
const LISTS_OF_EXPORTS = ['src/core.ts', 'src/index.ts'];

/** `getDecision` or the client needs these at once. The size benchmark keeps them out of a card's first load. */
const ORDINARY = ['@noble/hashes', 'diff', 'valibot', 'eventsource-parser'];
const HEAVY = Object.keys(manifest.dependencies).filter((name) => !ORDINARY.includes(name));
const REACT = ['react', 'react-dom'];

/** What each package import stands for: outside a browser's bundle, and in one. */
const BEHIND = {
  '#parser': ['src/parse/parser.js', 'src/parse/parser.browser.js'],
  '#all-kinds': ['src/card/kinds/all-kinds.js', 'src/card/kinds/all-kinds.browser.js'],
};

const layerOf = (path) => path.split('/')[1];
const stem = (path) => path.replace(/\.[jt]sx?$/, '');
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
  // An address that is worked out while the page runs names no module.
  const calls = module.dynamicImports
    .filter(({ moduleRequest: { start } }) => source[start] === "'")
    .map(({ moduleRequest: { start, end } }) => [source.slice(start + 1, end - 1), 'dynamic']);
  return [...statements, ...calls].flatMap(([specifier, kind]) => {
    if (specifier in BEHIND) return BEHIND[specifier].map((path) => ({ file, kind, path }));
    return specifier.startsWith('.')
      ? { file, kind, path: posix.join(posix.dirname(file), specifier) }
      : { file, kind, package: /^(@[^/]+\/)?[^/]+/.exec(specifier)[0] };
  });
}

const imports = filesIn('src', /\.tsx?$/).flatMap(importsOf);
const ofFiles = imports.filter(({ path }) => path);
const ofPackages = imports.filter((each) => each.package);

/** The packages that an entry's files import, types included. */
function packagesBehind(source) {
  const reached = new Set([stem(source)]);
  const isFrom = (each) => (imported) => stem(imported.file) === each;
  for (const each of reached) {
    for (const { path, kind } of ofFiles.filter(isFrom(each))) {
      if (kind !== 'type') reached.add(stem(path));
    }
  }
  return ofPackages.filter(({ file }) => reached.has(stem(file))).map((each) => each.package);
}

test('every file is in a layer, or only lists exports', () => {
  const outside = filesIn('src', /\.tsx?$/).filter(
    (file) => ![...LAYERS, 'styles'].includes(layerOf(file)),
  );
  expect(outside).toEqual(LISTS_OF_EXPORTS);
  for (const file of LISTS_OF_EXPORTS) {
    const { body } = parseSync(file, read(file)).program;
    const isExport = ({ type, source }) => type.startsWith('Export') && source;
    expect(body.filter((node) => !isExport(node) && !node.directive)).toEqual([]);
  }
});

test('a folder imports only from itself and those before it, types included', () => {
  const rankOf = (path) => LAYERS.indexOf(layerOf(path));
  const upward = ofFiles.filter(
    ({ file, path }) =>
      rankOf(path) < 0 || (!LISTS_OF_EXPORTS.includes(file) && rankOf(path) > rankOf(file)),
  );
  expect(upward).toEqual([]);
});

test('the agent and the server import no layer of React', () => {
  const fromAgent = ofFiles.filter(({ file }) => ['agent', 'server'].includes(layerOf(file)));
  expect(fromAgent.filter(({ path }) => REACT_LAYERS.includes(layerOf(path)))).toEqual([]);
});

test("the client imports none of the agent's code or the server's", () => {
  const fromClient = ofFiles.filter(({ file }) => layerOf(file) === 'client');
  expect(fromClient.filter(({ path }) => ['agent', 'server'].includes(layerOf(path)))).toEqual([]);
});

test.each(Object.entries(BEHIND))(
  '%s stands for its two files, and nothing goes round it',
  (name, behind) => {
    const targets = JSON.stringify(manifest.imports[name]).match(/dist\/[^"]+/g);
    expect(new Set(targets.map((path) => path.replace('dist', 'src')))).toEqual(new Set(behind));
    const direct = ofFiles.filter(
      ({ file, path, kind }) =>
        behind.includes(path) && kind !== 'type' && !read(file).includes(`'${name}'`),
    );
    expect(direct).toEqual([]);
  },
);

test('generic code names no type of question', () => {
  // "text" and "number" are also a field's part, an input's type and what `typeof` gives.
  const typeName =
    /['"](single_select|multi_select|yes_no|confirmation|date_range|date_time)['"]|\.type [!=]== '(text|number|date)'/;
  const naming = filesIn('src', /\.tsx?$/).filter(
    (file) =>
      !/\/(kinds|controls|adapters)\//.test(file) &&
      typeName.test(read(file).replace(/\/\*[^]*?\*\/|\/\/.*/g, '')),
  );
  // Their job is to tell types apart: by spelling, by schema, by stored shape, or for the card's controls.
  const aboutTypes = [
    'src/agent/ask-for/spec.ts',
    'src/agent/tool/input.ts',
    'src/card/controls.tsx',
    'src/model/migrate.ts',
    'src/parse/clean.ts',
    'src/parse/json-schema/control.ts',
    'src/agent/schema/form.ts',
    'src/agent/schema/ask-from-schema.ts',
  ];
  expect(naming.filter((file) => !aboutTypes.includes(file))).toEqual([]);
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
  expect(needingReact.map(({ entry }) => entry)).toEqual([
    '.',
    './parts',
    './kinds',
    './client',
    './ai-sdk',
  ]);
});

test('the core, the agent and the server compile without the DOM', { timeout: 120_000 }, () => {
  const module = `import 'clarification-ui/core'; import 'clarification-ui/agent'; import 'clarification-ui/server';`;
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
  // These wait for nothing, so they carry the chunk with them.
  const carriers = {
    'src/parse/parser.lazy.js': [
      'src/parse/parser.ts',
      'src/card/response.tsx',
      'src/adapters/ai-sdk/use-ask-user.ts',
    ],
    'src/card/kinds/all-kinds.lazy.js': [
      'src/card/kinds/all-kinds.ts',
      'src/card/kinds/bundled.ts',
    ],
  };
  const isCarried = ({ file, path }) => carriers[path]?.includes(file);
  expect(loads.filter((each) => each.kind !== 'dynamic' && !isCarried(each))).toEqual([]);
});

test("the patterns' chunk shares no code with the first load", () => {
  const own = ofFiles.filter(({ file }) => file.endsWith('/pattern.lazy.ts'));
  expect(own.filter(({ kind }) => kind !== 'type')).toEqual([]);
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
