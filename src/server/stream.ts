import { inBackground } from '../agent/deadlines.js';
import { isSame } from '../model/json.js';
import { admits, findViewer, unauthenticated, unknownConversation, type Viewer } from './access.js';
import type { Feed } from './feed.js';
import { withTimeout } from './guard.js';
import type { Refusal } from './http.js';
import { keyOf, readChanges, type Change } from './store.js';
import type { Context } from './types.js';

/** Past this many unsent changes, a stream drops them and later reads them from the store. */
const MAX_QUEUED = 100;
/** A reader that leaves this many heartbeats unread is let go. It can resume. */
const MAX_UNREAD = 4;
/** News waits for a new look at the reader's session, unless the last was this recent. */
const SESSION_FRESH_MS = 1000;

export interface Subscription {
  request: Request;
  viewer: Viewer;
  /** With none, all of the viewer's conversations. */
  key?: number;
  after: number;
  head: { storeId: string; position: number };
}

const encode = (text: string) => new TextEncoder().encode(text);

/** JSON has no raw line break, so no text in it can start a field. */
function frame(name: string | undefined, data: object, id?: string) {
  const fields = [name && `event: ${name}`, id && `id: ${id}`, `data: ${JSON.stringify(data)}`];
  return encode(`${fields.filter(Boolean).join('\n')}\n\n`);
}

/** The streams of one instance. */
export function createStreams(
  { store, identify, heartbeatMs, closing, onError }: Context,
  feed: Feed,
) {
  const endings = new Set<() => void>();
  closing.addEventListener('abort', () => endings.forEach((end) => end()));

  /** A thousand streams send the same bytes. */
  const frames = new WeakMap<Change, Uint8Array>();

  return function openStream({ request, viewer, key, after, head }: Subscription) {
    const isOfOne = key !== undefined;
    const idAt = (position: number) => `${head.storeId}.${position}`;
    let controller: ReadableStreamDefaultController<Uint8Array>;
    let position = after;
    let queue: Change[] = [];
    let isBehind = false;
    let isStale = false;
    let checkedAt = Date.now();
    let wake = () => {};

    const isOpen = () => endings.has(end);

    function end(refusal?: Refusal) {
      if (!release()) return;
      if (refusal) controller.enqueue(frame('refused', refusal));
      controller.close();
    }

    function release() {
      clearInterval(timer);
      unfollow();
      queue = [];
      wake();
      return endings.delete(end);
    }

    const isAdmitted = (members: string[]) => admits(members, viewer.members);

    function markStale() {
      isStale = !isOfOne;
      wake();
    }

    function onChange(change: Change) {
      if (!isOfOne && change.type === 'saved' && change.position !== change.conversation.key) {
        if (isAdmitted([...change.formerMembers, ...change.conversation.members])) markStale();
      }
      const isOurs = isOfOne
        ? keyOf(change) === key
        : change.type === 'event' && isAdmitted(change.conversation.members);
      if (!isOurs || isBehind) return;
      isBehind = queue.push(change) > MAX_QUEUED;
      if (isBehind) queue = [];
      wake();
    }

    /** Every change passes here, whether it comes from the feed or from the store. */
    function* show(change: Change) {
      if (change.position <= position) return;
      position = change.position;
      if (change.type === 'erased' || !isAdmitted(change.conversation.members)) {
        if (isOfOne) end(unknownConversation());
      } else if (change.type === 'event') {
        const { id: conversation, title } = change.conversation;
        const data = { conversation, title, event: change.event };
        if (!frames.has(change)) frames.set(change, frame(undefined, data, idAt(position)));
        yield frames.get(change)!;
      }
    }

    /** The queue fills from before this reads, so the two overlap and leave no gap. */
    async function* readStore() {
      isBehind = false;
      const scope = isOfOne ? { key } : { members: viewer.members };
      for await (const change of readChanges(store, { after: position, ...scope })) {
        if (!isOpen()) return;
        yield* show(change);
      }
    }

    async function* write() {
      yield encode('retry: 1000\n\n');
      yield* readStore();
      position = Math.max(position, head.position);
      const now = new Date().toISOString();
      yield frame('ready', { person: viewer.person, now, heartbeatMs }, idAt(position));

      while (isOpen()) {
        if (isStale) {
          isStale = false;
          yield frame('refresh', {});
        } else if ((isBehind || queue.length) && Date.now() - checkedAt > SESSION_FRESH_MS) {
          await checkSession();
        } else if (isBehind) {
          yield* readStore();
          markStale();
        } else if (queue.length) yield* show(queue.shift()!);
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    }

    async function beat() {
      if (controller.desiredSize! <= -MAX_UNREAD) return end();
      controller.enqueue(frame('heartbeat', {}));
      await checkSession();
    }

    async function checkSession() {
      const current = await withTimeout(findViewer(identify, request), MAX_UNREAD * heartbeatMs);
      checkedAt = Date.now();
      if (!current) end(unauthenticated());
      // The client comes back, and is then let in as who they are now.
      else if (!isSame(current.members, viewer.members)) end();
    }

    function fail(error: unknown) {
      if (isOpen()) onError(error);
      end();
    }

    const unfollow = feed.follow({ onChange, onGap: markStale });
    const timer = inBackground(setInterval(() => beat().catch(fail), heartbeatMs));
    const chunks = write();
    endings.add(end);

    return new ReadableStream<Uint8Array>(
      {
        start: (given) => void (controller = given),
        async pull() {
          const next = await chunks.next().catch(fail);
          if (next?.value && isOpen()) controller.enqueue(next.value);
        },
        cancel: () => void release(),
      },
      // Nothing is made ready until the reader asks for it.
      { highWaterMark: 0 },
    );
  };
}
