// For each choice: what runs, what the model reads, and what a later call may do unasked.
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createResponder } from 'clarification-ui/agent';
import { createCodexHandler } from 'clarification-ui/codex';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { decide, filesIn } from '../support/effects.js';
import { choose, whenAsked } from '../support/person.js';
import { exec, startProgram } from './program.js';

const BANK = `
[mcp_servers.bank]
command = ${JSON.stringify(process.execPath)}
args = [${JSON.stringify(join(import.meta.dirname, 'bank.mjs'))}]
required = true
`;
const READ_ONLY = { approvalPolicy: 'on-request', sandbox: 'read-only' };

let codex;
beforeAll(async () => void (codex = await startProgram(BANK)));
afterAll(() => codex?.stop());

const { pathOf, read, write } = filesIn(() => codex.cwd);
const patch = (...lines) =>
  exec(["apply_patch <<'END'", '*** Begin Patch', ...lines, '*** End Patch', 'END'].join('\n'));

/** A new thread, as a function that makes one call with the person's picks. */
async function startThread(settings?) {
  const thread = await codex.startThread(settings);
  return (call, ...picks) => decide(codex.responder, () => thread.turn([call]), ...picks);
}

describe('a command', () => {
  const escalated = (cmd) =>
    exec(cmd, { sandbox_permissions: 'require_escalated', justification: 'Please' });

  test('allow leaves the sandbox, this once', async () => {
    const run = await startThread(READ_ONLY);
    const command = escalated('touch ../allowed');
    const { offered, words, result } = await run(command, 'allow');
    expect(offered).toEqual(['allow', 'rule_1', 'deny', 'stop']);
    expect(words).toContain("outside Codex's sandbox");
    expect([read('../allowed'), result.read]).toEqual(['', expect.stringContaining('code 0')]);
    expect((await run(command)).cards).toHaveLength(1);
  });

  test('allow covers what is typed into a shell', async () => {
    const run = await startThread();
    const { words, result } = await run(exec('bash', { tty: true, yield_time_ms: 250 }), 'allow');
    expect(words).toContain('type more into it without asking');
    const session_id = Number(/session ID (\d+)/.exec(result.read)[1]);
    const { cards } = await run(['write_stdin', { session_id, chars: 'touch typed; exit\n' }]);
    expect(cards).toEqual([]);
    await expect.poll(() => read('typed'), { timeout: 60_000 }).toBe('');
  });

  test('a rule holds in another project, and outside its sandbox', async () => {
    const { words } = await (await startThread())(exec('touch ruled'), 'rule_1');
    expect(words).toMatch(/every project.*outside the sandbox.*start with touch ruled/s);
    expect(read('ruled')).toBe('');

    write('../other/file', '');
    const run = await startThread({ ...READ_ONLY, cwd: pathOf('../other') });
    expect((await run(exec('touch ruled ../outside'))).cards).toEqual([]);
    expect(read('../outside')).toBe('');
    expect((await run(escalated('touch unruled'))).cards).toHaveLength(1);
  });
});

