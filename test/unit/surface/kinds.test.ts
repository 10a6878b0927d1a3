import * as kinds from 'clarification-ui/kinds';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exists, filesIn, read, ROOT, TSC, typeErrors } from './support.js';

const folders = readdirSync(join(ROOT, 'src/kinds'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort();

test('each folder of `kinds` is exported', () => {
  expect(Object.keys(kinds).sort()).toEqual(folders);
});

test("each kind's styles and English are wired in", () => {
  const styles = filesIn('src/kinds', /\.css$/).map((file) => file.replace('src', '..'));
  expect(styles.filter((file) => !read('src/styles/index.css').includes(file))).toEqual([]);
  const worded = folders.filter((name) => exists(`src/kinds/${name}/strings.ts`));
  expect(worded.filter((name) => !read('src/kinds/english.ts').includes(`/${name}/`))).toEqual([]);
});

test("the compiler asks for a new field in its kind's schema and repair, and in no generic code", () => {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const copy = mkdtempSync(join(ROOT, '.cache/field-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(ROOT, 'src'), copy, { recursive: true });
  const types = ['boolean', 'choice', 'date', 'number', 'text'];
  for (const name of types) {
    const widened = read(`src/kinds/${name}/types.ts`).replace(
      /type: '\w+';/g,
      '$& fresh?: string;',
    );
    writeFileSync(join(copy, `kinds/${name}/types.ts`), widened);
  }

  const { stdout } = spawnSync(process.execPath, [TSC, '--noEmit'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect([...new Set(stdout.match(/^\S+?\.tsx?(?=\()/gm))].sort()).toEqual(
    // The table of schemas compiles again once they do.
    [
      ...types.flatMap((name) => [`kinds/${name}/repair.ts`, `kinds/${name}/schema.ts`]),
      'kinds/schemas.ts',
    ].sort(),
  );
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
