import { isRecord, isString } from '../model/json.js';
import { requestIdOf } from '../model/events.js';
import type { ClarificationEvent, Issue } from '../model/types.js';
import { parseEvent } from '../parse/parse-event.js';
import { ClarificationError, listIssues } from './error.js';
import type { EventLog } from './event-log.js';

/** Skipping an unreadable event could reopen a settled request, so it is an error. */
export function readStoredEvent(input: unknown): ClarificationEvent {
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
