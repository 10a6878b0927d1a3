import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { filesIn } from '../support/effects.js';
import { answer, choose, close, REFUSALS, whenAsked } from '../support/person.js';
import { exec, startProgram } from './program.js';

let codex;
let responder;
let thread;
beforeAll(async () => void ({ responder } = codex = await startProgram()));
beforeEach(async () => void (thread = await codex.startThread()));
afterAll(() => codex?.stop());

const { read } = filesIn(() => codex.cwd);
const append = (name) => exec(`echo ran >> ${name}`);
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
