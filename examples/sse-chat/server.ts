import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { createApp } from './app.js';
import { databaseName } from './database.js';

const http = serve({
  hostname: '127.0.0.1',
  port: Number(process.env.PORT ?? 3000),
  fetch: async (request): Promise<Response> => (await app).fetch(request),
});
// The port comes first, so that a second start fails before it opens PGlite's folder too.
const app = once(http, 'listening').then(createApp);
await app;
console.log(`Chat at http://127.0.0.1:${(http.address() as AddressInfo).port}/ (${databaseName})`);
