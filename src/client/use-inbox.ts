'use client';

import type { Resolved } from '../hooks/use-thread.js';
import { closingReply } from '../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import type { StorageOptions } from '../state/storage.js';
import type { ConnectionStatus } from './feed.js';
import type { ServerOptions } from './http.js';
import { createInboxSource, nameOf, type InboxItem } from './inbox-source.js';
import { useFeed } from './use-feed.js';

export interface Inbox {
  /** The open requests: those that expire soonest, then the newest. They stay while `offline`. */
  items: InboxItem[];
  status: Exclude<ConnectionStatus, 'not-found'>;
  hasMore: boolean;
  loadMore: () => void;
  /** Tries again at once, as after a sign-in. */
  reconnect: () => void;
  /**
   * For a `ClarificationCard` whose `key` is the item's. It also takes an item that has since left
   * the list, and then has its reply: `withdrawn`, if the server told of none.
   */
  getCardProps: (item: InboxItem) => Resolved &
    Required<StorageOptions> & {
      request: ClarificationRequest;
      reply: ClarificationReply | undefined;
      onReply: (reply: ClarificationReply) => Promise<void>;
    };
}

/**
 * The person's open requests from every conversation, with no markup. Keep the open item itself in
 * your state, and not its place in the list. Drop it when `status` is `loading` or `signed-out`,
 * since another person may come next.
 */
export function useInbox(options: ServerOptions): Inbox {
  const { data, status, feed, source, draftsOf } = useFeed(options, createInboxSource);
  const { items, isWhole, resolutions } = data;
  return {
    items,
    status: status === 'not-found' ? 'offline' : status,
    hasMore: isWhole === false,
    loadMore() {
      source.wantMore();
      // Pages are read only as a connection opens, so that no event can slip in between.
      feed.reconnect();
    },
    reconnect: feed.reconnect,
    getCardProps({ key, conversation, request }) {
      const isListed = items.some((item) => item.key === key);
      const resolved = isListed ? undefined : resolutions.get(nameOf(conversation, request.id));
      const isGone = isWhole && !isListed;
      return {
        request,
        reply: resolved?.reply ?? (isGone ? closingReply(request, 'withdrawn') : undefined),
        by: resolved?.by,
        resolvedAt: resolved?.at,
        onReply: (reply) => feed.send(conversation, reply),
        ...draftsOf(conversation),
      };
    },
  };
}
