'use client';

import { useCallback } from 'react';
import {
  useClarificationThread,
  type ClarificationThread,
  type ThreadEntry,
  type ThreadOptions,
} from '../hooks/use-thread.js';
import type { ClarificationEvent } from '../model/types.js';
import type { StorageOptions } from '../state/storage.js';
import type { ConnectionStatus, Source } from './feed.js';
import type { ServerOptions } from './http.js';
import { useFeed } from './use-feed.js';

export interface UseConversationOptions extends ServerOptions, Pick<ThreadOptions, 'composer'> {
  /** The id that the server's `conversation()` was given. */
  conversation: string;
}

export interface Conversation extends ClarificationThread {
  getCardProps: (
    entry: ThreadEntry,
  ) => ReturnType<ClarificationThread['getCardProps']> & Required<StorageOptions>;
  /** `entries` stays while `offline`, and is empty when `signed-out` or `not-found`. */
  status: ConnectionStatus;
  /** Tries again at once, as after a sign-in. */
  reconnect: () => void;
}

const createSource = (conversation: string): Source<ClarificationEvent[]> => ({
  conversation,
  empty: [],
  add(events, messages) {
    const known = new Set(events.map(({ id }) => id));
    const added = messages.map(({ event }) => event).filter(({ id }) => !known.has(id));
    return added.length ? [...events, ...added] : events;
  },
});

/**
 * A conversation on a clarification server, as a thread for cards or the dock. Drafts are kept in
 * `sessionStorage`, by conversation and person. A stream that misses two heartbeats counts as lost,
 * and a reply fails after 20 seconds with no response. Sending it again is safe.
 */
export function useConversation(options: UseConversationOptions): Conversation {
  const { conversation, composer } = options;
  const { data, status, feed, draftsOf } = useFeed(
    options,
    useCallback(() => createSource(conversation), [conversation]),
  );
  const thread = useClarificationThread({
    events: data,
    onReply: (reply) => feed.send(conversation, reply),
    composer,
  });
  return {
    ...thread,
    getCardProps: (entry) => ({ ...thread.getCardProps(entry), ...draftsOf(conversation) }),
    status,
    reconnect: feed.reconnect,
  };
}
