import { parseEvent } from '../parse/parse-event.js';
import { eventId, type AskedEvent, type ResolvedEvent } from '../format/thread.js';
import type { ClarificationEvent } from '../format/types.js';
import { ClarificationError, listIssues } from './error.js';

export type Listener = (event: ClarificationEvent) => void;
export type EventLog = ReturnType<typeof createEventLog>;

/** A conversation's events. Like a store's unique index, it keeps the first one under each id. */
export function createEventLog() {
  const byId = new Map<string, ClarificationEvent>();
  const subscriptions = new Set<{ listener: Listener }>();
  let snapshot: readonly ClarificationEvent[] | undefined;
  let latestTime = 0;
  let modelQuestions = 0;

  function notify(event: ClarificationEvent) {
    // A copy, so that whoever subscribes meanwhile hears only of later events.
    for (const subscription of Array.from(subscriptions)) {
      try {
        if (subscriptions.has(subscription)) subscription.listener(event);
      } catch (error) {
        // The event is stored by now, so this must fail neither the call nor other listeners.
        console.error(error);
      }
    }
  }

  return {
    /** Gives back the event that holds the id: this one, or an earlier one. */
    add<Event extends ClarificationEvent>(event: Event): Event {
      const earlier = byId.get(event.id);
      if (earlier) return earlier as Event;

      byId.set(event.id, event);
      snapshot = undefined;
      const time = Date.parse(event.at);
      if (time > latestTime) latestTime = time;
      if (event.type === 'clarification' && event.source === 'model') {
        modelQuestions += event.request.questions.length;
      }
      notify(event);
      return event;
    },

    get: (id: string) => byId.get(id),
    asked: (requestId: string) => byId.get(eventId(requestId, 'asked')) as AskedEvent | undefined,
    resolved: (requestId: string) =>
      byId.get(eventId(requestId, 'resolved')) as ResolvedEvent | undefined,
    modelQuestions: () => modelQuestions,
    events: () => (snapshot ??= Object.freeze([...byId.values()])),

    /** Threads order by time, so it has to advance even where the clock does not. */
    nextTime: () => new Date(Math.max(Date.now(), latestTime + 1)).toISOString(),

    subscribe: (listener: Listener) => {
      const subscription = { listener };
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },
  };
}

/** Skipping an unreadable event could reopen a settled request, so it is an error. */
export function readStoredEvent(input: unknown): ClarificationEvent {
  const parsed = parseEvent(input);
  if (parsed.ok) return parsed.event;
  const message = `A stored event can't be read:\n${listIssues(parsed.issues)}`;
  throw new ClarificationError('store_failed', message);
}
