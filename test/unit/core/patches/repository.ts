import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

// A tree is `{ [path]: { text, isExecutable } }`, with each byte of a file as one character.

const NAMES = [
  'a.txt',
  'src/b.ts',
  'with space.md',
  'café.txt',
  '日本/語.txt',
  'q"uote',
  'tab\there',
  'back\\slash',
  'b/x b/y',
];

/** Few distinct lines, so that a hunk's context fits in several places. */
const LINES = [
  'same',
  'same',
  'same',
  '',
  '-- a/x',
  '++ b/x',
  '@@ -1 +1 @@',
  'diff --git a/x b/x',
  '\\ No newline at end of file',
  '- ',
  'Index: x',
];

const lineEdit = fc.record({
  removes: fc.nat(2),
  adds: fc.array(fc.constantFrom('new', ...LINES), { maxLength: 9 }),
});

const fileChange = fc.record({
  fate: fc.constantFrom('edited', 'edited', 'edited', 'moved', 'added', 'deleted'),
  content: fc.constantFrom('text', 'text', 'text', 'text', 'empty', 'binary'),
  lines: fc.array(fc.constantFrom(...LINES), { minLength: 4, maxLength: 4 }),
  edits: fc.array(lineEdit, { maxLength: 4, size: 'max' }),
  ending: fc.constantFrom('\n', '\n', '\r\n'),
  endsOpen: fc.tuple(fc.boolean(), fc.boolean()),
  modes: fc.tuple(fc.boolean(), fc.boolean()),
});

function textsOf({ content, lines, edits, ending, endsOpen }, name) {
  if (content === 'empty') return ['', ''];
  if (content === 'binary') return [`\0\xff${name.length}`, `\0\xfe${name.length}${edits.length}`];
  const block = [...lines, ...lines, ...lines];
  const before = [`file ${NAMES.indexOf(name)}`, ...edits.flatMap(() => block)];
  const after = [
    before[0],
    ...edits.flatMap(({ removes, adds }) => [...block.slice(0, 12 - removes), ...adds]),
  ];
  return [before, after].map((each, side) => each.join(ending) + (endsOpen[side] ? '' : ending));
}

/** A tree before and after some changes. */
export const trees = fc
  .tuple(fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 6 }), fc.infiniteStream(fileChange))
  .map(([names, changes]) => {
    const [before, after] = [{}, {}];
    for (const name of names) {
      const change = changes.next().value;
      const [old, now] = textsOf(change, name).map((text, side) => ({
        text,
        isExecutable: change.modes[side],
      }));
      if (change.fate !== 'added') before[name] = old;
      if (change.fate !== 'deleted') after[change.fate === 'moved' ? `moved/${name}` : name] = now;
    }
    return { before, after };
  });

export function writeTree(folder, tree) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (name !== '.git') rmSync(join(folder, name), { recursive: true });
  }
  for (const [name, { text, isExecutable }] of Object.entries(tree)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, 'latin1');
    chmodSync(join(folder, name), isExecutable ? 0o755 : 0o644);
  }
}

export function readTree(folder) {
  const entries = readdirSync(folder, { recursive: true }).flatMap((name) => {
    const stats = !name.startsWith('.git') && statSync(join(folder, name));
    if (!stats || !stats.isFile()) return [];
    return [
      [
        name,
        { text: readFileSync(join(folder, name), 'latin1'), isExecutable: !!(stats.mode & 0o100) },
      ],
    ];
  });
  return Object.fromEntries(entries);
}

/** An empty repository that no setting of this machine reaches. */
export function createRepository() {
  const folder = mkdtempSync(join(tmpdir(), 'patches-'));
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (args, input?) =>
    execFileSync('git', [...identity, ...args], {
      cwd: folder,
      env,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  git(['init', '--quiet']);

  function commit(tree) {
    writeTree(folder, tree);
    git(['add', '--all']);
    git([
      'commit',
      '--quiet',
      '--allow-empty',
      '--message',
      'Change it\n\n- A list\n+ in a message',
    ]);
  }

  /** What the last commit changed, in the order of its patch. */
  function changedFiles() {
    const fields = git(['diff', '--name-status', '-z', '-M', 'HEAD~', 'HEAD']).split('\0');
    const files = [];
    while (fields.length > 1) {
      const status = fields.shift()[0];
      const from = fields.shift();
      files.push({ status, from, to: status === 'R' ? fields.shift() : from });
    }
    return files;
  }

  return { folder, git, commit, changedFiles, remove: () => rmSync(folder, { recursive: true }) };
}
