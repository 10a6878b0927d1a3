import type { AskedEvent } from '../model/events.js';
import type { ClarificationEvent } from '../model/types.js';

export interface Conversation {
  /** The position at which it was made. One that is erased and made again has a new key. */
  key: number;
  id: string;
  title: string;
  /** Its audience, as printable texts. Whoever has one of them among their own is in it. */
  members: string[];
}

/** An entry in the store's log. Its `conversation` is as it is now, and not as it was then. */
export type Change = { position: number } & (
  | { type: 'event'; conversation: Conversation; event: ClarificationEvent }
  | { type: 'saved'; conversation: Conversation; formerMembers: string[] }
  | { type: 'adopted'; conversation: Conversation; requestId: string }
  | { type: 'erased'; key: number }
);

/** A conversation with the events of one request. */
export interface Excerpt {
  conversation: Conversation;
  events: ClarificationEvent[];
}

/** Where a request stands in an inbox: by `due`, and then by the highest `position`. */
export interface InboxPlace {
  /** Its `expiresAt` in milliseconds, or with none `Number.MAX_SAFE_INTEGER`. */
  due: number;
  /** That of the event that asked it. */
  position: number;
}

/**
 * Holds the conversations, and one log of all that changes in them. Positions count up from 1,
 * and a change must never be readable before one with a lower position. Each method is atomic.
 * An event must come back exactly as it was given, `\u0000` included.
 */
export interface ClarificationStore {
  /** The latest position, and a word of letters and digits that no other store has. */
  head: () => Promise<{ storeId: string; position: number }>;
  /** Logs `saved` if anything is new. With no title, it keeps its own or takes the id. */
  save: (conversation: { id: string; title?: string; members: string[] }) => Promise<Conversation>;
  /** With no `requestId`, it has no events. */
  find: (id: string, requestId?: string) => Promise<Excerpt | undefined>;
  /**
   * Logs an event, unless the conversation has one with its id, which is then given back. It is
   * `gone` if the conversation is erased, or has none of `members` in its audience.
   */
  append: (
    key: number,
    event: ClarificationEvent,
    members?: string[],
  ) => Promise<'stored' | 'gone' | ClarificationEvent>;
  /** Logs `adopted` if the request is open, and then gives that change's position. */
  adopt: (key: number, requestId: string) => Promise<number | undefined>;
  /** In order. `key` keeps to one conversation, and `members` to those with one of them. */
  changes: (query: {
    after: number;
    limit: number;
    key?: number;
    members?: string[];
  }) => Promise<Change[]>;
  /** The open requests of the conversations with one of `members`, in order. */
  inbox: (query: {
    members: string[];
    after: InboxPlace;
    limit: number;
  }) => Promise<(InboxPlace & { conversation: Conversation; event: AskedEvent })[]>;
  /** The open requests that are due by `now`, in milliseconds. */
  overdue: (now: number, limit: number) => Promise<Excerpt[]>;
  /**
   * Settled requests that are neither acknowledged nor leased, and leases them for `ms`. With
   * `key`, those of one conversation, leased or not. `position` is that of the resolution.
   */
  lease: (query: {
    ms: number;
    limit: number;
    key?: number;
  }) => Promise<(Excerpt & { position: number })[]>;
  renew: (positions: number[], ms: number) => Promise<void>;
  acknowledge: (position: number) => Promise<void>;
  /** Removes a conversation with all its changes, and logs `erased`. */
  erase: (key: number) => Promise<void>;
  /** Hints that the log has grown. Hints may be lost. Gives back the function that ends them. */
  listen: (onHint: () => void) => () => unknown;
}

export const dueOf = ({ request: { expiresAt } }: AskedEvent) =>
  expiresAt ? Date.parse(expiresAt) : Number.MAX_SAFE_INTEGER;

export const keyOf = (change: Change) =>
  change.type === 'erased' ? change.key : change.conversation.key;

/** How many rows are read at a time. */
export const BATCH = 50;

/** Every change that fits the query, a batch at a time. */
export async function* readChanges(
  store: ClarificationStore,
  query: Omit<Parameters<ClarificationStore['changes']>[0], 'limit'>,
): AsyncGenerator<Change> {
  for (let { after } = query; ;) {
    const batch = await store.changes({ ...query, after, limit: BATCH });
    yield* batch;
    if (batch.length < BATCH) return;
    after = batch.at(-1)!.position;
  }
}
