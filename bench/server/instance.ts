// The instance under measurement, in a process of its own so that its memory is its own.
import { getRequestListener } from '@hono/node-server';
import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.argv[2] });
const server = createClarificationServer({
  store: await postgresStore(pool),
  identify: (request) => ({ id: 'ana', groups: [request.headers.get('x-group') ?? 'finance'] }),
});

/** The least that any server could do to pass a reply on. */
async function insertAndNotify(request: Request) {
  const text = `WITH row AS (INSERT INTO bare VALUES ($1)) SELECT pg_notify('bare', '')`;
  await pool.query(text, [JSON.stringify(await request.json())]);
  return Response.json({});
}

export const commands = {
  /** What stays after a collection. Finalizers run between two, and free more. */
  async memory() {
    for (let round = 0; round < 4; round++) {
      globalThis.gc!();
      await setTimeout(50);
    }
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },

  /** Each conversation settles one request, and leaves another open. */
  async converse(first: number, count: number) {
    let next = first;
    async function work() {
      while (next < first + count) {
        const audience = { groups: ['others'] };
        const { open, withdraw } = await server.conversation(`idle-${next++}`, { audience });
        await withdraw((await open({ question: 'Go on?' })).id);
        await open({ question: 'And now?' }, { expiresAt: new Date(Date.now() + 86_400_000) });
      }
    }
    await Promise.all(Array.from({ length: 8 }, work));
    return count;
  },
};

process.on('message', async ([name, ...args]: [keyof typeof commands, number, number]) => {
  process.send!(await commands[name](...args));
});
process.on('disconnect', () => process.exit());

const route = (request: Request) =>
  request.url.endsWith('/bare') ? insertAndNotify(request) : server.fetch(request);
const http = createServer(getRequestListener(route));
http.listen({ port: 0, host: '127.0.0.1', backlog: 2000 }, () => process.send!(http.address()));
