import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, type Page } from '@playwright/test';
import { startPostgres } from '../support/postgres.js';

export { expect } from '@playwright/test';

/** Runs the example by its own command, in a process group so that a kill reaches all of it. */
async function startServer(env: Record<string, string>, script = 'example:sse') {
  const child = spawn('npm', ['run', script], {
    cwd: new URL('../..', import.meta.url),
    env: { ...process.env, DATABASE_URL: '', PORT: '0', PAUSE_MS: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  const output: string[] = [];

  const url = await new Promise<string>((resolve, reject) => {
    child.on('exit', () => reject(new Error('The server did not start.')));
    createInterface(child.stdout).on('line', (line) => {
      const address = /^Chat at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      output.push(line);
    });
  });

  async function kill() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    await closed;
  }
  return { url, output, kill };
}

/** Opens a page of the example as this person, in a chat that has nothing in it. */
export async function visit(page: Page, url: string, person = 'fay') {
  const { origin } = new URL(url);
  await page.context().addCookies([{ name: 'person', value: person, url: origin }]);
  await page.request.post(`${origin}/api/chat/erase`, { data: {} });
  await page.goto(url);
}

type Server = Awaited<ReturnType<typeof startServer>>;

export const test = base.extend<
  { start: (env?: Record<string, string>, script?: string) => Promise<Server> },
  { server: Server; databaseUrl: string }
>({
  // Playwright reads a fixture's needs from this pattern, so it has to be there when empty.
  // oxlint-disable-next-line no-empty-pattern
  start: async ({}, provide) => {
    const servers: Server[] = [];
    await provide(async (env = {}, script) => {
      const server = await startServer(env, script);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map(({ kill }) => kill()));
  },

  server: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'sse-chat-'));
      const server = await startServer({ DATA_DIR: folder });
      await provide(server);
      await server.kill();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  databaseUrl: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      if (process.env.DATABASE_URL) return provide(process.env.DATABASE_URL);
      const postgres = await startPostgres();
      await provide(postgres.url);
      postgres.stop();
    },
    { scope: 'worker' },
  ],
});
