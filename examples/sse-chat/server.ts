import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buildAssets } from './assets.js';
import { createChat } from './chat.js';
import { findChatId, HttpError, keepChat, readJson, sendError, sendJson } from './http.js';
import { createPostgresStore } from './postgres.js';
import { createMemoryStore } from './store.js';

type Route = (chatId: string, request: IncomingMessage, response: ServerResponse) => unknown;

const { DATABASE_URL, PORT = '3000' } = process.env;
const store = DATABASE_URL ? await createPostgresStore(DATABASE_URL) : createMemoryStore();
const assets = await buildAssets();

const routes: Record<string, Route> = {
  // Sends the whole chat on each connection, then `ready`, and then each new item.
  'GET /events'(chatId, _request, response) {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    const chat = createChat(store, chatId, (item) => {
      response.write(`data: ${JSON.stringify(item)}\n\n`);
    });
    function fail(error: unknown) {
      console.error(error);
      // The client reconnects, which tries again.
      response.destroy();
    }
    const refresh = () => void chat.catchUp().catch(fail);

    // Proxies close a stream that stays silent while the person thinks.
    const heartbeat = setInterval(() => response.write(':\n\n'), 20_000);
    store.changes.on(chatId, refresh);
    response.on('close', () => {
      clearInterval(heartbeat);
      store.changes.off(chatId, refresh);
    });
    chat.sync().then(() => {
      response.write('event: ready\ndata:\n\n');
      refresh();
    }, fail);
  },

  async 'POST /messages'(chatId, request, response) {
    const { id = randomUUID(), text } = Object(await readJson(request)) as Record<string, unknown>;
    if (typeof text !== 'string' || !text.trim()) throw new HttpError(400, 'Write a message.');
    if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id)) {
      throw new HttpError(400, 'An id is up to 64 letters, digits and dashes.');
    }
    const chat = createChat(store, chatId);
    await chat.hear(`message_${id}`, text);
    sendJson(response, 200, {});
    chat.catchUp().catch(console.error);
  },

  async 'POST /replies'(chatId, request, response) {
    const reply = await readJson(request);
    const chat = createChat(store, chatId);
    await chat.sync();
    const { duplicate } = await chat.responder.respond(reply);
    sendJson(response, 200, { duplicate });
    // Also for a duplicate: the first try may have been stored without the agent going on.
    chat.catchUp().catch(console.error);
  },

  async 'POST /chats'(_chatId, request, response) {
    await readJson(request);
    keepChat(response);
    sendJson(response, 200, {});
  },

  'GET /session': (_chatId, _request, response) => sendJson(response, 200, {}),
};

async function handle(request: IncomingMessage, response: ServerResponse) {
  const [path = ''] = request.url?.split('?') ?? [];
  const chatId = findChatId(request);

  const asset = request.method === 'GET' && assets.get(path);
  if (asset) {
    if (path === '/') keepChat(response, chatId);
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
