import { Agent, setTracingDisabled, shellTool, tool } from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import { createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { choose, REFUSALS, whenAsked } from '../support/person.js';
import { runWithApprovals } from './run.js';

setTracingDisabled(true);

const removing = (path) => functionCall('remove', { path }, { callId: crypto.randomUUID() });
const approvalOf = ({ questions }) => questions[0];

function start(...responses) {
  const ran = [];
  const remove = tool({
    name: 'remove',
    description: 'Removes a file',
    parameters: z.object({ path: z.string() }),
    needsApproval: true,
    execute: ({ path }) => `Removed ${ran.push(path)}`,
  });
  const shell = { run: async ({ commands }) => (ran.push(...commands), { output: [] }) };
  const model = new ScriptedModel([...responses, [assistantMessage('Done.')]]);
  const tools = [remove, shellTool({ shell, needsApproval: true })];
  const responder = createResponder();
  const stop = new AbortController();
  const result = runWithApprovals(
    new Agent({ name: 'Tidier', model, tools }),
    'Tidy up',
    responder,
    stop.signal,
  );
  const read = result.then(() => JSON.stringify(model.lastCall.request.input));
  return { responder, ran, stop, read, asked: (count?) => whenAsked(responder, count) };
}

test('an allowed call runs once, offers no edit, and covers no later call', async () => {
  const { responder, ran, read, asked } = start([removing('a')], [removing('a')]);
  const [request] = await asked();
  expect(approvalOf(request)).toMatchObject({
    details: [{ label: 'remove', text: '{"path":"a"}' }],
    choices: [{ id: 'allow' }, { id: 'deny' }],
  });
  await choose(responder, request, 'allow');
  await choose(responder, request, 'allow');
  await choose(responder, (await asked())[0], 'deny');
  expect(await read).toContain('Removed 1');
  expect(ran).toEqual(['a']);
});

test.each(REFUSALS)('after $name nothing runs, and the model reads a refusal', async (refusal) => {
  const { responder, ran, read, asked } = start([removing('a')]);
  await refusal.refuse(responder, (await asked())[0]);
  const words = refusal.reads.includes('Not on main') ? ' Not on main' : '';
  expect(await read).toContain(`it did not run.${words}"`);
  expect(ran).toEqual([]);
});

test('several calls stay apart', async () => {
  const { responder, ran, read, asked } = start([removing('a'), removing('b')]);
  const [a, b] = await asked(2);
  await choose(responder, b, 'allow');
  await choose(responder, a, 'deny');
  await read;
  expect(ran).toEqual(['b']);
});

test('a shell call, which has no arguments, is shown whole', async () => {
  const call = {
    type: 'shell_call',
    callId: 'shell',
    status: 'completed',
    action: { commands: ['npm ci'] },
  };
  const { responder, ran, read, asked } = start([call]);
  const [request] = await asked();
  expect(approvalOf(request).details[0].text).toContain('npm ci');
  await choose(responder, request, 'allow');
  await read;
  expect(ran).toEqual(['npm ci']);
});

test('a stopped run closes its cards', async () => {
  const { responder, ran, stop, read, asked } = start([removing('a'), removing('b')]);
  await asked(2);
  stop.abort();
  await expect(read).rejects.toThrow(/abort/i);
  expect([responder.pending(), ran]).toEqual([[], []]);
});
