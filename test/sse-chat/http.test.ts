import { answer, startChat } from './client.js';
import { expect, test } from './fixtures.js';

test('a forged reply is refused with its code, and the question stays open', async ({ server }) => {
  const chat = await startChat(server);
  const { stream, request } = await chat.begin(server);
  const refusal = async (reply) => {
    const { status, body } = await chat.post(server, 'replies', reply);
    return [status, body.code];
  };

  expect(await refusal(answer(request, 'XLS'))).toEqual([422, 'invalid_reply']);
  expect(await refusal(answer({ ...request, id: 'x' }, 'PDF'))).toEqual([404, 'unknown_request']);
  for (const outcome of ['expired', 'withdrawn']) {
    const reply = { ...answer(request, ''), outcome, answers: [] };
    expect(await refusal(reply)).toEqual([422, 'invalid_reply']);
  }
  expect((await chat.post(server, 'replies', answer(request, 'PDF'))).status).toBe(200);

  const rows = (await stream.item(3)).request;
  expect(await chat.post(server, 'replies', answer(rows, 1001))).toMatchObject({
    status: 422,
    body: { code: 'invalid_reply', issues: [{ path: ['answers', 0] }] },
  });
  expect((await chat.post(server, 'replies', answer(rows, 1000))).status).toBe(200);
  expect((await stream.item(5)).text).toBe('Done. Format: PDF. Rows: 1000.');
});

test('a reply sent again is a duplicate, and the agent resumes once', async ({ server }) => {
  const chat = await startChat(server);
  const { stream, request } = await chat.begin(server);
  const send = async () => (await chat.post(server, 'replies', answer(request, 'PDF'))).body;
  expect([await send(), await send()]).toEqual([{ duplicate: false }, { duplicate: true }]);

  const rows = (await stream.item(3)).request;
  await chat.post(server, 'replies', answer(rows, 5));
  await expect.poll(() => server.turns).toContain(`${rows.id}:resolved`);
  expect(server.turns.filter((id) => id === `${request.id}:resolved`)).toHaveLength(1);
});

test("a client can neither see nor answer another's question", async ({ server }) => {
  const [owner, stranger] = [await startChat(server), await startChat(server)];
  const { request } = await owner.begin(server);
  const reply = answer(request, 'PDF');

  expect((await stranger.post(server, 'replies', reply)).body.code).toBe('unknown_request');
  expect((await stranger.post(server, 'replies', reply, { cookie: '' })).status).toBe(401);
  expect((await fetch(new URL('events', server.url))).status).toBe(401);
  const { stream } = await stranger.begin(server);
  expect(JSON.stringify(stream.items)).not.toContain(request.id);
  expect((await owner.post(server, 'replies', reply)).body).toEqual({ duplicate: false });
});

test('a bad body is refused, and so is a message while a question is open', async ({ server }) => {
  const chat = await startChat(server);
  const status = async (...args) => (await chat.post(server, ...args)).status;

  for (const path of ['messages', 'replies']) {
    expect(await status(path, { text: 'x'.repeat(256 * 1024) })).toBe(413);
    expect(await status(path, '{')).toBe(400);
    expect(await status(path, { text: 'Hi' }, { 'content-type': 'text/plain' })).toBe(415);
  }
  expect(await status('messages', {}, { 'content-type': 'Application/JSON' })).toBe(400);
  expect(await status('messages', null)).toBe(400);
  expect(await status('replies', null)).toBe(422);

  const { stream } = await chat.begin(server);
  expect(stream.items[0].text).toBe('Export my report');
  expect(await status('messages', { text: 'Hi' })).toBe(409);
});

test('the agent stops asking after ten questions', async ({ server }) => {
  const chat = await startChat(server);
  const stream = chat.listen(server);
  for (let round = 0; round < 10; round++) {
    await chat.post(server, 'messages', { text: 'Export' });
    const { request } = await stream.item(round * 4 + 1);
    await chat.post(server, 'replies', {
      ...answer(request, ''),
      outcome: 'declined',
      answers: [],
    });
    expect((await stream.item(round * 4 + 3)).text).toContain('will not export');
  }
  await chat.post(server, 'messages', { text: 'Export' });
  expect((await stream.item(41)).text).toContain('asked all the questions');
});

test('of two quick messages one is taken, and the other refused', async ({ server }) => {
  const chat = await startChat(server);
  const headers = { 'content-type': 'Application/JSON; charset=utf-8' };
  const results = await Promise.all(
    ['One', 'Two'].map((text) => chat.post(server, 'messages', { text }, headers)),
  );
  expect(new Set(results.map(({ status }) => status))).toEqual(new Set([200, 409]));
  const stream = chat.listen(server);
  expect((await stream.item(1)).type).toBe('clarification');
  expect(stream.items).toHaveLength(2);
});
