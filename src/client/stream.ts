import { createParser } from 'eventsource-parser';
import type { ClarificationEvent } from '../model/types.js';
import { TIME_LIMIT_MS, toError, unlessAborted } from './http.js';

export interface Message {
  conversation: string;
  title?: string;
  event: ClarificationEvent;
}

/** What has come since the last batch. The first is the whole backlog. */
export interface Batch {
  messages: Message[];
  /** What the person may see could have changed, with no message to say how. */
  isStale: boolean;
  /** The id of whom the server took the stream to be for. */
  person: string;
  cursor: string | undefined;
}

/** Reads one connection. It throws when the server refuses it, or misses two heartbeats. */
export async function* readStream(
  open: (signal: AbortSignal) => Promise<Response>,
  stop: AbortSignal,
): AsyncGenerator<Batch> {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let patienceMs = TIME_LIMIT_MS;

  async function inTime<Result>(work: Promise<Result>) {
    const timer = setTimeout(hangUp, patienceMs);
    return unlessAborted(work, connection.signal).finally(() => clearTimeout(timer));
  }

  let messages: Message[] = [];
  let isStale = false;
  let person: string | undefined;
  let cursor: string | undefined;
  const parser = createParser({
    onEvent({ event = 'message', id, data }) {
      cursor = id ?? cursor;
      if (event === 'refused') throw toError(JSON.parse(data));
      if (event === 'message') messages.push(JSON.parse(data));
      if (event === 'ready') {
        const ready: { person: { id: string }; heartbeatMs: number } = JSON.parse(data);
        person = ready.person.id;
        patienceMs = 2 * ready.heartbeatMs + 1000;
      }
      isStale ||= event === 'ready' || event === 'refresh';
    },
  });

  stop.throwIfAborted();
  stop.addEventListener('abort', hangUp);
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  try {
    reader = (await inTime(open(connection.signal))).body!.getReader();
    const decoder = new TextDecoder();
    for (;;) {
      const { done, value } = await inTime(reader.read());
      if (done) return;
      parser.feed(decoder.decode(value, { stream: true }));
      // Half a backlog would show a request as open whose reply is still to come.
      if (person === undefined || !(messages.length || isStale)) continue;
      yield { messages, isStale, person, cursor };
      messages = [];
      isStale = false;
    }
  } finally {
    stop.removeEventListener('abort', hangUp);
    reader?.cancel().catch(() => {});
    hangUp();
  }
}
