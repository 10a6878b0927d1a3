import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesIn } from '../support/effects.js';
import { allowEdited, answer, choose, REFUSALS, whenAsked } from '../support/person.js';
import { withDeadline } from './own-policy.js';
import { startProgram } from './program.js';

let claude;
let responder;
beforeAll(async () => void ({ responder } = claude = await startProgram()));
afterAll(() => claude?.stop());

const { pathOf, read, write } = filesIn(() => claude.cwd);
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
  const names = ['../apple', '../pear'];
  for (const [index, name] of names.entries()) write(name, `Content ${index}`);
  const files = names.map(pathOf);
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
