import { isRecord, isSameJson } from '../model/json.js';
import type { ClarificationEvent } from '../model/types.js';
import { copy } from './copy.js';
import { ClarificationError } from './error.js';
import type { EventLog } from './event-log.js';
import { readStoredEvent } from './stored-event.js';

export type Store = (event: ClarificationEvent) => unknown;

/** Stores an event, then logs whichever event won its id. */
export async function commit<Event extends ClarificationEvent>(
  event: Event,
  log: EventLog,
  store?: Store,
): Promise<{ winner: Event; won: boolean }> {
  const handed = copy(event);
  let result: unknown;
  try {
    result = await store?.(handed);
  } catch (cause) {
    const received = log.get(event.id);
    if (received) return { winner: received as Event, won: false };
    throw new ClarificationError('store_failed', 'The event could not be stored.', { cause });
  }

  // By identity, not content: two instances can make equal events in one millisecond.
  if (result !== handed && isEventWithId(result, event.id)) {
    return { winner: log.add(readStoredEvent(result) as Event), won: false };
  }
  // The store's own notification may have brought this event back already.
  const winner = log.add(event);
  return { winner, won: winner === event || isSameJson(winner, readStoredEvent(event)) };
}

/** Tells an event from what a store returns by the way, such as a row count. */
function isEventWithId(value: unknown, id: string): boolean {
  return isRecord(value) && value.id === id && ('request' in value || 'reply' in value);
}
