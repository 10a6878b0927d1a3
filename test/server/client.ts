import { createParser } from 'eventsource-parser';
import { expect, onTestFinished } from 'vitest';

type Fetch = (request: Request) => Promise<Response>;

export const replyTo = ({ id, revision, questions }, value: unknown = 'allow') => ({
  version: 1,
  requestId: id,
  revision,
  outcome: 'answered',
  answers: [{ questionId: questions[0].id, value }],
});

/** Signs in as `person`, to a server in this process or at an address on loopback. */
export function clientOf(server: { fetch?: Fetch; url?: string }, person?: string) {
  const send = (path: string, init: RequestInit = {}) =>
    (server.fetch ?? fetch)(
      new Request(`${server.url ?? 'http://127.0.0.1'}/api/clarify/${path}`, {
        ...init,
        headers: { ...(person && { 'x-person': person }), ...(init.headers as object) },
      }),
    );

  async function call(path: string, init?: RequestInit) {
    const response = await send(path, init);
    return { status: response.status, body: await response.json() };
  }

  const post = (body: BodyInit, type = 'application/json') =>
    call('replies', { method: 'POST', body, headers: { 'content-type': type }, duplex: 'half' });

  /** A stream that is read only from the call of `read` on. */
  async function connect(conversation?: string, lastId?: string) {
    const response = await send(conversation ? `events?conversation=${conversation}` : 'events', {
      headers: lastId ? { 'last-event-id': lastId } : {},
    });
    expect(response.status).toBe(200);
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    const named = (name?: string) => stream.frames.filter(({ event }) => event === name);
    const parser = createParser({
      onEvent({ event, id, data }) {
        stream.frames.push({ event, data: JSON.parse(data) });
        stream.lastId = id ?? stream.lastId;
      },
    });
    const stream = {
      headers: response.headers,
      frames: [],
      lastId,
      hasEnded: false,
      named,
      events: () => named().map(({ data }) => data.event),
      ids: () => stream.events().map(({ id }) => id),
      close: () => reader.cancel().catch(() => {}),
      async read() {
        void (async () => {
          for (let text; (text = (await reader.read().catch(() => ({}))).value);) parser.feed(text);
          stream.hasEnded = true;
        })();
        await expect.poll(() => named('ready').length || stream.hasEnded).toBeTruthy();
        return stream;
      },
    };
    onTestFinished(stream.close);
    return stream;
  }

  return {
    call,
    post,
    connect,
    listen: async (conversation?: string, lastId?: string) =>
      (await connect(conversation, lastId)).read(),
    reply: (conversation: string, reply: object) => post(JSON.stringify({ conversation, reply })),
    inbox: async (after = '') => (await call(`inbox?after=${after}`)).body,
    /** The first request in the inbox, once there is one. */
    async next() {
      await expect.poll(async () => (await this.inbox()).items?.length).toBeTruthy();
      return (await this.inbox()).items[0].request;
    },
  };
}
