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

const lines = readFileSync(join(root, 'docs/reference/styles.md'), 'utf8').split('\n');
const codeIn = (text) => Array.from(text.matchAll(/`(.+?)`/g), ([, code]) => code);

/** For each item of the page's lists, its code spans. */
const items = lines.filter((line) => line.startsWith('- ')).map(codeIn);

/** For each row of its tables, the code spans in each cell. */
const rows = lines
  .filter((line) => line.startsWith('| `'))
  .map((line) => line.split('|').slice(1).map(codeIn));

const documented = (prefix) =>
  new Set(
    [...rows.map(([names]) => names), ...items].flat().filter((name) => name.startsWith(prefix)),
  );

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
  const listed = items.flatMap((spans) =>
    spans
      .filter((name) => name.startsWith('data-'))
      .flatMap((name) => spans.map((value) => `${name}=${value}`)),
  );
  const used = Array.from(
    source.matchAll(/(data-[a-z]+)=['"](\w+)['"]/g),
    ([, name, value]) => `${name}=${value}`,
  );
  expect(used).toContain('data-variant=primary');
  expect(used.filter((pair) => !listed.includes(pair))).toEqual([]);
});
