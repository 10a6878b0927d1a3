import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readVariables } from '../../../stories/pages/variables.js';

const root = join(import.meta.dirname, '../../..');

function readFolder(folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((file) => /\.(css|tsx?)$/.test(file))
    .map((file) => readFileSync(join(root, folder, file), 'utf8'))
    .join('\n');
}

// The theme comes first, since a compact card reads the same variables with other defaults.
const source = readFileSync(join(root, 'src/styles/theme.css'), 'utf8') + readFolder('src');

/** For each row of the page's tables, the code spans in each of its cells. */
const rows = readFileSync(join(root, 'docs/theming.md'), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .map((line) =>
    line
      .split('|')
      .slice(1)
      .map((cell) => Array.from(cell.matchAll(/`(.+?)`/g), ([, code]) => code)),
  );

const documented = (prefix) =>
  new Set(rows.flatMap(([names]) => names).filter((name) => name.startsWith(prefix)));

/** A default that is a private variable is set by the dock alone. */
const tidy = (value) => (value.startsWith('var(--clarify-_') ? 'none' : value.replace(/\s+/g, ' '));
const asDocumented = ({ name, light, dark }) => ({ name, light: tidy(light), dark: tidy(dark) });

test('the theming page lists every public variable with its defaults, and no other', () => {
  const listed = rows
    .filter(([[name]]) => name.startsWith('--'))
    .map(([[name], [light], [dark = light]]) => ({ name, light, dark }));
  expect(new Set(listed)).toEqual(new Set(readVariables(source).map(asDocumented)));
  expect(documented('--')).toEqual(new Set(source.match(/--clarify-[a-z][a-z-]*/g)));
});

test('the theming page lists every class, and no other', () => {
  expect(documented('clarify-')).toEqual(new Set(source.match(/(?<!-)clarify-[a-z][a-z-]*/g)));
});

test('the theming page lists every data attribute, and no other', () => {
  // `data-aria-hidden` is the mark that Radix leaves on the host's elements.
  expect(documented('data-')).toEqual(new Set(source.match(/\bdata-(?!aria-hidden)[a-z]+/g)));
});

test('the theming page lists every value that the source gives a data attribute', () => {
  const listed = rows.flatMap(([[name], , values]) => values.map((value) => `${name}=${value}`));
  const used = Array.from(
    source.matchAll(/(data-[a-z]+)=['"](\w+)['"]/g),
    ([, name, value]) => `${name}=${value}`,
  );
  expect(used).toContain('data-variant=primary');
  expect(used.filter((pair) => !listed.includes(pair))).toEqual([]);
});
