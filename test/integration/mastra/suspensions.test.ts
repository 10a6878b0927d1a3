import { Mastra } from '@mastra/core';
import { version } from '@mastra/core/package.json';
import { Agent } from '@mastra/core/agent';
import { InMemoryStore } from '@mastra/core/storage';
import { createTool } from '@mastra/core/tools';
import { askUserJsonSchema, createResponder } from 'clarification-ui/agent';
import { createAskUserTool, fromToolCallApproval } from 'clarification-ui/mastra';
import { expect, inject, test, vi } from 'vitest';
import { z } from 'zod';
import { call, resultsSeenBy, scriptedModel } from '../ai-sdk/scripted-model.js';
import { choose, REFUSALS, whenAsked } from '../support/person.js';
import { openQuestions, resume } from './agent.js';
import { decide } from './approve.js';

const pay = (id, to) => call(id, { to }, 'pay');
const chunksOf = async (run) => Array.fromAsync((await run).fullStream);
const approvalIn = (chunks) => chunks.find(({ type }) => type === 'tool-call-approval');

/** With `isDelegated`, the model is a sub-agent's. */
async function start(model, isDelegated = false, transform?) {
  const execute = vi.fn<(input: object) => Promise<string>>(async () => 'Paid');
  const inputSchema = z.object({ to: z.string() });
  const tools = {
    pay: createTool({
      id: 'pay',
      description: 'Pay',
      inputSchema,
      requireApproval: true,
      execute,
      transform,
    }),
    ask_user: createAskUserTool(),
  };
  const make = (id, rest) =>
    new Agent({ id, name: id, description: id, instructions: id, ...rest });
  const clerk = make('clerk', { model, tools });
  const delegating = scriptedModel([call('outer', { prompt: 'Go' }, 'agent-clerk')]);
  const agents = { clerk, boss: make('boss', { model: delegating, agents: { clerk } }) };
  const mastra = new Mastra({ agents, storage: new InMemoryStore(), logger: false });
  const agent = mastra.getAgent(isDelegated ? 'boss' : 'clerk');

  const responder = createResponder();
  return {
    agent,
    responder,
    chunks: await chunksOf(agent.stream('Go')),
    paid: () => execute.mock.calls.map(([{ to }]) => to),
    settle: async (chunk, reply) => {
      const rest = chunksOf(decide(agent, responder, chunk));
      await reply(responder, (await whenAsked(responder))[0]);
      return rest;
    },
  };
}

const picking = (choice) => (responder, request) => choose(responder, request, choice);

test('the run has the release of Mastra that it is meant for', () => {
  expect(version.startsWith('1.76.')).toBe(inject('isOldestMastra') === true);
});

test('strict mode and features reach the provider', async () => {
  const model = scriptedModel();
  const options = { strict: true, features: ['when'] };
  const tools = { ask_user: createAskUserTool(options) };
  await chunksOf(new Agent({ id: 'a', name: 'A', instructions: 'A', model, tools }).stream('Go'));
  expect(model.doStreamCalls[0].tools).toMatchObject([
    { strict: true, inputSchema: { properties: askUserJsonSchema(options).properties } },
  ]);
});

test.each([
  ['an agent', false],
  ['a sub-agent', true],
])(
  'an allowed call of %s is shown whole, runs once, and covers no later one',
  async (_, isDelegated) => {
    const model = scriptedModel([pay('a', 'Ada')], [pay('b', 'Ada')]);
    const { chunks, settle, paid } = await start(model, isDelegated);
    expect(fromToolCallApproval(approvalIn(chunks)).request.questions[0]).toMatchObject({
      details: [{ type: 'call', name: 'pay', input: { to: 'Ada' } }],
      choices: [{ id: 'allow' }, { id: 'deny' }],
    });
    const rest = await settle(approvalIn(chunks), picking('allow'));
    expect(resultsSeenBy(model).a.value).toBe('Paid');
    await settle(approvalIn(rest), picking('deny'));
    expect(paid()).toEqual(['Ada']);
  },
);

const masked = ({ input }) => ({ to: `${input.to[0]}…` });

