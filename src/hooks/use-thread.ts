import { useCallback, type RefObject } from 'react';
import { isBlank } from '../model/json.js';
import { repliedWith } from '../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import { useComposerLock } from './use-composer-lock.js';
import { useLatest } from './use-latest.js';

export interface ThreadEntry {
  /** The request's id. */
  id: string;
  request: ClarificationRequest;
  reply?: ClarificationReply;
}

/** An adapter's entry may hold a request that is still arriving. */
export type AnyEntry = Omit<ThreadEntry, 'request'> & { request: unknown };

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
  /** Every request, oldest first. */
  entries: Entry[];
  /** The oldest open request. Later open ones are disabled until their turn. */
  active: Entry | undefined;
  isBlocked: boolean;
  /** For `ClarificationCard`. The values are stable, so typing re-renders no card. */
  getCardProps: (entry: Entry) => {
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
  /** Settles every open request as `replied`, with this message. Blank text does nothing. */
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
    getCardProps: ({ id, request, reply }) => ({
      request,
      reply,
      onReply: sendReply,
      disabled: !reply && id !== active?.id,
      returnFocus: composerRef,
    }),
    getComposerProps: () => ({ ref: setComposer, readOnly: isLocked }),
    async replyInChat(message) {
      if (isBlank(message)) return;
      for (const { id, reply } of entries) {
        if (!reply) await sendReply(repliedWith(id, message));
      }
    },
  };
}
