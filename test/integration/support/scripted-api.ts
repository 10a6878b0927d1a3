import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/**
 * A model's API on loopback, for an agent program. `respond` gives the server-sent events for a
 * request's body, or nothing for a path that it doesn't serve.
 */
export async function serveScriptedApi(respond: (path: string, body: any) => string[] | undefined) {
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    const events = body === undefined ? undefined : respond(request.url!, body);
    if (!events) return void response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `${event}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    /** An environment with no settings of the machine's, in which any other host is refused here. */
    isolate: (home: string) => ({
      PATH: process.env.PATH,
      HOME: home,
      HTTP_PROXY: url,
      HTTPS_PROXY: url,
      NO_PROXY: '127.0.0.1',
      npm_config_registry: url,
      DO_NOT_TRACK: '1',
    }),
    close: () => server.close().closeAllConnections(),
  };
}
