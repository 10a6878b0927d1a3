import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';

export const answer = (request, value) => ({
  version: 1,
  requestId: request.id,
  outcome: 'answered',
  answers: [{ questionId: request.questions[0].id, value }],
});

/** One person's chat over plain HTTP, on whichever instance each call names. */
export async function startChat({ url }) {
  const cookie = (await fetch(url)).headers.get('set-cookie')!.split(';')[0];

  async function post(server, path, body, headers = {}) {
    const response = await fetch(new URL(path, server.url), {
      method: 'POST',
      headers: { cookie, 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  function listen(server) {
    const items = [];
    // A stream ends in an error whenever its server is killed.
    const ignore = () => {};
    const request = get(new URL('events', server.url), { headers: { cookie } }, (response) => {
      createInterface(response)
        .on('line', (line) => line.startsWith('data: {') && items.push(JSON.parse(line.slice(6))))
        .on('error', ignore);
    }).on('error', ignore);

    /** Waits for the item at this place in the chat. */
    async function item(index: number) {
      await expect.poll(() => items.length, { intervals: [10] }).toBeGreaterThan(index);
      return items[index];
    }
    return { items, item, close: () => request.destroy() };
  }

  /** Writes to the agent, and waits for its first question. */
  async function begin(server) {
    const stream = listen(server);
    await post(server, 'messages', { text: 'Export my report' });
    return { stream, request: (await stream.item(1)).request };
  }

  return { post, listen, begin };
}
