import { MemorySaver } from '@langchain/langgraph';
import { createResponder } from 'clarification-ui/agent';
import { createAgent, FakeToolCallingModel, humanInTheLoopMiddleware, tool } from 'langchain';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { allowEdited, choose, REFUSALS, whenAsked } from '../support/person.js';
import { finish, run } from './run.js';

const configurable = { thread_id: 'thread' };
const approvalOf = ({ questions }) => questions[0];

/** `responses` are the paths that the model asks to remove, response by response. */
function create(interruptMode, responses, allowedDecisions?, argsSchema?) {
  const ran = [];
  const remove = tool(({ path }) => `Removed ${ran.push(path)}`, {
    name: 'remove',
    description: 'Removes a file',
    schema: z.object({
      path: z
        .string()
        .regex(/^\w+$/)
        .refine((path) => path !== 'root'),
      force: z.boolean().default(false),
    }),
  });
  const toolCalls = [...responses, []].map((paths, step) =>
    paths.map((path, index) => ({ id: `call-${step}-${index}`, name: 'remove', args: { path } })),
  );
  const interruptOn = { remove: allowedDecisions ? { allowedDecisions, argsSchema } : true };
  const agent = createAgent({
    model: new FakeToolCallingModel({ toolCalls }),
    tools: [remove],
    checkpointer: new MemorySaver(),
    middleware: [humanInTheLoopMiddleware({ interruptMode, interruptOn })],
  });
  return { agent, ran, responder: createResponder() };
}

describe.each(['batched', 'per_call'])('%s', (mode) => {
  function start(responses, allowedDecisions?) {
    const { agent, ran, responder } = create(mode, responses, allowedDecisions);
    const stop = new AbortController();
    const state = run(agent, 'Tidy up', responder, { configurable, signal: stop.signal });
    // The scripted model answers with all that it has read.
    const read = state.then(({ messages }) => messages.at(-1).content);
    const asked = (count?) => Promise.race([whenAsked(responder, count), read]);
    return { responder, ran, stop, read, asked };
  }

  test('an allowed call runs once, and the same call again is asked again', async () => {
    const { responder, ran, read, asked } = start([['a'], ['a']]);
    const [request] = await asked();
    expect(approvalOf(request)).toMatchObject({
      description: 'Tool execution requires approval',
      details: [{ type: 'call', name: 'remove', input: { path: 'a' } }],
    });
    await choose(responder, request, 'allow');
    await choose(responder, request, 'allow');
    await choose(responder, (await asked())[0], 'deny');
    await read;
    expect(ran).toEqual(['a']);
  });

  test.each(REFUSALS)('after $name nothing runs, and the model reads why', async (refusal) => {
    const { responder, ran, read, asked } = start([['a']]);
    await refusal.refuse(responder, (await asked())[0]);
    expect(await read).toContain(refusal.reads);
    expect(ran).toEqual([]);
  });

  test('several calls stay apart: allowed, edited, denied and answered', async () => {
    const { responder, ran, read, asked } = start([['a', 'b', 'c', 'd']]);
    const requests = await asked(4);
    const about = (path) =>
      requests.find((each) => approvalOf(each).details[0].input.path === path);
    await choose(responder, about('d'), 'respond', 'It is gone already');
    await choose(responder, about('c'), 'deny', 'Keep c');
    await allowEdited(responder, about('b'), { path: 'mine' });
    await choose(responder, about('a'), 'allow');
    expect(await read).toContain('Keep c');
    expect(await read).toMatch(/did not run[^-]*answered in its place: It is gone already/);
    expect(ran.toSorted((a, b) => a.localeCompare(b))).toEqual(['a', 'mine']);
  });

  test('an edit covers no later call, not even of what it ran', async () => {
    const { responder, ran, read, asked } = start([['a'], ['mine']]);
    await allowEdited(responder, (await asked())[0], { path: 'mine' });
    await choose(responder, (await asked())[0], 'deny');
    expect((await read).includes('Executed instead')).toBe(mode === 'per_call');
    expect(ran).toEqual(['mine']);
  });

  test.each([
    [
      ['approve', 'reject'],
      ['allow', 'deny'],
    ],
    [
      ['approve', 'respond'],
      ['allow', 'respond', 'deny'],
    ],
    [['reject'], ['deny']],
  ])('%j offers %j, and can be denied', async (allowed, offered) => {
    const { responder, ran, read, asked } = start([['a']], allowed);
    const [request] = await asked();
    expect(approvalOf(request).choices.map(({ id }) => id)).toEqual(offered);
    await choose(responder, request, 'deny');
    expect(await read).toContain('did not run');
    expect(ran).toEqual([]);
  });

  test('a tool that can not be denied is refused by name, unasked', async () => {
    const { responder, ran, read } = start([['a']], ['approve']);
    await expect(read).rejects.toThrow('"remove" must allow "reject"');
    expect([ran, responder.history()]).toEqual([[], []]);
  });

  test('an edit that is no object does not run', async () => {
    const { responder, ran, read, asked } = start([['a']]);
    const [request] = await asked();
    const words = await allowEdited(responder, request, 'mine').then(() => read, String);
    // Only a call of its own comes with the tool's schema, which keeps the card open.
    expect(words).toContain(mode === 'batched' ? 'cannot run' : 'Must be of the type object.');
    expect(ran).toEqual([]);
  });

  test('a stopped run closes its cards', async () => {
    const { responder, ran, stop, read, asked } = start([['a', 'b']]);
    await asked(2);
    stop.abort();
    await expect(read).rejects.toThrow(/abort/i);
    expect([responder.pending(), ran]).toEqual([[], []]);
  });
});

