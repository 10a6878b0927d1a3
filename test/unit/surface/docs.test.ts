import { marked } from 'marked';
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { exists, filesIn, read, ROOT, typeErrors } from './support.js';

const GAP = '// …';

const namesIn = (folder) => readdirSync(join(ROOT, folder));
const docs = [
  ...namesIn('.').filter((name) => name.endsWith('.md')),
  ...filesIn('docs', /\.md$/),
  ...namesIn('examples')
    .map((name) => `examples/${name}/README.md`)
    .filter(exists),
];

/** Every token of a page, nested ones too, in reading order. */
function tokensOf(doc) {
  const tokens = [];
  void marked.walkTokens(marked.lexer(read(doc)), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => type !== 'space');
}

// The generated pages hold signatures, which are no programs.
const written = docs.filter((doc) => !doc.startsWith('docs/reference/api/'));

const samples = written.flatMap((doc) =>
  tokensOf(doc).flatMap(({ type, lang, text, raw }, index, tokens) => {
    if (type !== 'code') return [];
    const source = /^<!-- from: (\S+) -->\s*$/.exec(tokens[index - 1]?.raw ?? '')?.[1];
    const page = read(doc);
    const line = page.slice(0, Math.max(0, page.indexOf(raw))).split('\n').length;
    return { doc, line, index, text, source, language: lang?.split(' ')[0] };
  }),
);

const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** The first run of lines between gaps that the file lacks, or has out of order. */
function findMissing(excerpt, file) {
  let rest = `\n${linesOf(file).join('\n')}\n`;
  for (const run of `\n${linesOf(excerpt).join('\n')}\n`.split(new RegExp(`(?<=\n)${GAP}(?=\n)`))) {
    const start = rest.indexOf(run);
    if (start < 0) return run;
    rest = rest.slice(start + run.length - 1);
  }
  return undefined;
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(doc) {
  const slugs = tokensOf(doc)
    .filter(({ type }) => type === 'heading')
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((each) => each === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

const anchors = new Map(docs.map((doc) => [doc, anchorsOf(doc)]));

test('every TypeScript sample that is no excerpt compiles by itself', { timeout: 120_000 }, () => {
  // An error's file name gives the page and the line of the sample's fence.
  const modules = samples
    .filter(({ language, source }) => /^(tsx?|typescript)$/.test(language) && !source)
    .map(({ doc, line, index, language, text }) => [
      `${doc.replaceAll('/', '_')}.line-${line}.${index}.${language === 'tsx' ? 'tsx' : 'ts'}`,
      text,
    ]);
  expect(modules).not.toEqual([]);
  const options = { moduleDetection: 'force', noUnusedLocals: false, declaration: false };
  expect(typeErrors(Object.fromEntries(modules), options)).toBe('');
});

test.each(samples.filter(({ source }) => source))(
  'the excerpt on line $line of $doc stands in $source',
  ({ text, source }) => {
    expect(findMissing(text, read(source))).toBeUndefined();
  },
);

test('an excerpt may leave lines out only at a gap, and may not reorder them', () => {
  const file = 'one\n  two\n\nthree\nfour';
  expect(findMissing('two\nthree', file)).toBeUndefined();
  expect(findMissing(`${GAP}\none\n${GAP}\nfour\n${GAP}`, file)).toBeUndefined();
  expect(findMissing('one\nfour', file)).toBeDefined();
  expect(findMissing(`four\n${GAP}\none`, file)).toBeDefined();
  expect(findMissing('thr', file)).toBeDefined();
});

test.each(docs)('every relative link in %s leads somewhere', (doc) => {
  const broken = tokensOf(doc)
    .filter(({ type, href }) => /link|image/.test(type) && !/^[a-z]+:/i.test(href))
    .map(({ href }) => href)
    .filter((href) => {
      const [path, anchor] = decodeURI(href).split('#');
      const target = path ? posix.join(posix.dirname(doc), path) : doc;
      if (!exists(target)) return true;
      return !!anchor && target.endsWith('.md') && !anchors.get(target)?.includes(anchor);
    });
  expect(broken).toEqual([]);
});

test("the manual's index links to every written page", () => {
  const linked = tokensOf('docs/README.md').map(({ href }) => `docs/${href}`);
  const pages = written.filter((doc) => /^docs\/(?!README)/.test(doc));
  expect(pages.filter((page) => !linked.includes(page))).toEqual([]);
});
