import { collectResume } from 'clarification-ui/ag-ui';
import { createResponder } from 'clarification-ui/agent';
import { expect, test, vi } from 'vitest';
import { allowEdited, answer, choose, REFUSALS, whenAsked } from '../support/person.js';
import { run } from './run.js';
import { createScriptedAgent } from './scripted-server.js';

const removing = (path, rest?) => ({ args: { path }, ...rest });

function start(...pauses) {
  const { agent, server } = createScriptedAgent(...pauses);
  const responder = createResponder();
  const stop = new AbortController();
  const resume = run(agent, responder, stop.signal).then(() => server.runs[1].resume);
  return { responder, server, stop, resume, asked: (count?) => whenAsked(responder, count) };
}

test('an allowed call shows its arguments, and runs once', async () => {
  const { responder, server, resume, asked } = start(removing('a'));
  const [request] = await asked();
  expect(request.questions[0].details).toEqual([
    { type: 'call', name: 'remove', input: { path: 'a' } },
  ]);
  await choose(responder, request, 'allow');
  await choose(responder, request, 'allow');
  await resume;
  expect(server.ran).toEqual([{ path: 'a' }]);
});

test.each(REFUSALS)('after $name nothing runs, and the agent gets a no', async (refusal) => {
  const { responder, server, resume, asked } = start(removing('a'));
  await refusal.refuse(responder, (await asked())[0]);
  const payload = { approved: false, reason: expect.stringContaining(refusal.reads) };
  const entry = /Not on main/.test(refusal.reads)
    ? { status: 'resolved', payload }
    : { status: 'cancelled' };
  expect(await resume).toEqual([{ interruptId: 'interrupt-0', ...entry }]);
  expect(server.ran).toEqual([]);
});

test('a batch is one resume, and an edit is offered only by its schema', async () => {
  const { responder, server, resume, asked } = start(
    removing('a'),
    removing('b', { responseSchema: undefined }),
    removing('c'),
    { reason: 'input_required', message: 'How many?', responseSchema: { type: 'integer' } },
    { reason: 'tool_call', toolCallId: 'unknown' },
  );
  const [a, b, c, count] = await asked(4);
  await expect(allowEdited(responder, b, {})).rejects.toMatchObject({ code: 'invalid_reply' });
  await answer(responder, count, { value: 3 });
  await choose(responder, c, 'deny');
  await choose(responder, b, 'allow');
  expect(server.runs).toHaveLength(1);
  await allowEdited(responder, a, { path: 'mine' });
  expect((await resume).slice(3)).toEqual([
    { interruptId: 'interrupt-3', status: 'resolved', payload: 3 },
    { interruptId: 'interrupt-4', status: 'cancelled' },
  ]);
  expect(server.ran).toEqual([{ path: 'mine' }, { path: 'b' }]);
});

test('an interrupt that expires closes its card, and is still listed', async () => {
  const { responder, resume } = start(
    removing('a', { expiresAt: new Date(Date.now() + 50).toISOString() }),
  );
  expect(await resume).toEqual([{ interruptId: 'interrupt-0', status: 'cancelled' }]);
  expect(responder.history()).toMatchObject([{ reply: { outcome: 'expired' } }]);
});

test('a yes that expires while another card is open is sent as cancelled', async ({
  onTestFinished,
}) => {
  const expiresAt = new Date(Date.now() + 60_000).toISOString();
  const { responder, server, resume, asked } = start(removing('a', { expiresAt }), removing('b'));
  const [a, b] = await asked(2);
  await choose(responder, a, 'allow');
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(expiresAt);
  await choose(responder, b, 'allow');
  await resume;
  expect(server.ran).toEqual([{ path: 'b' }]);
});

test('a stopped run closes its cards', async () => {
  const { responder, server, stop, resume, asked } = start(removing('a'), removing('b'));
  await asked(2);
  stop.abort();
  expect(await resume).toMatchObject([{ status: 'cancelled' }, { status: 'cancelled' }]);
  expect([responder.pending(), server.ran]).toEqual([[], []]);
});

test('after a failed resume, the same id gives the same answers without asking', async () => {
  const { agent, server } = createScriptedAgent(removing('a'));
  const responder = createResponder();
  await agent.runAgent({ runId: 'run' });
  const resume = async () =>
    agent.runAgent({
      resume: await collectResume(responder, agent.pendingInterrupts, {
        messages: agent.messages,
        id: 'run',
      }),
    });
  server.failures = 1;
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const failed = resume();
  await choose(responder, (await whenAsked(responder))[0], 'allow');
  await expect(failed).rejects.toThrow('500');
  logged.mockRestore();
  await resume();
  expect([server.ran, responder.history().length]).toEqual([[{ path: 'a' }], 1]);
});
