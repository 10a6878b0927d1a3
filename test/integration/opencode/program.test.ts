import { showOpenCodeQuestions } from 'clarification-ui/opencode';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { filesIn } from '../support/effects.js';
import { answer, choose, REFUSALS, whenAsked } from '../support/person.js';
import { connectToProgram, GENERATIONS, SOON } from './connected.js';

let opencode;
let client;
let responder;
beforeAll(async () => void ({ client, responder } = opencode = await connectToProgram()));
afterEach(() => opencode.throwFailure());
afterAll(() => opencode?.stop());

const question = {
  question: 'Which?',
  header: 'Pick',
  options: [{ label: 'PDF', description: '' }],
};
const next = async () => (await whenAsked(responder))[0];
const approvalOf = ({ questions }) => questions[0];
const outcomeOf = ({ id }) =>
  responder.history().find(({ request }) => request.id === id).reply?.outcome;

describe.each(GENERATIONS)('the $name generation', (generation) => {
  const { name, pathKey } = generation;
  const { pathOf, read, write } = filesIn(() => `${opencode.project}/${name}`);
  beforeAll(() => write('file', ''));
  const append = (file) => ['bash', { command: `echo ran >> ${file}`, workdir: name }];

  async function start(...calls) {
    const { text, told } = opencode.script(...calls);
    return { told, ...(await generation.prompt(client, text)) };
  }

  test('an allowed command runs once, and no edit is offered', async () => {
    const { told } = await start(append('once'));
    const request = await next();
    const { details, choices } = approvalOf(request);
    expect(details).toEqual([{ type: 'command', command: 'echo ran >> once', cwd: name }]);
    expect(choices.map(({ id }) => id)).toEqual(['allow', 'always', 'deny', 'stop']);
    await choose(responder, request, 'allow');
    await choose(responder, request, 'allow');
    await told;
    expect(read('once')).toBe('ran\n');
  });

  test.each(REFUSALS)('after $name nothing runs, and the model is told', async (refusal) => {
    const { told } = await start(append('never'));
    await refusal.refuse(responder, await next());
    // The second generation takes the message, but its tool gives the model a text of its own.
    expect(await told).toContain(name === 'first' ? refusal.reads : 'Unable to execute command');
    expect(read('never')).toBeUndefined();
  });

  test('an edit shows as a diff', async () => {
    write('notes', 'one\n');
    const input = { [pathKey]: pathOf('notes'), oldString: 'one', newString: 'two' };
    const { told } = await start(['edit', input]);
    const request = await next();
    expect(approvalOf(request).details).toMatchObject([{ type: 'diff', path: pathOf('notes') }]);
    await choose(responder, request, 'allow');
    await told;
    expect(read('notes')).toBe('two\n');
  });

  test('open requests stay apart, but a denial closes the rest of its session', async () => {
    const files = ['a', 'b', 'c'];
    await start(...files.map(append));
    const open = await whenAsked(responder, 3);
    const [a, b, c] = files.map((file) =>
      open.find((each) => approvalOf(each).details[0].command.endsWith(` ${file}`)),
    );
    await choose(responder, b, 'allow');
    await expect.poll(() => read('b'), SOON).toBe('ran\n');
    await choose(responder, a, 'deny');
    await expect.poll(() => outcomeOf(c), SOON).toBe('withdrawn');
    expect(files.map(read)).toEqual([undefined, 'ran\n', undefined]);
  });

  test('a question is answered on its own route', async () => {
    const { told } = await start(['question', { questions: [question] }]);
    await answer(responder, await next(), { value: 'PDF' });
    expect(await told).toContain('PDF');
  });

  test('an interrupt closes the cards', async () => {
    const { interrupt } = await start(append('late'), ['question', { questions: [question] }]);
    const open = await whenAsked(responder, 2);
    await interrupt();
    await expect.poll(() => open.map(outcomeOf), SOON).toEqual(['withdrawn', 'withdrawn']);
    expect(read('late')).toBeUndefined();
  });
});

test('a listed question of another project is answered there', async () => {
  const directory = opencode.otherProject;
  const { text, told } = opencode.script(['question', { questions: [question] }]);
  await GENERATIONS[0].prompt(client, text, { directory });
  const listed = await vi.waitUntil(
    async () => (await client.question.list({ directory })).data[0],
    SOON,
  );
  const bridge = showOpenCodeQuestions(client);
  await bridge.handleEvent(listed);
  await answer(bridge.responder, bridge.responder.pending()[0], { value: 'PDF' });
  expect(await told).toContain('PDF');
});

test('a 404 for a question that is still open is an error, and the card stays', async () => {
  const { text } = opencode.script(['question', { questions: [question] }]);
  await GENERATIONS[1].prompt(client, text);
  const request = await next();
  const [listed] = (await client.v2.question.request.list()).data.data;
  const bridge = showOpenCodeQuestions(client);
  await bridge.handleEvent(listed);
  await expect(answer(bridge.responder, request, { value: 'PDF' })).rejects.toMatchObject({
    code: 'store_failed',
  });
  expect(bridge.responder.pending()).toHaveLength(1);
});
