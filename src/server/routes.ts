import { isRecord, isString } from '../model/json.js';
import {
  admits,
  findViewer,
  readConversationId,
  unauthenticated,
  unknownConversation,
  type Viewer,
} from './access.js';
import type { Conversations } from './conversations.js';
import type { Feed } from './feed.js';
import { badRequest, HEADERS, json, readJson, Refusal, toResponse } from './http.js';
import type { InboxPlace } from './store.js';
import { createStreams } from './stream.js';
import type { Context } from './types.js';

const PAGE_SIZE = 50;

type Route = (request: Request, viewer: Viewer, query: URLSearchParams) => Promise<Response>;

const unknownCursor = () =>
  new Refusal(400, 'unknown_cursor', 'This cursor is not known. Start again without one.');

/** A page starts at its cursor, or past all that is overdue if that is further on. */
function readInboxCursor(cursor: string | null): InboxPlace {
  const start = { due: Date.now(), position: 0 };
  if (!cursor) return start;
  const [due = NaN, position = NaN] = /^\d+\.\d+$/.test(cursor)
    ? cursor.split('.').map(Number)
    : [];
  if (![due, position].every(Number.isSafeInteger)) throw unknownCursor();
  return due > start.due ? { due, position } : start;
}

/** Resuming from another store's cursor, or an erased conversation's, would skip events unseen. */
function readEventId(id: string, head: { storeId: string; position: number }, first = 0): number {
  const [, storeId, digits] = /^(\w+)\.(\d+)$/.exec(id) ?? [];
  const position = Number(digits);
  if (storeId === head.storeId && position >= first && position <= head.position) return position;
  throw unknownCursor();
}

export function createRoutes(context: Context, feed: Feed, conversations: Conversations) {
  const { store, identify, maxBodyBytes, closing, onError } = context;
  const openStream = createStreams(context, feed);

  async function findFor({ members }: Viewer, id: unknown, requestId?: string) {
    const found = await store.find(readConversationId(id), requestId);
    if (found && admits(found.conversation.members, members)) return found;
    throw unknownConversation();
  }

  const inbox: Route = async (_request, { members }, query) => {
    const after = readInboxCursor(query.get('after'));
    const rows = await store.inbox({ members, after, limit: PAGE_SIZE + 1 });
    const items = rows.slice(0, PAGE_SIZE).map(({ conversation: { id, title }, event }) => ({
      conversation: id,
      title,
      request: event.request,
      askedAt: event.at,
    }));
    const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
    return json({ items, next: last && `${last.due}.${last.position}` });
  };

  const events: Route = async (request, viewer, query) => {
    const id = query.get('conversation');
    const key = id === null ? undefined : (await findFor(viewer, id)).conversation.key;
    const head = await feed.readHead();
    const cursor = request.headers.get('last-event-id');
    // All of a person's past could be any size. What is still open is in their inbox.
    const after = cursor ? readEventId(cursor, head, key) : (key ?? head.position);
    closing.throwIfAborted();
    return new Response(openStream({ request, viewer, key, after, head }), {
      headers: { ...HEADERS, 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' },
    });
  };

  const replies: Route = async (request, viewer) => {
    const body = await readJson(request, maxBodyBytes);
    if (!isRecord(body) || !isRecord(body.reply)) {
      throw badRequest(400, 'Send an object with a conversation and a reply.');
    }
    // A sign-in in another tab changes the cookie under a page that is still open.
    if (body.person !== undefined && body.person !== viewer.person.id) {
      throw new Refusal(409, 'another_person', 'Someone else has signed in since this was shown.');
    }
    const { requestId } = body.reply;
    const found = await findFor(
      viewer,
      body.conversation,
      isString(requestId) ? requestId : undefined,
    );
    const settler = conversations.settlerOf(found, viewer.members);
    const { duplicate } = await settler.respond(body.reply, { by: viewer.person });
    const event = settler.events().find(({ type }) => type === 'clarification_resolved');
    return json({ duplicate, event });
  };

  const routes = new Map<string | undefined, [method: string, route: Route]>([
    ['inbox', ['GET', inbox]],
    ['events', ['GET', events]],
    ['replies', ['POST', replies]],
  ]);

  return async function fetch(request: Request): Promise<Response> {
    try {
      closing.throwIfAborted();
      const viewer = await findViewer(identify, request);
      if (!viewer) throw unauthenticated();
      const { pathname, searchParams } = new URL(request.url);
      const [allow, route] = routes.get(pathname.split('/').findLast(Boolean)) ?? [];
      if (!allow || !route) throw badRequest(404, 'The routes are inbox, events and replies.');
      if (request.method !== allow) return json(badRequest(405, `Use ${allow}.`), 405, { allow });
      return await route(request, viewer, searchParams);
    } catch (error) {
      return toResponse(error, onError);
    }
  };
}
