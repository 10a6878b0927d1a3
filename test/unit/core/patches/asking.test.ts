import { approve, createResponder } from 'clarification-ui/agent';
import { createApproval, formatReply, formatRequest, parseRequest } from 'clarification-ui/core';
import { expect, test } from 'vitest';
import { APPROVAL, PATCH } from '../../../support/requests.js';

const make = (detail, more = {}) => createApproval({ ...APPROVAL, details: [detail], ...more });
const diff = (fields) => ({ type: 'diff', ...fields });
const oneFile = (name) => `--- a/${name}\n+++ b/${name}\n@@ -1 +1 @@\n-a\n+b\n`;
const stored = (detail, version = 2) => {
  const { request } = make({ type: 'command', command: 'ls' });
  return { ...request, version, questions: [{ ...request.questions[0], details: [detail] }] };
};

test.each([
  [
    { path: 'README.md', patch: oneFile('README.md') + oneFile('.git/hooks/pre-commit') },
    'path_mismatch',
  ],
  [{ path: 'README.md', patch: oneFile('run.sh') }, 'path_mismatch'],
  [{ status: 'added', patch: '--- a/x\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n' }, 'path_mismatch'],
  [{ patch: '@@ -1 +1 @@\n-a\n+b\n' }, 'missing'],
])('asking about %j is refused, though a stored one opens', async (fields, code) => {
  expect(make(diff(fields)).issues).toMatchObject([{ path: ['details', 0, 'path'], code }]);
  await expect(
    createResponder().ask(stored(diff(fields)), { source: 'host' }),
  ).rejects.toMatchObject({
    issues: [{ code }],
  });
  expect(parseRequest(stored(diff(fields))).ok).toBe(true);
});

test.each([
  ['/work/src/a.ts', 'src/a.ts', '/work/src/a.ts'],
  ['pre-commit', '.git/hooks/pre-commit', '.git/hooks/pre-commit'],
])('a path of %s beside a patch of %s names the file %s', (path, name, shown) => {
  expect(formatRequest(make(diff({ path, patch: oneFile(name) })).request)).toContain(
    `\`${shown}\` ·`,
  );
});

class Secret {
  #value = 'hidden';
  get value() {
    return this.#value;
  }
}

test.each([
  ['a Set', new Set(['a'])],
  ['a Map', new Map([['a', 1]])],
  ['a Date', new Date(0)],
  ['NaN', NaN],
  ['a BigInt', 1n],
  ['a function', () => {}],
  ['an instance of a class', new Secret()],
  ['a gap in a list', [undefined]],
])('a call that holds %s is refused by its place', async (_, to) => {
  const detail = { type: 'call', name: 'send', input: { to } };
  expect(make(detail).issues[0].message).toMatch(/^details\[0\]\.input\.to.*JSON can't hold/);
  const responder = createResponder();
  await expect(approve(responder, { title: 'Send?', details: [detail] })).rejects.toMatchObject({
    code: 'invalid_request',
  });
  await expect(responder.ask(stored(detail), { source: 'host' })).rejects.toMatchObject({
    code: 'invalid_request',
  });
});

test("a detail's unknown key is refused, and in the first format it is shown", () => {
  const detail = { type: 'command', command: 'git', args: ['push', '--force'] };
  for (const { issues } of [make(detail), parseRequest(stored(detail))]) {
    expect(issues).toMatchObject([
      { code: 'unknown_field', message: expect.stringContaining('args') },
    ]);
  }
  const approval = { details: [detail], choices: APPROVAL.choices };
  const question = { id: 'a', type: 'single_select', question: 'Run?', options: [], approval };
  const { request } = parseRequest({ version: 1, id: 'r', questions: [question] });
  expect(formatRequest(request)).toContain('args[1]: --force');
});

test('a text channel has the warning, then every file, then the patch', () => {
  const text = formatRequest(
    make(diff({ patch: PATCH }), { warning: 'It deletes a file.' }).request,
  );
  expect(text).toContain(
    [
      '⚠️ **It deletes a file.**\n\n4 files',
      '`src/tax.ts` · 2 lines added, 2 removed',
      '`src/util.ts` → `src/money.ts` · Renamed',
      '`src/tax.test.ts` · New · 1 line added, 0 removed',
      `\`src/legacy.ts\` · Deleted · 0 lines added, 1 removed\n\n\`\`\`\n${PATCH}`,
    ].join('  \n'),
  );
});

test('a text channel has a call as fields, in which no line of a text passes for one', () => {
  const input = { to: ['a'], body: 'Hello\nbcc: nobody', id: '7' };
  expect(formatRequest(make({ type: 'call', name: 'send', input }).request)).toContain(
    'to[0]: a\nbody:\n  | Hello\n  | bcc: nobody\nid: "7"',
  );
});

test('the model reads the part of a patch that was kept', () => {
  const { request } = make(diff({ patch: PATCH }));
  const keeping = (file) =>
    formatReply(request, {
      version: 1,
      requestId: request.id,
      outcome: 'answered',
      answers: [{ questionId: 'approval', value: 'edit', edit: { keep: [{ file }] } }],
    });
  expect(keeping(1)).toContain('rename to src/money.ts');
  expect(keeping(1)).not.toContain('legacy');
  expect(keeping(9)).toContain('The user refused this');
});

test.each([
  ['1970-01-01 00:00:00.000000000 +0000', true],
  ['1969-12-31 19:00:00.000000000 -0500', true],
  ['1970-01-01 00:00:01.000000000 +0000', false],
])('a file that diff dates %s is new: %s', (date, isNew) => {
  const patch = `--- a/f\t${date}\n+++ b/f\t2027-01-01 10:00:00 +0000\n@@ -0,0 +1 @@\n+x\n`;
  const { request } = createApproval({
    id: 'a',
    title: 'Apply?',
    details: [{ type: 'diff', patch }],
  });
  expect(formatRequest(request).includes('· New')).toBe(isNew);
});
