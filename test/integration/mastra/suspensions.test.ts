// Also runs against the oldest release of Mastra that the docs name.
import { Mastra } from '@mastra/core';
import { Agent } from '@mastra/core/agent';
import { InMemoryStore } from '@mastra/core/storage';
import { createTool } from '@mastra/core/tools';
import { createResponder } from 'clarification-ui/agent';
import { createAskUserTool, fromToolCallApproval } from 'clarification-ui/mastra';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { call, resultsSeenBy, scriptedModel } from '../ai-sdk/scripted-model.js';
import { choose, REFUSALS, whenAsked } from '../support/person.js';
import { openQuestions, resume } from './agent.js';
import { decide } from './approve.js';

const pay = (id, to) => call(id, { to }, 'pay');
const chunksOf = async (run) => Array.fromAsync((await run).fullStream);
const approvalIn = (chunks) => chunks.find(({ type }) => type === 'tool-call-approval');

/** With `isDelegated`, the model is a sub-agent's. */
async function start(model, isDelegated = false) {
  const execute = vi.fn<(input: object) => Promise<string>>(async () => 'Paid');
  const inputSchema = z.object({ to: z.string() });
  const tools = {
    pay: createTool({ id: 'pay', description: 'Pay', inputSchema, requireApproval: true, execute }),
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

test.each([
  ['an agent', false],
  ['a sub-agent', true],
])('an allowed call of %s is shown whole, and runs once', async (_, isDelegated) => {
  const { chunks, settle, paid } = await start(scriptedModel([pay('a', 'Ada')]), isDelegated);
  expect(fromToolCallApproval(approvalIn(chunks)).request.questions[0].approval).toMatchObject({
    details: [{ type: 'call', name: 'pay', input: { to: 'Ada' } }],
    choices: [{ id: 'allow' }, { id: 'deny' }],
  });
  await settle(approvalIn(chunks), picking('allow'));
  expect(paid()).toEqual(['Ada']);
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

test('a listed call makes the same request as its chunk', async () => {
  const { agent, chunks } = await start(scriptedModel([pay('a', 'Ada')]));
  const [{ runId, toolCalls }] = (await agent.listSuspendedRuns()).runs;
  expect(fromToolCallApproval({ runId, ...toolCalls[0] })).toEqual(
    fromToolCallApproval(approvalIn(chunks)),
  );
  expect(fromToolCallApproval({ runId, toolCallId: 'a' }).ok).toBe(false);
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
