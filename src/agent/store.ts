import { requestIdOf } from '../model/events.js';
import { isRecord, isSameJson, isString } from '../model/json.js';
import type { ClarificationEvent, Issue } from '../model/types.js';
import { parseEvent } from '../parse/parse-event.js';
import { ClarificationError, listIssues } from './error.js';
import { copy, type EventLog } from './event-log.js';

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

/** Skipping an unreadable event could reopen a settled request, so it is an error. */
function readStoredEvent(input: unknown): ClarificationEvent {
  const parsed = parseEvent(input);
  if (parsed.ok) return parsed.event;
  throw unreadable(input, parsed.issues);
}

/** Servers upgrade on different days, so an event of a later version only sets its request aside. */
export function receiveStoredEvent(input: unknown, log: EventLog): void {
  const parsed = parseEvent(input);
  if (parsed.ok) return void log.add(parsed.event);

  const { id, at } = isRecord(input) ? input : {};
  const isLater = parsed.issues.some(({ code }) => code === 'unsupported_version');
  if (!isLater || !isString(id)) throw unreadable(input, parsed.issues);
  if (!log.get(id)) log.setAside(requestIdOf(id), { id, at: String(at) });
}

function unreadable(input: unknown, issues: Issue[]) {
  const name = isRecord(input) && isString(input.id) ? JSON.stringify(input.id) : 'no id';
  const message = `A stored event can't be read (${name}):\n${listIssues(issues)}`;
  return new ClarificationError('store_failed', message);
}
