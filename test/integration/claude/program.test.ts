import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { allowEdited, answer, choose, REFUSALS, whenAsked } from '../support/person.js';
import { withDeadline } from './own-policy.js';
import { startProgram } from './program.js';

let claude;
let responder;
beforeAll(async () => void ({ responder } = claude = await startProgram()));
beforeEach(() => claude.run.setPermissionMode('default'));
afterAll(() => claude?.stop());

const pathOf = (name) => join(claude.cwd, name);
const read = (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name), 'utf8') : undefined);
const append = (name) => ['Bash', { command: `echo ran >> ${name}` }];
const next = async () => (await whenAsked(responder))[0];
const approvalOf = ({ questions }) => questions[0];

test('an allowed command runs once', async () => {
  const turn = claude.turn([append('once')]);
  const request = await next();
  expect(approvalOf(request).details[0]).toEqual({ type: 'command', command: 'echo ran >> once' });
  await choose(responder, request, 'allow');
  await choose(responder, request, 'allow');
  await turn;
  expect(read('once')).toBe('ran\n');
});

test.each(REFUSALS)('after $name nothing runs, and the model reads why', async (refusal) => {
  const turn = claude.turn([append('never')]);
  await refusal.refuse(responder, await next());
  expect(await turn).toContain(refusal.reads);
  expect(read('never')).toBeUndefined();
});

test("an edited command runs in place of the model's", async () => {
  const turn = claude.turn([append('theirs')]);
  await allowEdited(responder, await next(), 'echo edited >> mine');
  await turn;
  expect([read('theirs'), read('mine')]).toEqual([undefined, 'edited\n']);
});

test('calls of one response are decided apart', async () => {
  const turn = claude.turn([append('first'), append('second')]);
  await choose(responder, await next(), 'deny');
  await choose(responder, await next(), 'allow');
  await turn;
  expect([read('first'), read('second')]).toEqual([undefined, 'ran\n']);
});

test('requests that are open at once stay apart', async () => {
  // Claude reads files in parallel, and asks for those outside the project.
  const files = ['../apple', '../pear'].map(pathOf);
  for (const [index, file] of files.entries()) writeFileSync(file, `Content ${index}`);
  const turn = claude.turn(files.map((file_path) => ['Read', { file_path }]));
  const open = await whenAsked(responder, 2);
  const [apple, pear] = files.map((file) =>
    open.find((each) => approvalOf(each).details[0].input.file_path === file),
  );
  await choose(responder, pear, 'allow');
  await choose(responder, apple, 'deny');
  const told = await turn;
  expect(told).toContain('Content 1');
  expect(told).not.toContain('Content 0');
});

test('a file edit shows as a diff, which takes no edit of its own', async () => {
  const file_path = pathOf('notes.txt');
  writeFileSync(file_path, 'one\ntwo\n');
  const turn = claude.turn(
    [['Read', { file_path }]],
    [['Edit', { file_path, old_string: 'two', new_string: 'three' }]],
  );
  const request = await next();
  const { details, choices } = approvalOf(request);
  expect(details).toEqual([{ type: 'diff', path: file_path, oldText: 'two', newText: 'three' }]);
  expect(choices.filter(({ edit }) => edit)).toEqual([]);
  await choose(responder, request, 'allow');
  await turn;
  expect(read('notes.txt')).toBe('one\nthree\n');
});

test('a suggestion shows what it covers, and then covers it', async () => {
  const asked = responder.history().length;
  const turn = claude.turn(
    [['Bash', { command: 'touch granted' }]],
    [['Write', { file_path: pathOf('unasked'), content: 'Hello' }]],
  );
  const request = await next();
  expect(approvalOf(request).choices[1].covers).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Bash\(touch/), expect.stringMatching(/edits/)]),
  );
  await choose(responder, request, 'suggested');
  await turn;
  expect(read('unasked')).toBe('Hello');
  expect(responder.history()).toHaveLength(asked + 1);
});

test('a plan goes back with feedback, and an edited one reaches the model', async () => {
  await claude.run.setPermissionMode('plan');
  const writePlan = (prompt) => {
    const [file_path] = /\/[\w./-]+\/plans\/[\w-]+\.md/.exec(prompt);
    return [['Write', { file_path, content: '# Plan\n\nDrop the table.' }]];
  };
  const turn = claude.turn(writePlan, [['ExitPlanMode', {}]], [['ExitPlanMode', {}]]);
  const request = await next();
  expect(approvalOf(request).details).toEqual([
    { type: 'text', text: '# Plan\n\nDrop the table.', markdown: true },
  ]);
  await choose(responder, request, 'deny', 'Too rash');
  await allowEdited(responder, await next(), '# Plan\n\nBack the table up.');
  expect(await turn).toMatch(/Too rash.*Back the table up/);
});

test('a question shows its previews, and the model reads which one was skipped', async () => {
  const ask = (question, ...options) => ({ question, header: 'Pick', multiSelect: false, options });
  const option = (label, preview?) => ({ label, description: label, preview });
  const questions = [
    ask('Which layout?', option('Grid (Recommended)', '`[][]`'), option('List', '`==`')),
    ask('Delete the backups?', option('Yes'), option('No')),
  ];
  const turn = claude.turn([['AskUserQuestion', { questions }]]);
  const request = await next();
  expect(request.questions[0].options).toMatchObject([{ preview: '`[][]`' }, { preview: '`==`' }]);
  await answer(responder, request, { value: 'Grid (Recommended)' }, { skipped: true });
  const told = await turn;
  expect(told).toContain('Grid (Recommended)');
  expect(told).toContain('skipped question 2');
});

test('an interrupt closes the card, and nothing runs', async () => {
  const turn = claude.turn([append('interrupted')]);
  await next();
  await claude.run.interrupt();
  await turn;
  await expect.poll(() => responder.history().at(-1).reply?.outcome).toBe('withdrawn');
  expect(read('interrupted')).toBeUndefined();
});

test("a host's own deadline denies the call", async () => {
  const options = { toolUseID: 'toolu_late', signal: new AbortController().signal };
  expect(await withDeadline(responder, 1)(...append('late'), options)).toEqual({
    behavior: 'deny',
    message: expect.stringContaining('expired'),
  });
});
