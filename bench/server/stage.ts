import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import pg from 'pg';
import type { commands } from './instance.js';

export const FINANCE = { audience: { groups: ['finance'] } };

export type Stage = Awaited<ReturnType<typeof createStage>>;

/** Two instances on one database: `server` in this process, and one that is reached over HTTP. */
export async function createStage(url: string) {
  const pool = new pg.Pool({ connectionString: url });
  const store = await postgresStore(pool);
  const server = createClarificationServer({ store, identify: () => undefined });
  const execArgv = [...process.execArgv, '--expose-gc'];
  const child = fork(join(import.meta.dirname, 'instance.ts'), [url], { execArgv });
  const [{ port }] = await once(child, 'message');
  const agent = new Agent({ keepAlive: true });

  return {
    pool,
    server,

    send: async (
      path: string,
      { body, group = 'finance' }: { body?: object; group?: string } = {},
    ) => {
      const method = body ? 'POST' : 'GET';
      const headers = { 'content-type': 'application/json', 'x-group': group };
      const sent = request({ host: '127.0.0.1', port, path, method, headers, agent });
      const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
      if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}.`);
      return response as IncomingMessage;
    },

    command: async (name: keyof typeof commands, ...args: number[]): Promise<number> => {
      child.send([name, ...args]);
      return (await once(child, 'message'))[0];
    },

    async close() {
      agent.destroy();
      child.kill();
      await Promise.all([once(child, 'exit'), server.close()]);
      await pool.end();
    },
  };
}
