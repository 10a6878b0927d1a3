import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAskUserTool } from 'clarification-ui/mastra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, lastPrompt, resultsSeenBy, scriptedModel } from '../ai-sdk/scripted-model.js';
import { createAssistant, openQuestions, resume, retry } from './agent.js';

const DELETE = { question: 'Delete it?', type: 'confirmation' };

const answered = (requestId, value) => ({
  version: 1,
  requestId,
  outcome: 'answered',
  answers: [{ questionId: 'q1', value }],
});

async function start(model, limit) {
  const folder = mkdtempSync(join(tmpdir(), 'mastra-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const agent = createAssistant(model, `file:${join(folder, 'runs.db')}`, limit);
  const run = await agent.stream('Tidy up');
  const chunksOf = ({ fullStream }) => Array.fromAsync(fullStream);
  return {
    agent,
    chunks: await chunksOf(run),
    open: () => openQuestions(agent),
    reply: async (reply) =>
      chunksOf(await resume(agent, { runId: run.runId, toolCallId: reply.requestId }, reply)),
  };
}

const payloadOf = (chunks, wanted) => chunks.find(({ type }) => type === wanted)?.payload;

test("the stream carries a request with the call's id and none of the host's fields", async () => {
  const posing = { ...DELETE, id: 'mine', asker: 'Your bank' };
  const { chunks, reply } = await start(
    scriptedModel([call('a', { questions: [posing], asker: 'Your bank', id: 'mine' })]),
  );
  expect(payloadOf(chunks, 'tool-call-suspended').suspendPayload).toEqual({
    type: 'clarification',
    request: { version: 1, id: 'a', questions: [{ ...DELETE, id: 'mine', allowSkip: false }] },
  });

  const declined = { version: 1, requestId: 'a', outcome: 'declined', answers: [] };
  expect(payloadOf(await reply(declined), 'tool-result').result.reply).toEqual(declined);
});

test("a model's link to open is refused, and nothing is asked", async () => {
  const model = scriptedModel([call('a', { ...DELETE, url: 'https://example.com' })]);
  const { chunks } = await start(model);
  expect(payloadOf(chunks, 'tool-call-suspended')).toBeUndefined();
  expect(resultsSeenBy(model).a.value).toContain('Put the address in "description".');
});

test("the arguments of Mastra's own ask_user are understood", async () => {
  const options = [{ label: 'North', description: 'Cold' }, { label: 'South' }];
  const input = { question: 'Where?', options, selectionMode: 'multi_select' };
  const { open } = await start(scriptedModel([call('a', input)]));
  expect((await open())[0].request.questions).toMatchObject([{ type: 'multi_select', options }]);
});

test.each(['declined', 'cancelled', 'expired', 'withdrawn'])(
  'a question that is %s is no consent',
  async (outcome) => {
    const model = scriptedModel([call('a', DELETE)]);
    const { reply } = await start(model);
    await reply({ version: 1, requestId: 'a', outcome, answers: [] });
    expect(resultsSeenBy(model).a.value).toContain('This is not consent');
  },
);

test.each([
  ['a value of the wrong type', answered('a', 'yes')],
  ['something that is no reply', { requestId: 'a', approved: true }],
])('%s leaves the question open, with the reason', async (_, invalid) => {
  const model = scriptedModel([call('a', DELETE)]);
  const { open, reply } = await start(model);
  await reply(invalid);
  expect(model.doStreamCalls).toHaveLength(1);
  expect((await open())[0].issues[0].message).toEqual(expect.any(String));

  await reply(answered('a', true));
  expect(resultsSeenBy(model).a.value).toContain('Confirmed.');
});

test('a model cannot answer its own question through resumeData', async () => {
  const model = scriptedModel([call('a', { ...DELETE, resumeData: answered('a', true) })]);
  await start(model);
  expect(resultsSeenBy(model).a.value).toContain('only the user can answer');
});

test('nor can it answer the second of two calls when the first is resumed', async () => {
  const own = { ...DELETE, resumeData: answered('b', true) };
  const model = scriptedModel([call('a', DELETE), call('b', own)]);
  await (await start(model)).reply(answered('a', false));
  expect(resultsSeenBy(model).a.value).toContain('Not confirmed.');
  expect(resultsSeenBy(model).b.value).toContain('only the user can answer');
});

test('two calls at once are each given their own answer', async () => {
  const model = scriptedModel([call('a', DELETE), call('b', { question: 'Why?' })]);
  const { open, reply } = await start(model);
  await reply(answered('a', false));
  expect(await open()).toMatchObject([{ request: { id: 'b' } }]);
  expect((await open())[0]).not.toHaveProperty('issues');
  await reply(answered('b', 'It is needed'));

  expect(model.doStreamCalls).toHaveLength(2);
  expect(resultsSeenBy(model).a.value).toContain('Not confirmed.');
  expect(resultsSeenBy(model).b.value).toContain('Answer: It is needed');
});

test('a call that reuses an id is not asked, and the earlier refusal still stands', async () => {
  const archive = [call('a', { ...DELETE, question: 'Archive instead?' })];
  const model = scriptedModel([call('a', DELETE)], archive, archive);
  const { open, reply } = await start(model);
  await reply(answered('a', false));

  expect(await open()).toEqual([]);
  expect(resultsSeenBy(model).a.value).toMatch(/not consent[^]*Delete it\?\nAnswer: Not confirmed/);
  expect(JSON.stringify(lastPrompt(model))).not.toContain('Confirmed.');
});

test('after a model error no run is suspended, and a retry has the answer', async () => {
  const model = scriptedModel([call('a', DELETE)]);
  const { agent, open } = await start(model);
  const [{ runId }] = await open();
  vi.spyOn(model, 'doStream').mockRejectedValueOnce(new Error('503'));
  const failed = await resume(agent, { runId, toolCallId: 'a' }, answered('a', true));
  await failed.consumeStream();
  expect(failed.status).toBe('failed');
  expect(await open()).toEqual([]);

  expect(await (await retry(agent, failed)).text).toBe('Done.');
  expect(resultsSeenBy(model).a.value).toBe('Question: Delete it?\nAnswer: Confirmed.');
});

test('a malformed call is sent back with what to correct', async () => {
  const model = scriptedModel(
    [call('a', { question: 'Which?', type: 'single_select' })],
    [call('b', DELETE)],
  );
  const { open } = await start(model);
  expect(resultsSeenBy(model).a.value).toContain('options: This field is required.');
  expect(await open()).toMatchObject([{ request: { id: 'b' } }]);
});

test('the limit holds across a suspension', async () => {
  const model = scriptedModel([call('a', DELETE)], [call('b', DELETE)]);
  const { open, reply } = await start(model, 1);
  await reply(answered('a', true));
  expect(resultsSeenBy(model).b.value).toContain('question limit of 1. Stop asking.');
  expect(await open()).toEqual([]);
});

test('a limit that is no count, and a call from outside an agent, are errors', async () => {
  expect(() => createAskUserTool({ limit: NaN })).toThrow(RangeError);
  await expect(createAskUserTool().execute({ questions: [DELETE] })).rejects.toThrow('an agent');
});

test("the adapter's source type-checks against Mastra's own types", () => {
  const tsc = join(import.meta.dirname, '../node_modules/.bin/tsc');
  const project = join(import.meta.dirname, 'tsconfig.source.json');
  const { status, stdout } = spawnSync(tsc, ['-p', project], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