describe('a file change', () => {
  test('shows each file, and says which ones may be overwritten', async () => {
    const names = ['a', 'b', 'c', 'd', 'e'];
    for (const name of names) write(name, `${name}\n`);
    const change = patch(
      '*** Add File: a\n+new',
      '*** Update File: b\n*** Move to: c\n@@\n-b\n+moved',
      '*** Delete File: d',
      '*** Update File: e\n*** Move to: f\n@@\n e',
    );
    const { card, offered } = await (await startThread())(change, 'allow');
    expect(offered).toEqual(['allow', 'session', 'deny', 'stop']);
    const [a, b, c, d, e] = names.map(pathOf);
    expect(card.details).toEqual([
      { type: 'diff', path: a, status: 'replaced', newText: 'new\n' },
      { type: 'diff', path: c, oldPath: b, status: 'replaced', patch: '@@ -1 +1 @@\n-b\n+moved\n' },
      { type: 'diff', path: d, status: 'deleted', oldText: 'd\n' },
      { type: 'diff', path: pathOf('f'), oldPath: e, status: 'replaced', patch: '' },
    ]);
    expect([...names, 'f'].map(read)).toEqual([
      'new\n',
      undefined,
      'moved\n',
      undefined,
      undefined,
      'e\n',
    ]);
  });

  test.each([
    ['allow', 'new\n', 'completed', 'Success'],
    ['deny', 'old\n', 'completed', 'rejected'],
    ['stop', 'old\n', 'interrupted', 'aborted'],
  ])('%s leaves %j, and the next change is asked', async (choice, text, status, told) => {
    write(choice, 'old\n');
    const run = await startThread();
    const { result } = await run(patch(`*** Add File: ${choice}\n+new`), choice);
    const later = await run(patch(`*** Delete File: ${choice}`));
    expect([result.status, read(choice), later.cards.length]).toEqual([status, text, 1]);
    expect(JSON.stringify(JSON.parse(later.result.read)[0])).toContain(told);
  });

  test('for the session covers deleting that file, and no other file or thread', async () => {
    const run = await startThread();
    const add = patch('*** Add File: kept\n+new');
    expect((await run(add, 'session')).words).toContain('deleting');
    expect(read('kept')).toBe('new\n');
    expect((await run(patch('*** Delete File: kept'))).cards).toEqual([]);
    expect(read('kept')).toBeUndefined();
    expect((await run(patch('*** Add File: else\n+new'))).cards).toHaveLength(1);
    expect((await (await startThread())(add)).cards).toHaveLength(1);
  });

  test('is asked by a handler that joins with a resume, and only once by the first', async () => {
    const thread = await codex.startThread();
    const turn = thread.turn([patch('*** Add File: resumed\n+new')]);
    const [request] = await whenAsked(codex.responder);

    const joined = createResponder();
    const refused = Promise.withResolvers();
    const handle = createCodexHandler(joined, { send: refused.reject });
    createInterface(codex.stdout).on('line', function listener(line) {
      if (handle(line)) this.off('line', listener);
    });
    await thread.resume();
    expect(await Promise.race([whenAsked(joined), refused.promise])).toEqual([request]);
    expect(codex.responder.pending()).toEqual([request]);
    await choose(codex.responder, request, 'allow');
    await turn;
    expect(read('resumed')).toBe('new\n');
  });
});

test.each([
  ['allow', ['a/now', 'b/now']],
  ['session', ['a/now', 'b/now', 'a/later']],
  ['edit', ['a/now']],
  ['deny', []],
])('a request for access: %s lets later commands write %j', async (value, written) => {
  const folders = ['a', 'b'].map((name) => pathOf(`access-${value}/${name}`));
  for (const name of ['a', 'b']) write(`access-${value}/${name}/file`, '');
  const touch = (...names) => exec(`cd access-${value}; touch ${names.join(' ')}`);
  const entries = [{ path: { type: 'path', path: folders[0] }, access: 'write' }];
  const pick = value === 'edit' ? { value, edit: { fileSystem: { entries } } } : value;

  const thread = await codex.startThread(READ_ONLY);
  const asking = ['request_permissions', { permissions: { file_system: { write: folders } } }];
  const turns = async () => {
    await thread.turn([asking], [touch('a/now', 'b/now')]);
    return thread.turn([touch('a/later')]);
  };
  const { offered, cards, result } = await decide(codex.responder, turns, pick);
  expect([offered, cards.length]).toEqual([['allow', 'session', 'edit', 'deny'], 1]);
  const exists = (name) => read(`access-${value}/${name}`) === '';
  expect(['a/now', 'b/now', 'a/later'].filter(exists)).toEqual(written);
  const granted = JSON.parse(result.read)[0].output;
  expect(folders.map((each) => granted.includes(each))).toEqual(['a/now', 'b/now'].map(exists));
});

// "Always" comes last, since it stays.
test.each([
  ['deny', 'rejected', ''],
  ['allow', 'Paid.', '9007199254740993\n'],
  ['session', 'Paid.', '9007199254740993\n2\n'],
  ['always', 'Paid.', '9007199254740993\n2\n3\n'],
])("an MCP tool's call: after %s the model reads %j", async (choice, told, paid) => {
  write('paid', '');
  const pay = (order) => ['pay', `{"order":${order}}`, 'mcp__bank'];
  const run = await startThread(READ_ONLY);
  const { card, offered, words, result } = await run(pay('9007199254740993'), choice);
  expect(offered).toEqual(['allow', 'session', 'always', 'deny']);
  expect(card.details[0]).toEqual({
    type: 'call',
    name: 'pay',
    input: { order: '9007199254740993' },
  });
  expect(result).toEqual({ status: 'completed', read: expect.stringContaining(told) });

  const later = await run(pay(2));
  await (
    await startThread(READ_ONLY)
  )(pay(3));
  expect(read('paid')).toBe(paid);
  expect(words.includes('with any arguments')).toBe(!later.cards.length);
});
