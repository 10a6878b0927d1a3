'use client';

import { useMemo } from 'react';
import { toExchanges } from '../model/events.js';
import { migrateReply, migrateRequest } from '../model/migrate.js';
import type { ClarificationEvent } from '../model/types.js';
import {
  useThread,
  type ClarificationThread,
  type ThreadEntry,
  type ThreadOptions,
} from './use-thread.js';

export interface UseClarificationThreadOptions extends ThreadOptions {
  /** In any order, duplicates and all. A request's first resolution counts. */
  events: readonly ClarificationEvent[];
}

/** Derives a conversation's questions from its events, and asks them one at a time. */
export function useClarificationThread({
  events,
  ...options
}: UseClarificationThreadOptions): ClarificationThread {
  const entries = useMemo(
    () =>
      toExchanges(events).map(({ asked, resolved }) => {
        const request = migrateRequest(asked.request);
        return {
          id: request.id,
          request,
          reply: resolved && migrateReply(request, resolved.reply),
        };
      }),
    [events],
  );
  return useThread<ThreadEntry>(entries, options);
}