test.each([
  ['approval', { approval: masked, input: () => ({}) }],
  ['input', { input: masked }],
])("the card shows a display transform's %s, and the real input runs", async (_, display) => {
  const { chunks, settle, paid } = await start(scriptedModel([pay('a', 'Ada')]), false, {
    display,
  });
  const { request } = fromToolCallApproval(approvalIn(chunks));
  expect(request.questions[0]).toMatchObject({
    description: expect.stringContaining('real input may hold more'),
    details: [{ input: { to: 'A…' } }],
  });
  expect(JSON.stringify(request)).not.toContain('Ada');
  await settle(approvalIn(chunks), picking('allow'));
  expect(paid()).toEqual(['Ada']);
});

test.each([
  ['throws', () => JSON.parse('')],
  ['gives nothing', () => undefined],
])('a call whose display transform %s is not asked', async (_, approval) => {
  const { chunks } = await start(scriptedModel([pay('a', 'Ada')]), false, {
    display: { approval },
  });
  expect(fromToolCallApproval(approvalIn(chunks)).issues[0].message).toContain('display transform');
});

test.each(REFUSALS)('after $name nothing runs, and the model reads why', async (refusal) => {
  const model = scriptedModel([pay('a', 'Ada')]);
  const { chunks, settle, paid } = await start(model);
  await settle(approvalIn(chunks), refusal.refuse);
  expect(JSON.stringify(resultsSeenBy(model).a)).toContain(refusal.reads);
  expect(paid()).toEqual([]);
});

test('parallel calls are decided apart, one after the other', async () => {
  const { chunks, settle, paid } = await start(scriptedModel([pay('a', 'Ada'), pay('b', 'Bo')]));
  const rest = await settle(approvalIn(chunks), picking('deny'));
  await settle(approvalIn(rest), picking('allow'));
  expect(paid()).toEqual(['Bo']);
});

test('an abort closes the card, and nothing runs', async () => {
  const { agent, responder, chunks, paid } = await start(scriptedModel([pay('a', 'Ada')]));
  const controller = new AbortController();
  const rest = chunksOf(decide(agent, responder, approvalIn(chunks), controller.signal));
  await whenAsked(responder);
  controller.abort();
  await rest;
  expect(responder.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
  expect(paid()).toEqual([]);
});

test('a call that comes again under its id is asked again', async () => {
  const model = scriptedModel([pay('a', 'Ada')], [pay('a', 'Ada')]);
  const { agent, responder, chunks, settle, paid } = await start(model);
  const rest = await settle(approvalIn(chunks), picking('allow'));
  await Promise.race([chunksOf(decide(agent, responder, approvalIn(rest))), whenAsked(responder)]);
  expect(paid()).toEqual(['Ada']);
});

test("a listed call is asked as its chunk is, and can take over that one's request", async () => {
  const { agent, chunks, settle, paid } = await start(scriptedModel([pay('a', 'Ada')]));
  const list = async () => {
    const [run] = (await agent.listSuspendedRuns()).runs;
    return { ...run, ...run.toolCalls[0] };
  };
  const listed = await list();
  const made = fromToolCallApproval(approvalIn(chunks));
  expect(fromToolCallApproval(listed, { id: made.request.id })).toEqual(made);
  expect(fromToolCallApproval(await list())).toEqual(fromToolCallApproval(listed));
  for (const missing of ['args', 'suspendedAt']) {
    expect(fromToolCallApproval({ ...listed, [missing]: undefined }).ok).toBe(false);
  }
  await settle(listed, picking('allow'));
  expect(paid()).toEqual(['Ada']);
});

test.each([
  ['an agent', false],
  ['a sub-agent', true],
])('the question of %s is resumed with the id of its suspended call', async (_, isDelegated) => {
  const model = scriptedModel([call('a', { question: 'Pay?', type: 'yes_no' })]);
  const { agent } = await start(model, isDelegated);
  const [open] = await openQuestions(agent);
  const reply = { version: 1, requestId: 'a', outcome: 'declined', answers: [], reason: 'Later' };
  await chunksOf(resume(agent, open, reply));
  expect(resultsSeenBy(model).a.value).toMatch(/declined[^]*Later/);
});
