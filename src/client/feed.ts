import type { ResolvedEvent } from '../model/events.js';
import type { ClarificationReply } from '../model/types.js';
import { codeOf, unlessAborted, type Http } from './http.js';
import { takeSlot } from './slots.js';
import { readStream, type Batch, type Message } from './stream.js';

/** `not-found` is a conversation that doesn't exist yet, or that the person may not see. */
export type ConnectionStatus = 'loading' | 'live' | 'offline' | 'signed-out' | 'not-found';

/** How long a tab with no stream of its own waits between two looks. */
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 15_000;
const SIGNED_OUT_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;

/** Uneven, so that a server that has restarted doesn't get every client at once. */
const backOff = (failures: number) =>
  Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS) * (0.5 + Math.random() / 2);

/** How a feed's data follows from what the server sends. */
export interface Source<Data> {
  /** With none, the feed has all of the person's conversations. */
  conversation?: string;
  empty: Data;
  /** A message may come twice. */
  add: (data: Data, messages: Message[]) => Data;
  /** Fetches what the messages don't tell, if anything, and gives the way to take it in. */
  reload?: (data: Data, batch: Batch) => Promise<(data: Data) => Data> | undefined;
}

export interface FeedState<Data> {
  data: Data;
  status: ConnectionStatus;
  /** The id of whom `data` is for. */
  person?: string;
}

/** Data that follows the server for as long as it has a subscriber, and reconnects by itself. */
export function createFeed<Data>(http: Http, { conversation, empty, add, reload }: Source<Data>) {
  const initial: FeedState<Data> = { data: empty, status: 'loading' };
  let state = initial;
  let notify = () => {};
  let cursor: string | undefined;
  let person: string | undefined;
  let failures = 0;
  let attempt: AbortController | undefined;
  let nextAttempt: ReturnType<typeof setTimeout> | undefined;

  function update(status: ConnectionStatus, data = state.data) {
    if (status === state.status && data === state.data) return;
    state = { status, data, person };
    notify();
  }

  function forget(status: ConnectionStatus) {
    cursor = person = undefined;
    update(status, empty);
  }

  /** Takes in what one connection brings, and says how long to wait before the next. */
  async function follow(signal: AbortSignal, mayStay: boolean): Promise<number> {
    const open = (each: AbortSignal) => http.openStream(conversation, cursor, each);
    let isReady = false;
    try {
      for await (const batch of readStream(open, signal)) {
        signal.throwIfAborted();
        if (batch.person !== (person ??= batch.person)) {
          forget('loading');
          return 0;
        }
        if (batch.messages.length) update(state.status, add(state.data, batch.messages));
        cursor = batch.cursor;
        const reloading = reload?.(state.data, batch);
        const takeIn = reloading && (await unlessAborted(reloading, signal));
        update('live', takeIn?.(state.data));
        isReady = true;
        failures = 0;
        if (!mayStay) return document.hidden ? HIDDEN_POLL_MS : POLL_MS;
      }
      // Hosts and proxies end a stream after a while, which is no reason to alarm anyone.
      if (isReady) return backOff(0);
    } catch (error) {
      if (signal.aborted) return 0;
      switch (codeOf(error)) {
        case 'unauthenticated':
          forget('signed-out');
          return SIGNED_OUT_MS;
        case 'unknown_conversation':
          forget('not-found');
          return document.hidden ? HIDDEN_POLL_MS : POLL_MS;
        case 'bad_request':
          // Such as an id that no conversation can have, which waiting won't mend.
          console.error(error);
          forget('not-found');
          return SIGNED_OUT_MS;
        case 'unknown_cursor':
          forget('loading');
          return backOff(failures++);
      }
    }
    update('offline');
    return backOff(failures++);
  }

  function stop() {
    attempt?.abort();
    clearTimeout(nextAttempt);
    attempt = nextAttempt = undefined;
  }

  // Each waits for the last to end, so that it can have the same slot.
  let running = Promise.resolve();
  function connect() {
    stop();
    const { signal } = (attempt = new AbortController());
    running = running.then(async () => {
      const release = await takeSlot();
      const waitMs = await follow(signal, !!release).finally(release);
      if (!signal.aborted) nextAttempt = setTimeout(connect, waitMs);
    });
  }

  function reconnect() {
    if (attempt) connect();
  }

  function stopWaiting() {
    if (nextAttempt !== undefined) connect();
  }

  return {
    getState: () => state,
    getInitialState: () => initial,
    reconnect,

    subscribe: (listener: () => void) => {
      notify = listener;
      const changes = [
        [window, 'online', reconnect],
        [window, 'offline', reconnect],
        // Someone else may have signed in, in another window.
        [window, 'focus', reconnect],
        [document, 'visibilitychange', reconnect],
      ] as const;
      for (const [target, type, react] of changes) target.addEventListener(type, react);
      connect();
      return () => {
        for (const [target, type, react] of changes) target.removeEventListener(type, react);
        stop();
      };
    },

    async send(to: string, reply: ClarificationReply): Promise<void> {
      const sender = person;
      let event: ResolvedEvent;
      try {
        event = await http.postReply({ conversation: to, reply, person });
      } catch (error) {
        // The stream may be dead too, or behind.
        if (codeOf(error) !== 'invalid_reply') reconnect();
        throw error;
      }
      if (person === sender) update(state.status, add(state.data, [{ conversation: to, event }]));
      stopWaiting();
    },
  };
}
