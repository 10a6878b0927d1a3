import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createOpencodeClient } from '@opencode-ai/sdk/v2';
import { createResponder } from 'clarification-ui/agent';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer, close, whenAsked } from '../support/person.js';
import { serve } from './ask-through.js';
import { connect } from './show-questions.js';

/** One recipe asks from a server, the other shows the question, and the real SDK joins them. */
async function join() {
  const agent = createResponder();
  const emitted = [];
  const network = { isDown: false };
  const posts = [];
  const failures = [];
  let events;
  function emit(event) {
    emitted.push(event);
    events.write(`data: ${JSON.stringify(event)}\n\n`);
  }
  const settle = serve(agent, 'ses_1', emit);

  const server = createServer(async (request, response) => {
    if (request.url === '/event') {
      events = response.writeHead(200, { 'content-type': 'text/event-stream' });
      return emit({ type: 'server.connected', properties: {} });
    }
    if (request.method === 'GET') return void response.writeHead(404).end();
    if (network.isDown) return void response.writeHead(503).end();
    const [, , requestID, action] = request.url.split('/');
    const body = action === 'reject' ? { reject: true } : JSON.parse(await text(request));
    posts.push(body);
    const result = await settle({ requestID, ...body });
    response.writeHead(result.status, Object.fromEntries(result.headers)).end(await result.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const controller = new AbortController();
  const client = createOpencodeClient({ baseUrl: `http://127.0.0.1:${server.address().port}` });
  const { stream } = await client.event.subscribe({}, { signal: controller.signal });
  await stream.next();
  // The stream opens with an event that is read above.
  let handled = 1;
  async function* counted() {
    for await (const event of stream) {
      yield event;
      handled++;
    }
  }
  const { responder: chat, listen } = connect(client, counted());
  const listening = listen((error) => failures.push(error));
  const finished = () => vi.waitUntil(() => handled === emitted.length, 10_000);
  onTestFinished(async () => {
    controller.abort();
    await listening;
    server.close().closeAllConnections();
  });
  return { agent, chat, emit, emitted, network, posts, failures, finished };
}

const copies = { question: 'How many copies?', type: 'number', max: 8 };

test('labels cross the wire unchanged, and come back as typed values', async () => {
  const { agent, chat, emitted, posts, failures, finished } = await join();
  const options = [
    { value: 'pdf', label: 'PDF', recommended: true },
    { value: 'csv', label: 'Sheet, plain' },
  ];
  const reply = agent.ask({
    questions: [
      { question: 'Which formats?', type: 'multi_select', options },
      copies,
      { question: 'Anything else?', allowSkip: true },
    ],
  });
  const [shown] = await whenAsked(chat);
  const formats = { value: shown.questions[0].options.map(({ value }) => value), other: 'Slides' };
  await answer(chat, shown, formats, { value: '3' }, { skipped: true });

  expect((await reply).answers).toEqual([
    { questionId: 'q1', value: ['pdf', 'csv'], other: 'Slides' },
    { questionId: 'q2', value: 3 },
    { questionId: 'q3', skipped: true },
  ]);
  await finished();
  expect(posts).toEqual([
    { answers: [['PDF (Recommended)', 'Sheet, plain', 'Slides'], ['3'], []] },
  ]);
  expect(emitted.at(-1)).toMatchObject({ type: 'question.replied', properties: posts[0] });
  expect(chat.history()).toMatchObject([{ reply: { outcome: 'answered' } }]);
  expect(failures).toEqual([]);
});

test('a dismissal rejects the question', async () => {
  const { agent, chat, emitted, posts, finished } = await join();
  const reply = agent.ask(copies);
  await close(chat, (await whenAsked(chat))[0], 'cancelled');
  expect((await reply).outcome).toBe('cancelled');
  await finished();
  expect(posts).toEqual([{ reject: true }]);
  expect(emitted.at(-1).type).toBe('question.rejected');
});

test('a question that is settled elsewhere withdraws its card, and nothing is sent', async () => {
  const { agent, chat, posts, finished } = await join();
  const { id } = await agent.open(copies);
  await whenAsked(chat);
  await agent.withdraw(id);
  await finished();
  expect(chat.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]);
  expect(posts).toEqual([]);
});

test('an aborted turn withdraws its card, and the end of another session does not', async () => {
  const { agent, chat, emit, finished } = await join();
  await agent.open(copies);
  emit({ type: 'session.idle', properties: { sessionID: 'ses_2' } });
  await agent.open(copies);
  await whenAsked(chat, 2);

  emit({ type: 'session.idle', properties: { sessionID: 'ses_1' } });
  await finished();
  expect(chat.history().map(({ reply }) => reply?.outcome)).toEqual(['withdrawn', 'withdrawn']);
  expect(agent.pending()).toEqual([]);
});

test('an answer out of bounds is refused, and the question stays open', async () => {
  const { agent, chat } = await join();
  await agent.open(copies);
  await expect(answer(chat, (await whenAsked(chat))[0], { value: '9' })).rejects.toMatchObject({
    cause: { message: expect.stringContaining('Enter 8 or less.') },
  });
  expect(agent.pending()).toHaveLength(1);
  expect(chat.pending()).toHaveLength(1);
});

test('a reply that does not reach OpenCode settles nothing, and can be sent again', async () => {
  const { agent, chat, network } = await join();
  const reply = agent.ask(copies);
  const [shown] = await whenAsked(chat);
  network.isDown = true;
  await expect(answer(chat, shown, { value: '3' })).rejects.toMatchObject({ code: 'store_failed' });
  expect(chat.pending()).toEqual([shown]);

  network.isDown = false;
  await answer(chat, shown, { value: '3' });
  expect((await reply).answers).toEqual([{ questionId: 'q1', value: 3 }]);
});

test('a question that can not be shown is rejected, so that the agent does not wait', async () => {
  const { chat, emit, posts, failures, finished } = await join();
  const questions = [{ question: 'Which?', header: '', options: [{ label: '', description: '' }] }];
  emit({ type: 'question.asked', properties: { id: 'que_1', sessionID: 'ses_1', questions } });
  await finished();
  expect(posts).toEqual([{ reject: true }]);
  expect(failures).toHaveLength(1);
  expect(chat.history()).toEqual([]);
});
