'use client';

import { useCallback, useMemo, useState, type RefObject } from 'react';
import { eventId, toExchanges } from '../model/events.js';
import { isBlank } from '../model/json.js';
import { migrateReply, migrateRequest } from '../model/migrate.js';
import { closingReply, repliedWith } from '../model/reply.js';
import type {
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  Decider,
} from '../model/types.js';
import { isNoLongerOpen, winnerOf } from '../state/rejection.js';
import { useLatest } from './react-utils.js';
import { useComposerLock } from './use-composer-lock.js';

/** What the event of a reply tells of it, for the record. */
export interface Resolved {
  /** Who settled the request. */
  by?: Decider;
  /** When, in RFC 3339. */
  resolvedAt?: string;
}

/** A request of a conversation, with its reply once it has settled. */
export interface ThreadEntry extends Resolved {
  /** The request's id. */
  id: string;
  request: ClarificationRequest;
  reply?: ClarificationReply;
}

/** An adapter's entry may hold a request that is still arriving. */
export type AnyEntry = Omit<ThreadEntry, 'request'> & { request: ClarificationRequest | undefined };

export interface ThreadOptions {
  onReply: (reply: ClarificationReply) => unknown;
  /**
   * While a question is open, `'block'` makes the composer read-only and `'reply'` leaves it
   * usable, for `replyInChat`.
   * @default 'block'
   */
  composer?: 'block' | 'reply';
}

export interface ClarificationThread<Entry extends AnyEntry = ThreadEntry> {
  /** Every request, oldest first. One that the server no longer knows counts as withdrawn. */
  entries: Entry[];
  /** The oldest open request. Later open ones are disabled until their turn. */
  active: Entry | undefined;
  /**
   * A request is open, and the composer is in its `'block'` mode. Check it before you send a
   * message, since the field locks only after a second's pause in typing.
   */
  isBlocked: boolean;
  /** For `ClarificationCard`. The values are stable, so typing re-renders no card. */
  getCardProps: (entry: Entry) => Resolved & {
    request: Entry['request'];
    reply: ClarificationReply | undefined;
    onReply: (reply: ClarificationReply) => unknown;
    disabled: boolean;
    returnFocus: RefObject<HTMLElement | null>;
  };
  /**
   * For the chat's text field. It turns read-only once typing has paused, which unlike disabled
   * keeps its focus and its text.
   */
  getComposerProps: () => { ref: (element: HTMLElement | null) => void; readOnly: boolean };
  /**
   * Settles every open request as `replied`, with this message. Blank text does nothing. It rejects
   * if `onReply` does, so keep the text until it resolves.
   */
  replyInChat: (text: string) => Promise<void>;
}

/** The part of a thread that is the same wherever its entries come from. */
export function useThread<Entry extends AnyEntry>(
  entries: Entry[],
  { onReply, composer = 'block' }: ThreadOptions,
): ClarificationThread<Entry> {
  const latestOnReply = useLatest(onReply);
  const sendReply = useCallback(
    (reply: ClarificationReply) => latestOnReply.current(reply),
    [latestOnReply],
  );

  const active = entries.find(({ reply }) => !reply);
  const isBlocked = composer === 'block' && !!active;
  const { composerRef, setComposer, isLocked } = useComposerLock(isBlocked);

  return {
    entries,
    active,
    isBlocked,
    getCardProps: ({ id, request, reply, by, resolvedAt }) => ({
      request,
      reply,
      by,
      resolvedAt,
      onReply: sendReply,
      disabled: !reply && id !== active?.id,
      returnFocus: composerRef,
    }),
    getComposerProps: () => ({ ref: setComposer, readOnly: isLocked }),
    async replyInChat(message) {
      if (isBlank(message)) return;
      for (const { id, request, reply } of entries) {
        if (!reply) await sendReply(repliedWith({ id, revision: request?.revision }, message));
      }
    },
  };
}

export interface UseClarificationThreadOptions extends ThreadOptions {
  /** In any order, duplicates and all. A request's first resolution counts. */
  events: readonly ClarificationEvent[];
}

const lastAskedAt = (events: readonly ClarificationEvent[], requestId: string) =>
  events.findLast(({ id }) => id === eventId(requestId, 'asked'))?.at;

/** Derives a conversation's questions from its events, and asks them one at a time. */
export function useClarificationThread({
  events,
  onReply,
  composer,
}: UseClarificationThreadOptions): ClarificationThread {
  // A request that the server no longer knows gets no event, and would block the rest for good.
  const [closings, setClosings] = useState<{ askedAt?: string; reply: ClarificationReply }[]>([]);

  async function send(reply: ClarificationReply) {
    try {
      return await onReply(reply);
    } catch (error) {
      if (!isNoLongerOpen(error)) throw error;
      const id = reply.requestId;
      const closing = {
        askedAt: lastAskedAt(events, id),
        reply: winnerOf(error, reply) ?? closingReply({ id }, 'withdrawn'),
      };
      setClosings((earlier) => [...earlier, closing]);
      throw error;
    }
  }

  const entries = useMemo(() => {
    // A server that has started again may ask anew under the same id.
    const closed = closings.filter(
      ({ askedAt, reply }) => askedAt === lastAskedAt(events, reply.requestId),
    );
    return toExchanges(events).map(({ asked, resolved }) => {
      const request = migrateRequest(asked.request);
      const { reply } =
        resolved ?? closed.find((each) => each.reply.requestId === request.id) ?? {};
      return {
        id: request.id,
        request,
        reply: reply && migrateReply(request, reply),
        by: resolved?.by,
        resolvedAt: resolved?.at,
      };
    });
  }, [events, closings]);
  return useThread<ThreadEntry>(entries, { onReply: send, composer });
}
