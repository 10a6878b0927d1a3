import { createClarificationServer, memoryStore } from 'clarification-ui/server';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';

export const URL = 'http://127.0.0.1/api/clarify';

export const FAY = { id: 'fay', name: 'fay@example.com', groups: ['finance'] };
export const ELI = { id: 'eli', name: 'eli@example.com', groups: ['engineering'] };

/** jsdom has no Web Locks, and without them the client would only poll. */
beforeEach(() => {
  const locks = { request: async (_name, _options, hold) => hold({}) };
  Object.defineProperty(navigator, 'locks', { value: locks, configurable: true });
  return () => delete navigator.locks;
});
afterEach(() => {
  vi.useRealTimers();
  sessionStorage.clear();
});

/** The real server, behind a network that a test can break. */
export function startServer(options = {}) {
  const network = {
    person: FAY,
    /** Takes a request in the server's place, where it returns something. */
    intercept: (_url, _init) => undefined,
    /** A stream that meets this passes nothing on any more, and doesn't end either. */
    isSilent: false,
    requests: [],
  };
  const create = () =>
    createClarificationServer({ store: memoryStore(), identify: () => network.person, ...options });
  let server = create();
  onTestFinished(() => server.close());

  // It drops the signal, as a careless host's might.
  async function fetch(url, { signal: _signal, ...init }) {
    network.requests.push({ url, ...init });
    const response = await (network.intercept(url, init) ?? server.fetch(new Request(url, init)));
    let isDead = false;
    const cable = new TransformStream({
      transform(chunk, stream) {
        isDead ||= network.isSilent;
        if (!isDead) stream.enqueue(chunk);
      },
    });
    return url.includes('/events') && response.ok
      ? new Response(response.body.pipeThrough(cable), response)
      : response;
  }

  return {
    network,
    fetch,
    conversation: (id, groups = ['finance']) =>
      server.conversation(id, { title: `Title of ${id}`, audience: { groups } }),
    erase: (id) => server.delete(id),
    replaceDatabase: async () => {
      await server.close();
      server = create();
    },
  };
}

export const question = (text) => ({ question: text, options: ['PDF', 'CSV'] });

export const answer = (request, value = 'PDF') => ({
  version: 1,
  requestId: request.id,
  revision: request.revision,
  outcome: 'answered',
  answers: [{ questionId: request.questions[0].id, value }],
});
