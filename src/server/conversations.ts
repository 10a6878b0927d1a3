import { ClarificationError } from '../agent/error.js';
import { createKeptResponder, createResponder } from '../agent/responder.js';
import type { Responder, ResponderOptions } from '../agent/types.js';
import { eventId } from '../model/events.js';
import { closingReply } from '../model/reply.js';
import type { ClarificationEvent } from '../model/types.js';
import { unknownConversation } from './access.js';
import type { Feed } from './feed.js';
import { keyOf, readChanges, type Excerpt } from './store.js';
import type { Context } from './types.js';

export type Conversations = ReturnType<typeof createConversations>;

/** A conversation that this instance has in memory. */
interface Resident {
  responder: Responder;
  checkReply: ResponderOptions['check'];
  loaded: Promise<void>;
  /** For each request that a caller reattached to, the position at which the last one did. */
  adoptions: Map<string, number>;
  isErased: boolean;
}

export function ignoreSettled(error: unknown) {
  if (!(error instanceof ClarificationError && error.code === 'already_settled')) throw error;
}

/**
 * The Responders of one instance. A conversation has one at a time, since a Responder has to know
 * all who wait. It is held weakly: it stays, and stays current, as long as the host holds it or
 * something waits in it, and then leaves memory with no timer to get wrong.
 */
export function createConversations({ store, rules, closing }: Context, feed: Feed) {
  const residents = new Map<number, WeakRef<Resident>>();
  const departures = new FinalizationRegistry<number>((key) => {
    if (!residents.get(key)?.deref()) residents.delete(key);
  });
  const holds = new Set<{ resident: Resident; onClose?: (reason: unknown) => void }>();
  let keepAlive: ReturnType<typeof setInterval> | undefined;

  function hold(resident: Resident, onClose?: (reason: unknown) => void) {
    const held = { resident, onClose };
    if (closing.aborted) onClose?.(closing.reason);
    // With an embedded database, nothing else would keep the process running for the reply.
    else if (holds.add(held).size === 1) keepAlive = setInterval(() => {}, 60_000);
    return () => {
      if (holds.delete(held) && !holds.size) clearInterval(keepAlive);
    };
  }

  closing.addEventListener('abort', () => {
    for (const { onClose } of holds) onClose?.(closing.reason);
    holds.clear();
    clearInterval(keepAlive);
  });

  feed.follow({
    onChange(change) {
      const resident = residents.get(keyOf(change))?.deref();
      if (!resident) return;
      if (change.type === 'event') resident.responder.receive(change.event);
      if (change.type === 'adopted') resident.adoptions.set(change.requestId, change.position);
      if (change.type === 'erased') endErased(resident);
    },
  });

  const writerFor = (key: number, members?: string[]) => async (event: ClarificationEvent) => {
    const result = await store.append(key, event, members);
    if (result === 'gone') throw unknownConversation();
    feed.expectHint();
    return result;
  };

  async function load(key: number, responder: Responder) {
    try {
      // From here on the feed brings what is new, so nothing falls between the two.
      await feed.catchUp();
      for await (const change of readChanges(store, { after: key, key })) {
        if (change.type === 'event') responder.receive(change.event);
      }
    } catch (error) {
      residents.delete(key);
      throw error;
    }
  }

  function admit(key: number): Resident {
    const ownAdoptions = new Map<string, number>();

    async function onEvent(event: ClarificationEvent) {
      const result = await writerFor(key)(event);
      // An adoption that came before the reply has to be known before the reply is handed out.
      if (event.type === 'clarification_resolved') await feed.catchUp();
      return result;
    }

    const { responder, checkReply } = createKeptResponder(
      { ...rules, onEvent },
      {
        hold: (onClose) => hold(resident, onClose),
        async adopt(id) {
          const position = await store.adopt(key, id);
          if (position) ownAdoptions.set(id, position);
          return !!position;
        },
        isAdoptedElsewhere: (id) => (resident.adoptions.get(id) ?? 0) > (ownAdoptions.get(id) ?? 0),
        async catchUp() {
          closing.throwIfAborted();
          await feed.catchUp();
          if (resident.isErased) {
            throw new ClarificationError('store_failed', 'This conversation was erased.');
          }
        },
      },
    );
    const resident: Resident = {
      responder,
      checkReply,
      loaded: load(key, responder),
      adoptions: new Map(),
      isErased: false,
    };
    residents.set(key, new WeakRef(resident));
    departures.register(resident, key);
    return resident;
  }

  return {
    /** The conversation's Responder, with all that is stored by now. */
    async responderOf(key: number): Promise<Responder> {
      const known = residents.get(key)?.deref();
      const resident = known ?? admit(key);
      await Promise.all([resident.loaded, known && feed.catchUp()]);
      return resident.responder;
    },

    /** A Responder for settling one request, which spares loading its whole conversation. */
    settlerOf: ({ conversation, events }: Excerpt, members?: string[]) =>
      createResponder({
        events,
        onEvent: writerFor(conversation.key, members),
        // A call that waits on this instance may have a schema of its own.
        check: residents.get(conversation.key)?.deref()?.checkReply ?? rules.check,
      }),
  };
}

/** The withdrawals may have been erased before this instance read them. */
function endErased(resident: Resident) {
  resident.isErased = true;
  for (const request of resident.responder.pending()) {
    resident.responder.receive({
      id: eventId(request.id, 'resolved'),
      at: new Date().toISOString(),
      type: 'clarification_resolved',
      reply: closingReply(request, 'withdrawn'),
    });
  }
}
