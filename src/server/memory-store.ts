import { copy } from '../agent/event-log.js';
import { randomId } from '../agent/read-request.js';
import { requestIdOf, type AskedEvent } from '../model/events.js';
import { isSame } from '../model/json.js';
import type { ClarificationEvent } from '../model/types.js';
import { admits } from './access.js';
import {
  dueOf,
  keyOf,
  type Change,
  type ClarificationStore,
  type Conversation,
  type InboxPlace,
} from './store.js';

interface Row extends InboxPlace {
  conversation: Conversation;
  asked: AskedEvent;
  resolved?: { event: ClarificationEvent; position: number; leasedUntil: number };
}

const byPlace = (a: InboxPlace, b: InboxPlace) => a.due - b.due || b.position - a.position;

const toExcerpt = ({ conversation, asked, resolved }: Row) => ({
  conversation,
  events: resolved ? [asked, resolved.event] : [asked],
});

/** A store for tests. It keeps nothing when the process ends, and has no index to be quick by. */
export function memoryStore(): ClarificationStore {
  const storeId = randomId().slice(-16);
  const byId = new Map<string, Conversation>();
  const byKey = new Map<number, { conversation: Conversation; rows: Map<string, Row> }>();
  const unacknowledged = new Map<number, Row>();
  const listeners = new Set<{ onHint: () => void }>();
  let log: Change[] = [];
  let position = 0;

  function record(change: Change) {
    log.push(change);
    for (const { onHint } of listeners) queueMicrotask(onHint);
  }

  const openRows = () =>
    [...byKey.values()].flatMap(({ rows }) => [...rows.values()].filter((row) => !row.resolved));

  function extendLease(resolvedAt: number, ms: number) {
    const resolved = unacknowledged.get(resolvedAt)?.resolved;
    if (resolved) resolved.leasedUntil = Date.now() + ms;
  }

  return {
    head: async () => ({ storeId, position }),

    async save({ id, title, members }) {
      const conversation = byId.get(id) ?? { key: position + 1, id, title: id, members: [] };
      const settings = { title: title ?? conversation.title, members: [...members] };
      if (!byId.has(id)) byKey.set(conversation.key, { conversation, rows: new Map() });
      else if (isSame({ ...conversation, ...settings }, conversation)) return copy(conversation);

      const formerMembers = conversation.members;
      byId.set(id, Object.assign(conversation, settings));
      record({ position: ++position, type: 'saved', conversation, formerMembers });
      return copy(conversation);
    },

    async find(id, requestId) {
      const conversation = byId.get(id);
      if (!conversation) return undefined;
      const row = requestId !== undefined && byKey.get(conversation.key)!.rows.get(requestId);
      return copy(row ? toExcerpt(row) : { conversation, events: [] });
    },

    async append(key, given, members) {
      const found = byKey.get(key);
      if (!found || (members && !admits(found.conversation.members, members))) return 'gone';
      const { conversation, rows } = found;
      const event = copy(given);
      const requestId = requestIdOf(event.id);
      const row = rows.get(requestId);

      if (event.type === 'clarification') {
        if (row) return copy(row.asked);
        rows.set(requestId, {
          conversation,
          asked: event,
          due: dueOf(event),
          position: ++position,
        });
      } else {
        if (!row) return 'gone';
        if (row.resolved) return copy(row.resolved.event);
        row.resolved = { event, position: ++position, leasedUntil: 0 };
        unacknowledged.set(position, row);
      }
      record({ position, type: 'event', conversation, event });
      return 'stored';
    },

    async adopt(key, requestId) {
      const row = byKey.get(key)?.rows.get(requestId);
      if (!row || row.resolved) return undefined;
      record({ position: ++position, type: 'adopted', conversation: row.conversation, requestId });
      return position;
    },

    async changes({ after, limit, key, members }) {
      const fits = (change: Change) =>
        (key === undefined || keyOf(change) === key) &&
        (!members || (change.type !== 'erased' && admits(change.conversation.members, members)));
      const start = log.findLastIndex((change) => change.position <= after) + 1;
      return copy(log.slice(start).filter(fits).slice(0, limit));
    },

    async inbox({ members, after, limit }) {
      return openRows()
        .filter((row) => admits(row.conversation.members, members) && byPlace(row, after) > 0)
        .sort(byPlace)
        .slice(0, limit)
        .map(({ asked, ...row }) => copy({ ...row, event: asked }));
    },

    async overdue(now, limit) {
      const rows = openRows().filter(({ due }) => due <= now);
      return copy(rows.slice(0, limit).map(toExcerpt));
    },

    async lease({ ms, limit, key }) {
      const isFree = ({ conversation, resolved }: Row) =>
        key === undefined ? resolved!.leasedUntil <= Date.now() : conversation.key === key;
      const leased = [...unacknowledged].filter(([, row]) => isFree(row)).slice(0, limit);
      for (const [resolvedAt] of leased) extendLease(resolvedAt, ms);
      return leased.map(([resolvedAt, row]) => copy({ ...toExcerpt(row), position: resolvedAt }));
    },

    renew: async (positions, ms) => positions.forEach((each) => extendLease(each, ms)),
    acknowledge: async (resolvedAt) => void unacknowledged.delete(resolvedAt),

    async erase(key) {
      const found = byKey.get(key);
      if (!found) return;
      for (const { resolved } of found.rows.values()) {
        if (resolved) unacknowledged.delete(resolved.position);
      }
      byId.delete(found.conversation.id);
      byKey.delete(key);
      log = log.filter((change) => keyOf(change) !== key);
      record({ position: ++position, type: 'erased', key });
    },

    listen(onHint) {
      const listener = { onHint };
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
