import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';

const cwd = join(import.meta.dirname, '../../../examples/ai-sdk-next');
// Vitest's NODE_ENV is not for Next.js, and a model that the shell names is not for a test.
const env = { ...process.env, NODE_ENV: 'production', MODEL: '' };

export const runInExample = (...args: string[]) =>
  promisify(execFile)('npm', args, { cwd, env: { ...env, npm_config_include: 'dev' } });

/** Serves the built example on a free port. */
export async function serveExample(settings: Record<string, string> = {}) {
  const server = spawn('npm', ['run', 'serve', '--', '--port', '0'], {
    cwd,
    env: { ...env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
    // In a group of its own, so that Next.js ends together with npm.
    detached: true,
  });
  const origin = await new Promise<string>((resolve, reject) => {
    let log = '';
    server.stdout.on('data', (chunk) => {
      log += chunk;
      const found = /http:\/\/127\.0\.0\.1:\d+/.exec(log);
      if (found && log.includes('Ready')) resolve(found[0]);
    });
    server.on('exit', () => reject(new Error(`The example did not start:\n${log}`)));
  });
  return { origin, close: () => process.kill(-server.pid!) };
}

/** An OpenAI-compatible endpoint on loopback, whose responses the test writes as it goes. */
export async function serveProvider() {
  const calls: { body: unknown; authorization?: string; response: ServerResponse }[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    response.setHeader('content-type', 'text/event-stream');
    calls.push({ body, authorization: request.headers.authorization, response });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    calls,
    /** Adds to the latest response, and with a `finish_reason` ends it. */
    write(delta: object, finish_reason?: string) {
      const { response } = calls.at(-1)!;
      response.write(`data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`);
      if (finish_reason) response.end('data: [DONE]\n\n');
    },
    close: () => server.close().closeAllConnections(),
  };
}
