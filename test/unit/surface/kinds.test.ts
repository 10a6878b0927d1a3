import * as kinds from 'clarification-ui/kinds';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn, ONE_THREAD, read, ROOT, TSC, typeErrors } from './support.js';

const names = Object.keys(kinds).sort();

/** The files and folders that are named after a kind, in one layer. */
const kindsIn = (folder) =>
  [
    ...new Set(
      filesIn(folder, /\.tsx?$/).map((file) => /\w[\w-]*/.exec(file.slice(folder.length))[0]),
    ),
  ]
    .filter((name) => !['index', 'kind'].includes(name))
    .sort();

test('each kind of the model is exported', () => {
  expect(kindsIn('src/model/kinds')).toEqual(names);
  expect(kindsIn('src/controls')).toEqual(names);
});

test.each(['model', 'strings', 'text', 'state'])(
  '`%s` has a file and a row for each kind',
  (layer) => {
    expect(kindsIn(`src/${layer}/kinds`)).toEqual(names);
    const table = read(`src/${layer}/kinds/index.ts`);
    expect(names.filter((name) => !new RegExp(`^  ${name}: `, 'm').test(table))).toEqual([]);
  },
);

test('every style sheet is wired in', () => {
  const sheets = filesIn('src/styles', /(?<!index)\.css$/).map((file) =>
    file.replace('src/styles', '.'),
  );
  const wiring = read('src/styles/index.css') + read('package.json').replaceAll('src/styles', '.');
  expect(sheets.filter((file) => !wiring.includes(file))).toEqual([]);
});

/** The files in which the compiler finds a fault once `change` is made to each file of the model. */
function faultsAfter(change) {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const copy = mkdtempSync(join(ROOT, '.cache/field-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(ROOT, 'src'), copy, { recursive: true });
  for (const file of filesIn('src/model', /\.ts$/)) {
    writeFileSync(join(copy, file.replace('src/', '')), change(read(file)));
  }
  const { stdout } = spawnSync(process.execPath, [TSC, ONE_THREAD, '--noEmit'], {
    cwd: copy,
    encoding: 'utf8',
  });
  return [...new Set(stdout.match(/^\S+?\.tsx?(?=\()/gm))].sort();
}

test('the compiler asks for a new kind in the table of every layer', () => {
  const faults = faultsAfter((source) =>
    source.replace("date_time: 'date',", "date_time: 'fresh',"),
  );
  const tables = ['model', 'strings', 'text', 'state'].map((layer) => `${layer}/kinds/index.ts`);
  expect(faults).toEqual(expect.arrayContaining(tables));
}, 120_000);

test("the compiler asks for a new field in its kind's model, schema and repair, and in no generic code", () => {
  const faults = faultsAfter((source) =>
    source.replace(/export type \w+Fields =[^]*?\n\n/g, (fields) =>
      fields.replace(/type: '(\w+)';/g, '$& fresh_$1?: string;'),
    ),
  );
  expect(faults).toEqual([
    'model/kinds/approval/index.ts',
    'model/kinds/boolean.ts',
    'model/kinds/choice.ts',
    'model/kinds/date/index.ts',
    'model/kinds/list.ts',
    'model/kinds/number/index.ts',
    'model/kinds/ranked.ts',
    'model/kinds/text/index.ts',
    'parse/kinds/approval.ts',
    'parse/kinds/boolean.ts',
    'parse/kinds/choice/repair.ts',
    'parse/kinds/choice/schema.ts',
    'parse/kinds/date.ts',
    // The table compiles again once its rows do.
    'parse/kinds/index.ts',
    'parse/kinds/list.ts',
    'parse/kinds/number.ts',
    'parse/kinds/text.ts',
  ]);
}, 120_000);

test('a host can pass a kind along, but neither look inside one nor make one up', () => {
  const source = [
    `import { choice, type QuestionKind } from 'clarification-ui/kinds';`,
    `import type { RootProps } from 'clarification-ui/parts';`,
    `export const kinds: RootProps['kinds'] = [choice];`,
    `export const inside = choice.Control;`,
    `export const madeUp: QuestionKind = {};`,
  ].join('\n');
  expect(typeErrors({ 'host.ts': source }).match(/^host\.ts\(\d+/gm)).toEqual([
    'host.ts(4',
    'host.ts(5',
  ]);
}, 120_000);
