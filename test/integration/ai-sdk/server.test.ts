import {
  convertToModelMessages,
  readUIMessageStream,
  stepCountIs,
  streamText,
  toUIMessageStream,
  validateUIMessages,
} from 'ai';
import { askUserJsonSchema } from 'clarification-ui/agent';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { expect, test } from 'vitest';
import { call, resultsSeenBy, scriptedModel } from './scripted-model.js';

const DELETE = { questions: [{ question: 'Delete it?', type: 'confirmation' }] };
const NO_OPTIONS = { questions: [{ question: 'Which?', type: 'single_select' }] };
const hello = { id: 'u1', role: 'user', parts: [{ type: 'text', text: 'Tidy up' }] };

const reply = (requestId, value = true) => ({
  version: 1,
  requestId,
  outcome: 'answered',
  answers: [{ questionId: 'q1', value }],
});
const stored = (toolCallId, output) => ({
  id: `message-${toolCallId}`,
  role: 'assistant',
  parts: [{ type: 'tool-ask_user', toolCallId, state: 'output-available', input: DELETE, output }],
});

/** One request to a route, which resolves with the conversation as the browser would hold it. */
async function respond(model, history, { limit, stopWhen, onError } = {}) {
  const { messages, tools } = await prepareAskUser(history, { limit });
  await validateUIMessages({ messages, tools });
  const modelMessages = await convertToModelMessages(messages, { tools });
  const result = streamText({ model, messages: modelMessages, tools, stopWhen });
  const stream = toUIMessageStream({ stream: result.stream, onError });
  const snapshots = await Array.fromAsync(readUIMessageStream({ stream }));
  return JSON.parse(JSON.stringify([...history, snapshots.at(-1)]));
}

const statesOf = (messages) =>
  messages.at(-1).parts.flatMap(({ toolCallId, state }) => (toolCallId ? state : []));

test('the model is offered ask_user, and reads an answer as text', async () => {
  const model = scriptedModel();
  await respond(model, [hello, stored('a', reply('a'))]);
  expect(model.doStreamCalls[0].tools).toMatchObject([
    { name: 'ask_user', inputSchema: { required: ['questions'] } },
  ]);
  expect(resultsSeenBy(model).a).toEqual({
    type: 'text',
    value: 'Question: Delete it?\nAnswer: Confirmed.',
  });
});

test('an answer that breaks the rules reaches the model as an error, and not as consent', async () => {
  const model = scriptedModel();
  await respond(model, [hello, stored('a', reply('a', 'yes')), stored('b', reply('a'))]);
  const refusal = { type: 'error-text', value: expect.stringContaining('This is not consent') };
  expect(resultsSeenBy(model)).toEqual({ a: refusal, b: refusal });
});

test('calls made at once share what is left of the limit, and stored ones count once', async () => {
  const model = scriptedModel([call('b', DELETE), call('c', DELETE), call('d', DELETE)]);
  const messages = await respond(model, [hello, stored('a', reply('a'))], { limit: 3 });
  expect(statesOf(messages)).toEqual(['input-available', 'input-available', 'output-error']);
  expect(messages.at(-1).parts.at(-1).errorText).toContain('question limit of 3');
});

test('a refusal that the model has read within a run is replayed unchanged', async () => {
  const model = scriptedModel([call('a', NO_OPTIONS)]);
  const messages = await respond(model, [hello], { stopWhen: stepCountIs(3) });
  const firstReading = resultsSeenBy(model).a;
  expect(firstReading.value).toContain('questions[0].options');

  await respond(model, [...messages, { ...hello, id: 'u2' }]);
  expect(model.doStreamCalls).toHaveLength(3);
  expect(resultsSeenBy(model).a).toEqual(firstReading);
});

test.each([
  ['a question with no options', NO_OPTIONS, 'questions[0].options'],
  ['arguments that are not JSON', '{"questions":[{"question":"Wh', 'one complete JSON object'],
])('after %s the model learns what to correct, though onError masks it', async (_, input, hint) => {
  const model = scriptedModel([call('a', input)]);
  const messages = await respond(model, [hello], { onError: () => 'Oops' });
  expect(messages.at(-1).parts.at(-1).errorText).toBe('Oops');

  await respond(model, messages);
  expect(resultsSeenBy(model).a.value).toContain(hint);
});

test('arguments that were encoded twice are repaired', async () => {
  const model = scriptedModel([call('a', JSON.stringify(JSON.stringify(DELETE)))]);
  const messages = await respond(model, [hello]);
  expect(messages.at(-1).parts.at(-1)).toMatchObject({ state: 'input-available', input: DELETE });
});

test("the model reads a decline's reason", async () => {
  const model = scriptedModel();
  const declined = { ...reply('a'), outcome: 'declined', answers: [], reason: 'Ask Ada' };
  await respond(model, [hello, stored('a', declined)]);
  expect(resultsSeenBy(model).a.value).toContain('Ask Ada');
});

test('strict mode and features reach the provider', async () => {
  const model = scriptedModel();
  const options = { strict: true, features: ['when'] };
  const { tools } = await prepareAskUser([], options);
  await streamText({ model, prompt: 'Go', tools }).consumeStream();
  expect(model.doStreamCalls[0].tools).toMatchObject([
    { strict: true, inputSchema: askUserJsonSchema(options) },
  ]);
});
