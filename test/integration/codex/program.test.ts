import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { answer, choose, close, REFUSALS, whenAsked } from '../support/person.js';
import { startProgram } from './program.js';

let codex;
let responder;
let thread;
beforeAll(async () => void ({ responder } = codex = await startProgram()));
beforeEach(async () => void (thread = await codex.startThread()));
afterAll(() => codex?.stop());

const pathOf = (name) => join(codex.cwd, name);
const read = (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name), 'utf8') : undefined);
const exec = (cmd) => ['exec_command', { cmd, login: false }];
const append = (name) => exec(`echo ran >> ${name}`);
const patch = (...lines) =>
  exec(["apply_patch <<'END'", '*** Begin Patch', ...lines, '*** End Patch', 'END'].join('\n'));
const next = async () => (await whenAsked(responder))[0];
const approvalOf = ({ questions }) => questions[0];
const [, dismissal, expiry, message] = REFUSALS;

test('an allowed command offers no edit, and runs once', async () => {
  const turn = thread.turn([append('once')]);
  const request = await next();
  expect(approvalOf(request).details).toEqual([
    { type: 'command', command: expect.stringContaining('echo ran >> once'), cwd: codex.cwd },
  ]);
  expect(approvalOf(request).choices.filter(({ edit }) => edit)).toEqual([]);
  await choose(responder, request, 'allow');
  await choose(responder, request, 'allow');
  await turn;
  expect(read('once')).toBe('ran\n');
});

test.each([
  { name: 'a denial', refuse: (_, request) => choose(responder, request, 'deny') },
  message,
])('after $name nothing runs, and the turn goes on with a refusal', async ({ refuse }) => {
  const turn = thread.turn([append('never')]);
  await refuse(responder, await next());
  expect(await turn).toEqual({ status: 'completed', read: expect.stringContaining('rejected') });
  expect(read('never')).toBeUndefined();
});

test.each([
  { name: 'a stop', refuse: (_, request) => choose(responder, request, 'stop') },
  dismissal,
  expiry,
])('after $name nothing runs, the turn ends, and the next one reads so', async ({ refuse }) => {
  const turn = thread.turn([append('never')]);
  await refuse(responder, await next());
  expect((await turn).status).toBe('interrupted');
  expect((await thread.turn()).read).toContain('aborted');
  expect(read('never')).toBeUndefined();
});

test('commands that are open at once stay apart', async () => {
  const turn = thread.turn([append('first'), append('second')]);
  const requests = await whenAsked(responder, 2);
  const about = (name) =>
    requests.find((each) => approvalOf(each).details[0].command.includes(name));
  await choose(responder, about('second'), 'allow');
  await choose(responder, about('first'), 'deny');
  await turn;
  expect([read('first'), read('second')]).toEqual([undefined, 'ran\n']);
});

test('a saved rule shows what it covers, and then covers it', async () => {
  const turn = thread.turn([exec('touch ruled')], [exec('touch ruled unasked')]);
  const request = await next();
  const rule = approvalOf(request).choices.find(({ scope }) => scope === 'always');
  expect(rule.covers).toEqual(['Commands that start with touch ruled']);
  await choose(responder, request, rule.id);
  await turn;
  expect(read('unasked')).toBe('');
});

test('a file change shows the diffs of its item', async () => {
  writeFileSync(pathOf('b.txt'), 'one\n');
  writeFileSync(pathOf('c.txt'), 'old\n');
  const change = patch(
    '*** Add File: a.txt',
    '+new',
    '*** Update File: b.txt',
    '@@',
    '-one',
    '+two',
    '*** Delete File: c.txt',
  );
  const turn = thread.turn([change], [change]);
  await choose(responder, await next(), 'deny');
  const request = await next();
  expect(read('b.txt')).toBe('one\n');
  expect(approvalOf(request).details).toEqual([
    { type: 'diff', path: pathOf('a.txt'), newText: 'new\n' },
    { type: 'diff', path: pathOf('b.txt'), patch: expect.stringContaining('-one\n+two') },
    { type: 'text', label: 'Deletes', text: pathOf('c.txt') },
    { type: 'diff', path: pathOf('c.txt'), oldText: 'old\n' },
  ]);
  await choose(responder, request, 'allow');
  await turn;
  expect(['a.txt', 'b.txt', 'c.txt'].map(read)).toEqual(['new\n', 'two\n', undefined]);
});

test('access is granted whole, in part or not at all', async () => {
  thread = await codex.startThread({ approvalPolicy: 'on-request', sandbox: 'read-only' });
  async function decide(choice, edit?) {
    const permissions = { file_system: { write: [pathOf('kept'), pathOf('dropped')] } };
    const turn = thread.turn([['request_permissions', { permissions }]]);
    const request = await next();
    await choose(responder, request, choice, edit?.(approvalOf(request).details[0].input));
    return JSON.parse((await turn).read)
      .at(-1)
      .output.match(/kept|dropped/g);
  }
  const keepOne = ({ fileSystem }) =>
    JSON.stringify({ fileSystem: { entries: fileSystem.entries.slice(0, 1) } });
  expect(await decide('deny')).toBeNull();
  expect(await decide('edit', keepOne)).toEqual(['kept']);
  expect(await decide('allow')).toEqual(['kept', 'dropped']);
});

const asking = (...ids) => {
  const options = ['Grid (Recommended)', 'List'].map((label) => ({ label, description: label }));
  const questions = ids.map((id) => ({ id, header: id, question: `Which ${id}?`, options }));
  return ['request_user_input', { questions }];
};

test('the model reads each answer under its id, and which question was skipped', async () => {
  const turn = thread.turn([asking('layout', 'view', 'theme')]);
  await answer(
    responder,
    await next(),
    { value: 'Grid (Recommended)' },
    { other: 'Cards' },
    { skipped: true },
  );
  expect(JSON.parse(JSON.parse((await turn).read)[0].output).answers).toEqual({
    layout: { answers: ['Grid (Recommended)'] },
    view: { answers: ['Cards'] },
    theme: { answers: [expect.stringMatching(/^No answer.*skipped/s)] },
  });
});

test('the model reads that a question was declined', async () => {
  const turn = thread.turn([asking('layout')]);
  await close(responder, await next(), 'declined');
  expect((await turn).read).toContain('declined');
});

test('an interrupt closes the card, and nothing runs', async () => {
  const turn = thread.turn([append('interrupted')]);
  await next();
  await thread.interrupt();
  await turn;
  await vi.waitFor(
    () => expect(responder.history().at(-1).reply?.outcome).toBe('withdrawn'),
    10_000,
  );
  expect(read('interrupted')).toBeUndefined();
});
