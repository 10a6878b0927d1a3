// What each choice does on the real servers behind AG-UI.
import { buildLgCommandResumeFromAgui, langGraphInterruptsToAGUI } from '@ag-ui/langgraph';
import { MastraAgent } from '@ag-ui/mastra';
import {
  Annotation,
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
} from '@langchain/langgraph';
import { Mastra } from '@mastra/core';
import { Agent } from '@mastra/core/agent';
import { InMemoryStore } from '@mastra/core/storage';
import { createTool } from '@mastra/core/tools';
import { chat, chatParamsFromRequestBody, toolDefinition } from '@tanstack/ai';
import { fakeText } from '@tanstack/ai/testing';
import { collectResume } from 'clarification-ui/ag-ui';
import { createResponder } from 'clarification-ui/agent';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { call, lastPrompt, scriptedModel } from '../ai-sdk/scripted-model.js';
import { allowEdited, answer, choose, close, REFUSALS, whenAsked } from '../support/person.js';
import { run } from './run.js';

const approvalOf = ({ questions }) => questions[0];
const inputSchema = z.object({ sum: z.number().max(100) });

function start(agent) {
  agent.addMessage({ id: 'message', role: 'user', content: 'Pay' });
  const responder = createResponder();
  const done = run(agent, responder);
  const next = async () => (await Promise.race([whenAsked(responder), done]))[0];
  return { responder, done, next };
}

describe('LangGraph', () => {
  const SURE = { reason: 'confirmation', message: 'Pay?', sum: 9000 };

  /** The bridge wants a LangGraph server, so its two translations are put around a local graph. */
  async function pause(values, isYes = Boolean) {
    const paid = [];
    const builder = new StateGraph(Annotation.Root({ text: Annotation() }));
    for (const [index, value] of values.entries()) {
      const pay = () => (isYes(interrupt(value)) && paid.push(value.sum), {});
      builder.addNode(`pay${index}`, pay).addEdge(START, `pay${index}`);
    }
    const graph = builder.compile({ checkpointer: new MemorySaver() });
    const config = { configurable: { thread_id: 'thread' } };
    const { __interrupt__: interrupts } = await graph.invoke({ text: 'Go' }, config);

    const responder = createResponder();
    const done = collectResume(responder, langGraphInterruptsToAGUI(interrupts)).then((entries) =>
      graph.invoke(new Command({ resume: buildLgCommandResumeFromAgui(entries) }), config),
    );
    return { responder, paid, done };
  }

  test('a confirmation shows what the graph paused with, and a yes runs it', async () => {
    const { responder, paid, done } = await pause([SURE]);
    const [request] = await whenAsked(responder);
    expect(approvalOf(request).details).toEqual([
      { type: 'text', label: 'Action', text: 'Pay?' },
      expect.objectContaining({ input: { sum: 9000 } }),
    ]);
    await choose(responder, request, 'allow');
    await done;
    expect(paid).toEqual([9000]);
  });

  test.each([
    { name: 'a denial', refuse: (responder, request) => choose(responder, request, 'deny') },
    ...REFUSALS.slice(1),
  ])('after $name, `if (interrupt(…))` runs nothing', async ({ refuse }) => {
    const { responder, paid, done } = await pause([SURE]);
    await refuse(responder, (await whenAsked(responder))[0]);
    await done;
    expect(paid).toEqual([]);
  });

  test('nor does it after an interrupt that could not be shown', async () => {
    const { paid, done } = await pause([{ reason: 'confirmation' }]);
    await done;
    expect(paid).toEqual([]);
  });

  test('a no in a batch, which the bridge would wrap, leaves the graph paused', async () => {
    const { responder, paid, done } = await pause([SURE, { ...SURE, sum: 1 }]);
    const [first, second] = await whenAsked(responder, 2);
    await choose(responder, first, 'allow');
    await choose(responder, second, 'deny');
    await expect(done).rejects.toThrow('stays paused');
    expect(paid).toEqual([]);
  });

  test('so does a confirmation that has expired', async () => {
    const { paid, done } = await pause([{ ...SURE, expiresAt: '2020-01-01T00:00:00Z' }]);
    await expect(done).rejects.toThrow('stays paused');
    expect(paid).toEqual([]);
  });

  test('with `approved` in its schema, it resumes, and nothing runs', async () => {
    const responseSchema = { properties: { approved: { type: 'boolean' } } };
    const expired = { ...SURE, responseSchema, expiresAt: '2020-01-01T00:00:00Z' };
    const { paid, done } = await pause([expired], ({ approved }) => approved);
    await done;
    expect(paid).toEqual([]);
  });
});

