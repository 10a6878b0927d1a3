import { inBackground } from '../agent/deadlines.js';
import { ClarificationError } from '../agent/error.js';
import { readLimit } from '../agent/opening.js';
import { requestIdOf } from '../model/events.js';
import { isText } from '../model/shape.js';
import { readAudience, readConversationId } from './access.js';
import { createAnnouncer } from './announcer.js';
import { createConversations, ignoreSettled } from './conversations.js';
import { createFeed } from './feed.js';
import { guardStore, withTimeout } from './guard.js';
import { createRoutes } from './routes.js';
import { BATCH } from './store.js';
import type { ClarificationServer, Context, ServerOptions } from './types.js';

/** How long `close` waits for work under way. What is cut off is done again by another instance. */
const CLOSING_MS = 5000;

function toContext(options: ServerOptions, closing: AbortSignal): Context {
  const { store, identify, check, limit, onError = console.error } = options;
  const { heartbeatMs = 15_000, pollMs = 1000, maxBodyBytes = 1024 * 1024 } = options;
  if (typeof identify !== 'function') {
    throw new TypeError('Give identify, to say who is signed in.');
  }
  if (typeof store?.append !== 'function') {
    throw new TypeError('Give a store: await postgresStore(db), or memoryStore().');
  }
  const amounts = { heartbeatMs, pollMs, maxBodyBytes };
  for (const [name, amount] of Object.entries(amounts)) {
    if (!Number.isInteger(amount) || amount < 1 || amount > 2 ** 28) {
      throw new RangeError(`${name} must be a whole number from 1 to ${2 ** 28}.`);
    }
  }
  const rules = { check, limit: readLimit(limit) };
  return { store: guardStore(store), identify, rules, onError, closing, ...amounts };
}

/** Runs `task` now, and again after each pause. An outage is reported once, and not at each try. */
function repeat(task: () => Promise<unknown>, { pollMs, closing, onError }: Context) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isFailing = false;

  async function run() {
    try {
      await task();
      isFailing = false;
    } catch (error) {
      if (!isFailing) onError(error);
      isFailing = true;
    }
    if (!closing.aborted) timer = inBackground(setTimeout(() => (latest = run()), pollMs));
  }
  let latest = run();

  return function stop() {
    clearTimeout(timer);
    return latest;
  };
}

/** Stores conversations, and serves them to the people who may see them. */
export function createClarificationServer(options: ServerOptions): ClarificationServer {
  const closer = new AbortController();
  const context = toContext(options, closer.signal);
  const { store, closing, onError } = context;
  const feed = createFeed(store, onError);
  const conversations = createConversations(context, feed);
  const announcer = options.onSettled && createAnnouncer(context, options.onSettled);

  feed.follow({
    onChange(change) {
      const isSettling = change.type === 'event' && change.event.type === 'clarification_resolved';
      // The next poll makes up for a failure, and reports it.
      if (isSettling) announcer?.announceNew().catch(() => {});
    },
  });

  async function sweep() {
    const overdue = await store.overdue(Date.now(), BATCH);
    const expiries = overdue.map(async (excerpt) => {
      const settler = conversations.settlerOf(excerpt);
      await settler.withdraw(requestIdOf(excerpt.events[0]!.id), 'expired').catch(ignoreSettled);
    });
    await Promise.all(expiries);
    if (overdue.length === BATCH && !closing.aborted) await sweep();
  }

  const stops = [
    store.listen(feed.hint),
    repeat(feed.catchUp, context),
    repeat(sweep, context),
    ...(announcer ? [repeat(announcer.poll, context), announcer.finish] : []),
  ];

  return {
    fetch: createRoutes(context, feed, conversations),

    async conversation(id, settings) {
      closing.throwIfAborted();
      const members = readAudience(settings?.audience);
      const title = settings.title ?? undefined;
      if (title !== undefined && !isText(title)) throw new TypeError('title must be a short text.');
      const { key } = await store.save({ id: readConversationId(id), title, members });
      return conversations.responderOf(key);
    },

    async delete(id) {
      closing.throwIfAborted();
      const found = await store.find(readConversationId(id));
      if (!found) return;
      const { key } = found.conversation;
      const { pending, withdraw } = await conversations.responderOf(key);
      for (const request of pending()) {
        await withdraw(request.id).catch(async (error) => {
          // Another call may have erased it meanwhile.
          if ((await store.find(id))?.conversation.key === key) ignoreSettled(error);
        });
      }
      await announcer?.announceAll(key);
      await feed.catchUp();
      await store.erase(key);
      await feed.catchUp();
    },

    async close() {
      closer.abort(new ClarificationError('store_failed', 'The server is closed.'));
      const stopping = Promise.allSettled(stops.splice(0).map(async (stop) => stop()));
      await withTimeout(stopping, CLOSING_MS).catch(() => {});
    },
  };
}
