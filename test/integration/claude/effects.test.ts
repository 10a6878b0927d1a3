// For each choice: what runs, what the model reads, and what a later call may do unasked.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { decide, filesIn } from '../support/effects.js';
import { startProgram } from './program.js';

let claude;
beforeAll(async () => void (claude = await startProgram()));
beforeEach(() => claude.run.setPermissionMode('default'));
afterAll(() => claude?.stop());

const { pathOf, read, write } = filesIn(() => claude.cwd);
const bash = (command) => ['Bash', { command }];
const run = (call, ...picks) => decide(claude.responder, () => claude.turn([call]), ...picks);

/** Whether a later command can delete a folder unasked. */
async function deletesUnasked() {
  write('src/a', '');
  await run(bash('rm -rf src'));
  return read('src/a') === undefined;
}

describe('a command', () => {
  test.each([
    ['allow', 'allow', 'theirs\n', 'theirs'],
    ['edit', { value: 'edit', edit: 'echo mine | tee out' }, 'mine\n', 'mine'],
    ['deny', 'deny', '', 'did not run'],
  ])('%s grants nothing more', async (_, pick, text, told) => {
    write('out', '');
    const command = bash('echo theirs | tee out');
    const { offered, result } = await run(command, pick);
    expect(offered).toEqual(['allow', 'suggested', 'edit', 'deny']);
    expect([read('out'), result]).toEqual([text, expect.stringContaining(told)]);
    expect((await run(command)).cards).toHaveLength(1);
  });

  test('a suggested rule is saved, and covers what matches it', async () => {
    const { words } = await run(bash('git init one'), 'suggested');
    expect(words).toMatch(/local settings.*Bash\(git init \*\)/s);
    expect(read('.claude/settings.local.json')).toContain('git init *');
    await run(bash('git init two'));
    expect([read('one/.git/HEAD'), read('two/.git/HEAD')]).not.toContain(undefined);
    expect(await deletesUnasked()).toBe(false);
  });

  test('a suggested directory and mode cover deleting in that directory', async () => {
    write('../outside/old', '');
    const { words } = await run(bash('touch ../outside/new'), 'suggested');
    expect(words).toMatch(/outside, as a working directory.*working directories.*rm -rf/s);
    await run(bash('rm ../outside/old'));
    expect([read('../outside/new'), read('../outside/old')]).toEqual(['', undefined]);
  });

  test("a subagent's names the subagent", async () => {
    const task = { description: 'Look', prompt: 'Look', run_in_background: false };
    const turn = () => claude.turn([['Agent', task]], [bash('touch delegated')]);
    const { result } = await decide(claude.responder, turn, 'allow');
    const [, id] = /agentId: (\w+)/.exec(result);
    expect(claude.responder.history().at(-1).request.asker).toBe(`Bash, in subagent ${id}`);
    expect(read('delegated')).toBe('');
  });
});

describe('a change to a file', () => {
  let files = 0;
  async function change(text, tool, input, pick) {
    const name = `notes-${++files}`;
    const file_path = pathOf(name);
    write(name, text);
    const turn = () => claude.turn([['Read', { file_path }]], [[tool, { file_path, ...input }]]);
    return { ...(await decide(claude.responder, turn, pick)), text: read(name) };
  }

  test.each([
    ['allow', 'new\n', false],
    ['suggested', 'new\n', true],
    ['deny', 'old\n', false],
  ])('after %s a write leaves %j', async (choice, expected, isWidened) => {
    const { card, offered, words, text } = await change(
      'old\n',
      'Write',
      { content: 'new\n' },
      choice,
    );
    expect(offered).toEqual(['allow', 'suggested', 'deny']);
    expect([card.details[0].status, text]).toEqual(['replaced', expected]);
    expect([await deletesUnasked(), words.includes('rm -rf')]).toEqual([isWidened, isWidened]);
  });

  test.each([
    ['b', 'B'],
    ['b', ''],
    ['b\n', ''],
  ])('an edit of %j to %j does what its diff shows', async (old_string, new_string) => {
    const before = 'ab\n\nc\n';
    const { card, text } = await change(before, 'Edit', { old_string, new_string }, 'allow');
    const [{ oldText, newText }] = card.details;
    expect(text).toBe(before.replace(oldText, newText));
  });

  test('an edit can be allowed in part', async () => {
    const input = { old_string: 'a\nb  \nc', new_string: 'A\nb\nC' };
    const pick = { value: 'edit', edit: 'A\nb  \nc' };
    const { offered, text } = await change('a\nb  \nc\nd\n', 'Edit', input, pick);
    expect([offered, text]).toEqual([['allow', 'suggested', 'edit', 'deny'], 'A\nb  \nc\nd\n']);
    expect(await deletesUnasked()).toBe(false);
  });
});

test.each([
  ['allow', 'allow', 'Drop the table', false],
  ['accept_edits', 'accept_edits', 'Drop the table', true],
  ['edit', { value: 'edit', edit: '# Plan\n\nBack it up.' }, 'Back it up', false],
  ['deny', { value: 'deny', note: 'Too rash' }, 'Too rash', false],
])('a plan: %s', async (_, pick, told, isWidened) => {
  await claude.run.setPermissionMode('plan');
  const content = '# Plan\n\nDrop the table.';
  const writePlan = (prompt) => {
    const [file_path] = /\/[\w./-]+\/plans\/[\w-]+\.md/.exec(prompt);
    return [['Write', { file_path, content }]];
  };
  const turn = () => claude.turn(writePlan, [['ExitPlanMode', {}]]);
  const { card, offered, words, result } = await decide(claude.responder, turn, pick);
  expect(offered).toEqual(['allow', 'accept_edits', 'edit', 'deny']);
  expect(card.details).toEqual([{ type: 'text', text: content, markdown: true }]);
  expect(result).toContain(told);
  expect([await deletesUnasked(), words.includes('rm -rf')]).toEqual([isWidened, isWidened]);
});