describe('Mastra', () => {
  function startMastra(createPay, ...sums) {
    const paid = [];
    const model = scriptedModel(sums.map((sum) => call(`call-${sum}`, { sum }, 'pay')));
    const pay = createTool({
      id: 'pay',
      description: 'Pay',
      inputSchema,
      ...createPay((sum) => `Paid ${paid.push(sum)}`),
    });
    const clerk = new Agent({
      id: 'clerk',
      name: 'Clerk',
      instructions: 'Pay',
      model,
      tools: { pay },
    });
    const mastra = new Mastra({ agents: { clerk }, storage: new InMemoryStore(), logger: false });
    const bridge = new MastraAgent({ agent: mastra.getAgent('clerk'), resourceId: 'user' });
    return { ...start(bridge), paid, read: () => JSON.stringify(lastPrompt(model)) };
  }

  const withApproval = (pay) => ({ requireApproval: true, execute: async ({ sum }) => pay(sum) });
  const withSuspension = (pay) => ({
    resumeSchema: z.object({ confirmed: z.boolean() }),
    async execute({ sum }, { agent: { resumeData, suspend } }) {
      if (!resumeData) return suspend({ fee: 3 });
      return resumeData.confirmed ? pay(sum) : 'Not confirmed';
    },
  });

  test('parallel approvals come one at a time, and each covers its own call', async () => {
    const { responder, next, done, paid, read } = startMastra(withApproval, 1, 2, 3);
    const first = await next();
    expect(approvalOf(first).details).toEqual([{ type: 'call', name: 'pay', input: { sum: 1 } }]);
    // The bridge would drop a reason.
    expect(approvalOf(first).choices).toEqual([
      { id: 'allow', effect: 'allow' },
      { id: 'deny', effect: 'deny' },
    ]);
    await choose(responder, first, 'allow');
    await choose(responder, await next(), 'deny');
    await close(responder, await next(), 'cancelled');
    await done;
    expect(paid).toEqual([1]);
    expect(read().match(/not approved/g)).toHaveLength(2);
  });

  test.each([
    [true, [90], 'Paid 1'],
    [false, [], 'Not confirmed'],
  ])('a suspension shows its call and its payload, and gets %s', async (value, sums, result) => {
    const { responder, next, done, paid, read } = startMastra(withSuspension, 90);
    const request = await next();
    expect(request.context).toMatch(/^fee: 3\n[^]*pay \{\s+"sum": 90\s+\}$/);
    await answer(responder, request, { value });
    await done;
    expect(paid).toEqual(sums);
    expect(read()).toContain(result);
  });

  test('a suspension that is declined is not resumed', async () => {
    const { responder, next, done, paid, read } = startMastra(withSuspension, 90);
    await close(responder, await next(), 'declined');
    await done;
    expect(paid).toEqual([]);
    expect(read()).not.toContain('tool-result');
  });
});

test('TanStack AI: an allow and an edit run once, and a denial, a dismissal and a bad edit do not', async () => {
  const paid = [];
  const definition = { name: 'pay', description: 'Pay', inputSchema, needsApproval: true };
  const tools = [toolDefinition(definition).server(({ sum }) => `Paid ${paid.push(sum)}`)];
  const paying = (...sums) => ({ toolCalls: sums.map((sum) => ({ name: 'pay', input: { sum } })) });
  let read;
  const adapter = fakeText();
  adapter.setResponses([
    paying(1, 2, 3, 4, 5),
    ({ request }) => {
      read = request.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
      return paying(1);
    },
  ]);

  /** With no `HttpAgent`, which refuses a resumed run of this server: results precede its start. */
  async function runOnce(input) {
    const empty = { threadId: 'thread', tools: [], context: [] };
    const params = await chatParamsFromRequestBody({ ...empty, ...input });
    const events = await Array.fromAsync(chat({ ...params, adapter, tools }));
    const { messages } = events.findLast(({ type }) => type === 'MESSAGES_SNAPSHOT');
    return { messages, interrupts: events.at(-1).outcome.interrupts };
  }
  const asking = { id: 'message', role: 'user', content: 'Pay' };
  const { messages, interrupts } = await runOnce({ runId: 'first', messages: [asking] });

  const responder = createResponder();
  const resume = collectResume(responder, interrupts, { messages });
  const [allowed, edited, denied, dismissed, broken] = await whenAsked(responder, 5);
  expect(approvalOf(allowed).details).toMatchObject([
    {
      type: 'call',
      name: 'pay',
      input: { sum: 1 },
      fields: [{ path: ['sum'], question: { type: 'number', max: 100 } }],
    },
  ]);
  await choose(responder, allowed, 'allow');
  await allowEdited(responder, edited, { sum: 20 });
  await choose(responder, denied, 'deny');
  await close(responder, dismissed, 'cancelled');
  await expect(allowEdited(responder, broken, { sum: 500 })).rejects.toThrow(/^sum: /);
  await choose(responder, broken, 'deny');

  const next = await runOnce({
    runId: 'second',
    parentRunId: 'first',
    messages,
    resume: await resume,
  });
  expect(paid).toEqual([1, 20]);
  expect(read.join()).toMatch(/^Paid 1,Paid 2,.*declined.*cancelled.*declined/);
  expect(next.interrupts).toHaveLength(1);
});
