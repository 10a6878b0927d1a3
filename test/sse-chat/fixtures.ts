import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base } from '@playwright/test';
import { startCluster } from './cluster.js';

export { expect } from '@playwright/test';

/** Runs the example by its own command, in a process group so that a kill reaches all of it. */
async function startServer(env: Record<string, string>) {
  const child = spawn('npm', ['run', 'example:sse'], {
    cwd: new URL('../..', import.meta.url),
    env: { ...process.env, DATABASE_URL: '', PORT: '0', THINKING_MS: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  /** The id of each input that this process began an agent's turn for. */
  const turns: string[] = [];

  const url = await new Promise<string>((resolve, reject) => {
    child.on('exit', () => reject(new Error('The server did not start.')));
    createInterface(child.stdout).on('line', (line) => {
      const [, address, input] = /^Chat at (\S+)|^Agent turn for (\S+)/.exec(line) ?? [];
      if (address) resolve(address);
      if (input) turns.push(input);
    });
  });

  async function kill() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    await closed;
  }
  return { url, turns, kill };
}

type Server = Awaited<ReturnType<typeof startServer>>;

export const test = base.extend<
  { start: (env?: Record<string, string>) => Promise<Server> },
  { server: Server; databaseUrl: string }
>({
  // Playwright reads a fixture's needs from this pattern, so it has to be there when empty.
  // oxlint-disable-next-line no-empty-pattern
  start: async ({}, provide) => {
    const servers: Server[] = [];
    await provide(async (env = {}) => {
      const server = await startServer(env);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map(({ kill }) => kill()));
  },

  server: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const server = await startServer({});
      await provide(server);
      await server.kill();
    },
    { scope: 'worker' },
  ],

  databaseUrl: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      if (process.env.DATABASE_URL) return provide(process.env.DATABASE_URL);
      const cluster = await startCluster();
      await provide(cluster.url);
      cluster.stop();
    },
    { scope: 'worker' },
  ],
});
