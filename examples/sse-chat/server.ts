import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buildAssets } from './assets.js';
import { createChat } from './chat.js';
import { findChatId, HttpError, readJson, sendError, sendJson, startChat } from './http.js';
import { createPostgresStore } from './postgres.js';
import { createMemoryStore } from './store.js';

type Route = (chatId: string, request: IncomingMessage, response: ServerResponse) => unknown;

const { DATABASE_URL, PORT = '3000' } = process.env;
const store = DATABASE_URL ? await createPostgresStore(DATABASE_URL) : createMemoryStore();
const assets = await buildAssets();

const routes: Record<string, Route> = {
  // Sends the whole chat on each connection, and then each new item. The client drops repeats.
  'GET /events'(chatId, _request, response) {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    response.flushHeaders();
    const chat = createChat(store, chatId, (item) => {
      response.write(`data: ${JSON.stringify(item)}\n\n`);
    });
    const refresh = () =>
      void chat.catchUp().catch((error: unknown) => {
        console.error(error);
        // The client reconnects, which tries again.
        response.destroy();
      });

    // Proxies close a stream that stays silent while the person thinks.
    const heartbeat = setInterval(() => response.write(':\n\n'), 20_000);
    store.changes.on(chatId, refresh);
    response.on('close', () => {
      clearInterval(heartbeat);
      store.changes.off(chatId, refresh);
    });
    refresh();
  },

  async 'POST /messages'(chatId, request, response) {
    const { text } = Object(await readJson(request)) as { text?: unknown };
    if (typeof text !== 'string' || !text.trim()) throw new HttpError(400, 'Write a message.');
    const chat = createChat(store, chatId);
    await chat.sync();
    if (chat.responder.pending().length) throw new HttpError(409, 'Answer the question first.');
    await chat.say('user', text);
    sendJson(response, 200, {});
    chat.catchUp().catch(console.error);
  },

  async 'POST /replies'(chatId, request, response) {
    const reply = await readJson(request);
    const chat = createChat(store, chatId);
    await chat.sync();
    const { duplicate } = await chat.responder.respond(reply);
    sendJson(response, 200, { duplicate });
    chat.catchUp().catch(console.error);
  },
};

async function handle(request: IncomingMessage, response: ServerResponse) {
  const [path = ''] = request.url?.split('?') ?? [];
  const chatId = findChatId(request);

  const asset = request.method === 'GET' && assets.get(path);
  if (asset) {
    if (path === '/' && !chatId) startChat(response);
    return response.writeHead(200, { 'content-type': asset.type }).end(asset.contents);
  }
  const route = routes[`${request.method} ${path}`];
  if (!route) throw new HttpError(404, 'Not found.');
  if (!chatId) throw new HttpError(401, 'Reload the page to start a chat.');
  return route(chatId, request, response);
}

const server = createServer((request, response) => {
  handle(request, response).catch((error: unknown) => sendError(response, error));
});
server.listen(Number(PORT), '127.0.0.1', () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Chat at http://127.0.0.1:${port}/ (${DATABASE_URL ? 'PostgreSQL' : 'memory'})`);
});
