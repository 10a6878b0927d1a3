import { expect, test, visit } from './fixtures.js';

test('a message needs a sign-in, a fit body, and a chat with no open question', async ({
  page,
  server,
}) => {
  async function send(data: unknown, headers = {}) {
    const response = await page.request.post(`${server.url}api/chat/messages`, { data, headers });
    return response.status();
  }
  const message = { id: 'one', text: 'Export' };
  expect(await send(message)).toBe(401);

  await visit(page, server.url);
  expect(await send(JSON.stringify(message), { 'content-type': 'text/plain' })).toBe(403);
  expect(await send({ ...message, text: 'x'.repeat(20_000) })).toBe(413);
  for (const body of [{}, { ...message, id: 'a:b' }, { ...message, text: ' ' }]) {
    expect(await send(body)).toBe(400);
  }
  expect([await send(message), await send(message)]).toEqual([200, 200]);
  expect(await send({ ...message, id: 'two' })).toBe(409);
  await expect(page.getByRole('form', { name: 'Which format?' })).toHaveCount(1);
});
