import { formatRequest, parseRequest } from 'clarification-ui/core';
import { ar, de, es, fr, pt } from 'clarification-ui/locales';
import { build } from 'esbuild';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { englishStrings, englishWordsIn, phrasesOf, request, translations } from './locales.js';

const numbersIn = (phrase) => new Set(phrase.match(/\b(3|9|69|[78]\d)\b/g));

test('the check for English finds it in the English strings', () => {
  expect(englishWordsIn('Antwort: Choose an option. Monday', 'de')).toEqual(['choose', 'monday']);
});

describe.each(translations)('%s', (locale, strings) => {
  const phrases = phrasesOf(strings);

  test('has every phrase, and each shows all that the English one is given', () => {
    const outline = (list) => list.map(([path, phrase]) => [path, numbersIn(phrase)]);
    const byPath = ([one], [other]) => one.localeCompare(other);
    expect(outline(phrases).sort(byPath)).toEqual(outline(phrasesOf(englishStrings)).sort(byPath));
  });

  test('leaves no English in any label, hint, error or announcement', () => {
    const text = phrases.map(([, phrase]) => phrase).join('\n');
    expect(englishWordsIn(text, locale)).toEqual([]);
    expect(text).not.toMatch(/undefined|NaN|#/);
  });

  test('leaves no English in a request as text', () => {
    const text = formatRequest(parseRequest(request, { source: 'host' }).request, {
      locale,
      strings,
    });
    expect(text).toContain(strings.text.importantHeading);
    expect(englishWordsIn(text, locale)).toEqual([]);
  });

  test('brings no other language into a bundle', async () => {
    const { outputFiles } = await build({
      stdin: {
        contents: `export { ${locale} } from './src/locales/index.js'`,
        resolveDir: resolve(import.meta.dirname, '../../..'),
      },
      bundle: true,
      format: 'esm',
      charset: 'utf8',
      write: false,
    });
    const bundled = [...translations, ['en', englishStrings]].filter(([, { sendFailed }]) =>
      outputFiles[0].text.includes(sendFailed),
    );
    expect(bundled.map(([name]) => name)).toEqual([locale]);
  });
});

test.each(
  [
    [de, 1, 'Wählen Sie mindestens 1 Option.'],
    [de, 2000, 'Wählen Sie mindestens 2.000 Optionen.'],
    [fr, 0, 'Choisissez au moins 0 option.'],
    [fr, 2, 'Choisissez au moins 2 options.'],
    [es, 1, 'Elige al menos 1 opción.'],
    [es, 2, 'Elige al menos 2 opciones.'],
    [pt, 1, 'Escolha pelo menos 1 opção.'],
    [pt, 2, 'Escolha pelo menos 2 opções.'],
  ].map(([strings, min, expected]) => ({ strings, min, expected })),
)('a count takes its plural: $expected', ({ strings, min, expected }) => {
  expect(strings.errors.too_few({ min })).toBe(expected);
});

test.each([
  [1, 'خيارًا واحدًا'],
  [2, 'خيارين'],
  [3, ' خيارات '],
  [11, ' خيارًا '],
  [100, ' خيار '],
])('Arabic has its own form for %i', (min, form) => {
  expect(ar.errors.too_few({ min })).toContain(form);
});