test("in a batch, the model reads that an edit broke the tool's schema", async () => {
  const { agent, ran, responder } = create('batched', [['a']]);
  const state = run(agent, 'Tidy up', responder, { configurable });
  await allowEdited(responder, (await whenAsked(responder))[0], { path: 1 });
  expect((await state).messages.at(-1).content).toContain('expected schema');
  expect(ran).toEqual([]);
});

test("in a batch, an edit that only the review's argsSchema forbids does not run", async () => {
  const argsSchema = { properties: { path: { enum: ['a', 'b'] } } };
  const { agent, ran, responder } = create('batched', [['a']], ['edit', 'reject'], argsSchema);
  const state = run(agent, 'Tidy up', responder, { configurable });
  const [request] = await whenAsked(responder);
  await expect(allowEdited(responder, request, { path: 'mine' })).rejects.toThrow(/^path: /);
  await allowEdited(responder, request, { path: 'b' });
  await state;
  expect(ran).toEqual(['b']);
});

/** Per call, allows the removal of `a`, and edits that of `b`. */
async function allowAndEdit(edit) {
  const made = create('per_call', [['a', 'b']]);
  const state = run(made.agent, 'Tidy up', made.responder, { configurable });
  for (const request of await whenAsked(made.responder, 2)) {
    if (pathOf(request) === 'a') await choose(made.responder, request, 'allow');
    else await allowEdited(made.responder, request, edit);
  }
  return { ...made, state };
}

const pathOf = (request) => approvalOf(request).details[0].input.path;

test.each([{ path: 1 }, { paht: 'mine' }, { path: '../mine' }])(
  'per call, the edit %j is refused, and can be mended',
  async (edit) => {
    const { agent, ran, responder } = create('per_call', [['a']]);
    const state = run(agent, 'Tidy up', responder, { configurable });
    const [request] = await whenAsked(responder);
    await expect(allowEdited(responder, request, edit)).rejects.toThrow(/^path: /);
    await allowEdited(responder, request, { path: 'mine' });
    await state;
    expect(ran).toEqual(['mine']);
  },
);

test('per call, after an edit that only a refinement refuses, just that call is asked again', async () => {
  const { agent, responder, state, ran } = await allowAndEdit({ path: 'root' });
  await expect(state).rejects.toThrow('path');
  const again = finish(agent, responder, { configurable });
  const requests = await whenAsked(responder);
  expect(requests.map(pathOf)).toEqual(['b']);
  await allowEdited(responder, requests[0], { path: 'mine' });
  await again;
  expect(ran).toEqual(['a', 'mine']);
});
