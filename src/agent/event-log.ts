import {
  byMoment,
  eventId,
  requestIdOf,
  type AskedEvent,
  type Moment,
  type ResolvedEvent,
} from '../model/events.js';
import type { ClarificationEvent } from '../model/types.js';

type Listener = (event: ClarificationEvent) => void;
export type EventLog = ReturnType<typeof createEventLog>;

/** What a host is handed is its own to change, and the record stays as it was. */
export const copy = <Value extends object>(value: Value): Value =>
  JSON.parse(JSON.stringify(value)) as Value;

/** A conversation's events. Like a store's unique index, it keeps the first one under each id. */
export function createEventLog() {
  const byId = new Map<string, ClarificationEvent>();
  /** The ids of requests with an event that only a later release can read. */
  const aside = new Set<string>();
  /** When each open request was asked, so that finding them doesn't go through the settled ones. */
  const openSince = new Map<string, Moment>();
  const subscriptions = new Set<{ listener: Listener }>();
  /** By request, so that an event wakes only those who wait for it. */
  const watchers = new Map<string, Set<() => void>>();
  const copies = new WeakMap<ClarificationEvent, ClarificationEvent>();
  /** The copies that `events` has handed out, and the events that have come since. */
  let published: ClarificationEvent[] = [];
  const unpublished: ClarificationEvent[] = [];
  let snapshot: readonly ClarificationEvent[] | undefined;
  let latestTime = 0;
  let modelQuestions = 0;

  const asked = (id: string) => byId.get(eventId(id, 'asked')) as AskedEvent | undefined;
  const resolved = (id: string) => byId.get(eventId(id, 'resolved')) as ResolvedEvent | undefined;
  const isReadable = ({ id }: ClarificationEvent) => !aside.has(requestIdOf(id));
  const readable = () => [...byId.values()].filter(isReadable);

  /** One copy for each event, so that a view can tell by identity what is new. */
  function publish(event: ClarificationEvent) {
    if (!copies.has(event)) copies.set(event, copy(event));
    return copies.get(event)!;
  }

  function notify(event: ClarificationEvent) {
    // A copy, so that whoever subscribes meanwhile hears only of later events.
    for (const subscription of Array.from(subscriptions)) {
      try {
        if (subscriptions.has(subscription)) subscription.listener(publish(event));
      } catch (error) {
        // The event is stored by now, so this must fail neither the call nor other listeners.
        console.error(error);
      }
    }
  }

  function record({ id, at }: Pick<ClarificationEvent, 'id' | 'at'>) {
    const time = Date.parse(at);
    if (time > latestTime) latestTime = time;
    const requestId = requestIdOf(id);
    if (aside.has(requestId) || resolved(requestId)) openSince.delete(requestId);
    else openSince.set(requestId, { id, time });
    snapshot = undefined;
    for (const watcher of watchers.get(requestId) ?? []) watcher();
  }

  return {
    /** Gives back the event that holds the id: this one, or an earlier one. */
    add<Event extends ClarificationEvent>(event: Event): Event {
      const earlier = byId.get(event.id);
      if (earlier) return earlier as Event;

      byId.set(event.id, event);
      unpublished.push(event);
      if (event.type === 'clarification' && event.source === 'model') {
        modelQuestions += event.request.questions.length;
      }
      record(event);
      if (!aside.has(requestIdOf(event.id))) notify(event);
      return event;
    },

    setAside(requestId: string, event: Pick<ClarificationEvent, 'id' | 'at'>) {
      aside.add(requestId);
      published = published.filter(isReadable);
      record(event);
    },

    get: (id: string) => byId.get(id),
    asked,
    resolved,
    readable,
    /** Oldest first. */
    openIds: () => [...openSince.values()].sort(byMoment).map(({ id }) => requestIdOf(id)),
    isOpen: (requestId: string) => openSince.has(requestId),
    isUsed: (requestId: string) =>
      aside.has(requestId) || !!(asked(requestId) ?? resolved(requestId)),
    isSetAside: (requestId: string) => aside.has(requestId),
    modelQuestions: () => modelQuestions,
    events: () => {
      for (const event of unpublished.splice(0)) {
        if (isReadable(event)) published.push(publish(event));
      }
      return (snapshot ??= Object.freeze(published.slice()));
    },

    /** Threads order by time, so it has to advance even where the clock does not. */
    nextTime: () => new Date(Math.max(Date.now(), latestTime + 1)).toISOString(),

    subscribe: (listener: Listener) => {
      const subscription = { listener };
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },

    /** Unlike a subscriber, a watcher also hears of a request that is set aside. */
    watch(requestId: string, watcher: () => void) {
      const own = watchers.get(requestId) ?? new Set();
      watchers.set(requestId, own.add(watcher));
      return () => {
        if (own.delete(watcher) && !own.size) watchers.delete(requestId);
      };
    },
  };
}
