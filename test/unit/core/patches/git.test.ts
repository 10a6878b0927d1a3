// Patches come from the real git and diff, and go back into `git apply`.
import { createApproval, formatRequest, getDecision } from 'clarification-ui/core';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { timeout } from '../fuzz/support.js';
import { createRepository, readTree, trees, writeTree } from './repository.js';

const { folder, git, commit, changedFiles, remove } = createRepository();
afterAll(remove);

const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 20);

const askAbout = (patch) =>
  createApproval({
    id: 'r',
    title: 'Apply it?',
    details: [{ type: 'diff', patch }],
    choices: [{ id: 'part', effect: 'allow', edit: true }],
  }).request;

const keeping = (patch, keep) =>
  getDecision(askAbout(patch), {
    version: 1,
    requestId: 'r',
    outcome: 'answered',
    answers: [{ questionId: 'approval', value: 'part', edit: { keep } }],
  });

/** For each file, where its hunks are. No line of a file starts a line of the patch. */
const hunksOf = (patch) =>
  patch
    .split(/^diff /m)
    .slice(1)
    .map((part) =>
      [...part.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((match) =>
        match.slice(1).map((number) => Number(number ?? 1)),
      ),
    );

/** Takes the kept hunks' lines from the new text by their numbers, with no search for context. */
function mix(before, after, hunks) {
  const [lines, newLines] = [before, after].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  for (const [oldStart, oldCount, newStart, newCount] of hunks.toReversed()) {
    lines.splice(oldStart - 1, oldCount, ...newLines.slice(newStart - 1, newStart - 1 + newCount));
  }
  return lines.join('');
}

/** Keeps what `coins` picks, and checks what git then makes of the tree. Says whether it kept anything. */
function expectExactCut(patch, files, { before, after }, coins) {
  const expected = { ...before };
  const keep = hunksOf(patch).flatMap((all, file) => {
    const hunks = [...all.keys()].filter(() => coins.next().value);
    if (!coins.next().value && !hunks.length) return [];
    const { from, to } = files[file];
    const isWhole = !hunks.length || hunks.length === all.length;
    delete expected[from];
    if (after[to]) {
      const text = isWhole
        ? after[to].text
        : mix(
            before[from].text,
            after[to].text,
            hunks.map((each) => all[each]),
          );
      expected[to] = { ...after[to], text };
    }
    return isWhole ? { file } : { file, hunks };
  });
  if (!keep.length) return false;

  writeTree(folder, before);
  git(['apply', '--whitespace=nowarn'], keeping(patch, keep).edited);
  expect(readTree(folder)).toEqual(expected);
  return keep.some(({ hunks }) => hunks);
}

const coins = fc.infiniteStream(fc.noBias(fc.boolean()));

test.each([
  ['git diff', ['diff', '--binary', '-M', 'HEAD~', 'HEAD']],
  [
    'git diff with unquoted paths',
    ['-c', 'core.quotePath=false', 'diff', '--binary', '-M', '-U1', 'HEAD~', 'HEAD'],
  ],
  ['git format-patch', ['format-patch', '--stdout', '-M', '-1']],
])('any part of a patch from %s applies as just that', { timeout }, (_, command) => {
  let partial = 0;
  fc.assert(
    fc.property(trees, coins, (change, flips) => {
      commit(change.before);
      commit(change.after);
      const [patch, files] = [git(command), changedFiles()];
      fc.pre(files.length > 0);

      const listed = formatRequest(askAbout(patch)).split('```')[0];
      for (const { from, to } of files) {
        expect(listed).toContain(from === to ? `\`${to}\`` : `\`${from}\` → \`${to}\``);
      }
      for (const _ of [1, 2, 3]) partial += expectExactCut(patch, files, change, flips);
    }),
    { numRuns },
  );
  expect(partial).toBeGreaterThan(0);
});

test('any part of a patch from diff -u applies as just that', { timeout }, () => {
  // It knows nothing of modes, binary data and empty files.
  const plain = (tree) =>
    Object.fromEntries(
      Object.entries(tree)
        .filter(([, { text }]) => text.startsWith('file'))
        .map(([name, { text }]) => [name, { text, isExecutable: false }]),
    );
  let patches = 0;
  fc.assert(
    fc.property(trees, coins, (given, flips) => {
      const change = { before: plain(given.before), after: plain(given.after) };
      writeTree(folder, {});
      writeTree(join(folder, 'a'), change.before);
      writeTree(join(folder, 'b'), change.after);
      const diff = (...args) =>
        spawnSync('diff', ['-ruN', ...args], {
          cwd: folder,
          encoding: 'utf8',
          env: { ...process.env, LC_ALL: 'C' },
        }).stdout;
      const patch = diff('a', 'b');
      const inOrder = (name) => Buffer.from(name.replaceAll('/', '\0'));
      const files = Object.keys({ ...change.before, ...change.after })
        .filter((name) => change.before[name]?.text !== change.after[name]?.text)
        .sort((a, b) => Buffer.compare(inOrder(a), inOrder(b)))
        .map((name) => ({ from: name, to: name }));
      for (const _ of [1, 2, 3]) expectExactCut(patch, files, change, flips);
      if (patch) patches++;
    }),
    { numRuns },
  );
  expect(patches).toBeGreaterThan(0);
});

const file = (text) => ({ text, isExecutable: false });
const long = (word) =>
  Array.from({ length: 30 }, (_, index) => `${index % 12 === 2 ? word : index}\n`).join('');

test.each([
  ['a file that becomes a folder', { a: file('1\n') }, { 'a/b': file('2\n') }, []],
  [
    'a binary file with no data',
    { a: file('\0a'), b: file('1\n') },
    { a: file('\0b'), b: file('2\n') },
    [],
  ],
  ['hunks with no context', { a: file(long('old')) }, { a: file(long('new')) }, ['-U0']],
])('no part is cut from a patch with %s', (_, before, after, options) => {
  commit(before);
  commit(after);
  const patch = git(['diff', ...options, 'HEAD~', 'HEAD']);
  expect(keeping(patch, [{ file: 0 }])).toEqual({ allowed: false, outcome: 'answered' });
});

test('no part is cut from a series in which one commit rests on another', () => {
  for (const word of ['one', 'two', 'three']) commit({ a: file(long(word)) });
  const series = git(['format-patch', '--stdout', '-2']);
  expect(keeping(series, [{ file: 1 }]).allowed).toBe(false);
});
