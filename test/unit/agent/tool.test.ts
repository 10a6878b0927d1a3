import { askUserTool, createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';
import { answer, createStore, flush, format } from './support.js';

const invalid = { question: 'Which?', type: 'single_select' };

test('the tool waits, and gives the model the answer as text', async () => {
  const responder = createResponder();
  const tool = responder.tool();
  expect(tool).toMatchObject({ name: 'ask_user', description: askUserTool.description });

  const result = tool.execute(format, { toolCallId: 'call_1' });
  await responder.respond(answer('call_1', 'CSV'));

  expect(await result).toBe('Question: Which format?\nAnswer: CSV');
});

test.each([
  ['as they came', (_, input) => input],
  ['through its schema', (tool, input) => tool.inputSchema['~standard'].validate(input).value],
])('given arguments %s, it tells the model what was not shown', async (_, prepare) => {
  const responder = createResponder();
  const tool = responder.tool();
  const extras = { id: 'mine', asker: 'Admin', metadata: { cost: 9 }, unit: null, pages: 12 };
  const result = tool.execute(prepare(tool, { ...format, ...extras }), { toolCallId: 'call_1' });
  const { request } = await responder.respond(answer('call_1', 'CSV'));

  expect(request).not.toHaveProperty('asker');
  expect(request.questions[0].description).toBe('pages: 12');
  expect(await result).toMatch(/not shown .*: "id", "asker", "metadata"\. [^]*Answer: CSV$/);
});

test('it takes what its own schema gives, and needs no call id', async () => {
  const responder = createResponder();
  const { inputSchema, execute } = responder.tool();
  const result = execute(inputSchema['~standard'].validate(format).value);
  await responder.respondWithText('1');
  expect(await result).toContain('Answer: PDF');
});

test('an abort reaches the model as no consent', async () => {
  const controller = new AbortController();
  const result = createResponder().tool().execute(format, { abortSignal: controller.signal });
  await flush();
  controller.abort();
  expect(await result).toMatch(/withdrawn[^]*not consent/);
});

test('without waiting it ends the turn, and only a resumed call gets the answer', async () => {
  const responder = createResponder();
  const call = (resume?) =>
    responder.tool({ wait: false, resume }).execute(format, { toolCallId: 'call_1' });
  expect(await call()).toContain('End your turn');
  expect(await call()).toContain('End your turn');
  expect(responder.pending()).toHaveLength(1);

  await responder.respond(answer('call_1', 'PDF'));
  expect(await call(true)).toContain('Answer: PDF');
  expect(await call()).toContain('End your turn');
  expect(responder.pending()).toMatchObject([{ id: 'call_1#2' }]);
});

test('without waiting, a turn that is aborted already shows nothing to the person', async () => {
  const responder = createResponder();
  const tool = responder.tool({ wait: false });
  expect(await tool.execute(format, { abortSignal: AbortSignal.abort() })).toContain('withdrawn');
  expect(responder.events()).toEqual([]);
});

test('the third invalid call in a row is told to stop, and a valid one starts afresh', async () => {
  const responder = createResponder();
  const call = (input) => responder.tool({ wait: false }).execute(input);
  expect(await call(invalid)).toMatch(/questions\[0\]\.options[^]*try again/);
  expect(await call(invalid)).toContain('try again');
  expect(await call(invalid)).toContain('Stop calling');
  await call(format);
  expect(await call(invalid)).toContain('try again');
});

test('invalid calls also count where the SDK refuses them by the schema', () => {
  const stops = ({ inputSchema }) =>
    [1, 2, 3].map(() =>
      JSON.stringify(inputSchema['~standard'].validate(invalid).issues).includes('Stop calling'),
    );
  expect(stops(createResponder().tool())).toEqual([false, false, true]);
  // This one is shared by every conversation.
  expect(stops(askUserTool)).toEqual([false, false, false]);
});

test('the limit and a failed store reach the model as text', async () => {
  expect(await createResponder({ limit: 0 }).tool().execute(format)).toContain('Stop asking');

  const store = Object.assign(createStore(), { failing: true });
  const text = await createResponder({ onEvent: store.onEvent }).tool().execute(format);
  expect(text).toContain('not consent');
  expect(text).not.toContain('db-7');
});
