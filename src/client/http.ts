import type { ResolvedEvent } from '../model/events.js';
import { isRecord } from '../model/json.js';
import type { ClarificationReply } from '../model/types.js';

export interface ServerOptions {
  /** Where the server's routes are, such as `/api/clarify`. */
  url: string;
  /** Makes every request, so it can add a token. Pass `init` on, with its headers and signal. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** How long the server may take to answer. A reply can safely be sent again after that. */
export const TIME_LIMIT_MS = 20_000;

export const codeOf = (error: unknown) => (isRecord(error) ? error.code : undefined);

/** Keeps the server's `code`, `issues` and `reply`, which a card understands. */
export const toError = (refusal: unknown) =>
  Object.assign(new Error('The server did not take the request.'), isRecord(refusal) && refusal);

/** Rejects once `signal` aborts, also where a host's `fetch` hangs without heeding it. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal) {
  return new Promise<Result>((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** The server's routes. Each call rejects with the server's refusal. */
export function createHttp(url: string, getFetch: () => ServerOptions['fetch']) {
  async function send(path: string, query: Record<string, string | undefined>, init: RequestInit) {
    const [base = '', ownQuery] = url.split('?');
    const params = new URLSearchParams(ownQuery);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) params.set(name, value);
    }
    const address = `${base.replace(/\/$/, '')}/${path}?${params}`.replace(/\?$/, '');
    // With a cache, a browser would make one tab's request wait for another's to the same address.
    const response = await (getFetch() ?? fetch)(address, { cache: 'no-store', ...init });
    if (response.ok) return response;
    // A proxy's own page is no JSON.
    const refusal: unknown = await response.json().catch(() => undefined);
    throw toError(response.status === 401 ? { code: 'unauthenticated' } : refusal);
  }

  async function sendForJson(...[path, query, init]: Parameters<typeof send>): Promise<unknown> {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(new Error('No answer in time.')), TIME_LIMIT_MS);
    try {
      const { signal } = limit;
      const body = send(path, query, { ...init, signal }).then((response) => response.json());
      return await unlessAborted(body, signal);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    openStream(conversation: string | undefined, cursor: string | undefined, signal: AbortSignal) {
      const headers = { accept: 'text/event-stream', ...(cursor && { 'last-event-id': cursor }) };
      return unlessAborted(send('events', { conversation }, { headers, signal }), signal);
    },

    readInbox: (after: string | undefined) => sendForJson('inbox', { after }, {}),

    /** Resolves with the event that the server stored. */
    async postReply(sent: {
      conversation: string;
      reply: ClarificationReply;
      person?: string;
    }): Promise<ResolvedEvent> {
      const init = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(sent),
      };
      const body = await sendForJson('replies', {}, init).catch((error: unknown) => {
        // To a card, these are the same: no reply will be taken.
        throw codeOf(error) === 'unknown_conversation'
          ? Object.assign(error as Error, { code: 'unknown_request' })
          : error;
      });
      // A sign-in page that a proxy has put in the server's place says 200 too.
      if (!isRecord(body) || !isRecord(body.event)) throw toError(undefined);
      return body.event as ResolvedEvent;
    },
  };
}

export type Http = ReturnType<typeof createHttp>;
