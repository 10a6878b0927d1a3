import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import { chatIdOf, goOn, openChat, startExport } from './agent.js';
import { buildAssets } from './assets.js';
import { startBackgroundAgents } from './background.js';
import { openDatabase } from './database.js';
import { identify, PEOPLE, type Person } from './people.js';

export async function createApp() {
  const assets = await buildAssets();
  const server = createClarificationServer({
    store: await postgresStore(openDatabase()),
    identify,
    onSettled: (settled): Promise<void> => goOn(server, settled),
  });
  for (const { id } of PEOPLE) await openChat(server, id);
  startBackgroundAgents(server);

  const app = new Hono<{ Variables: { person: Person } }>();
  app.all('/api/clarify/*', ({ req }) => server.fetch(req.raw));

  app.use('/api/chat/*', csrf(), bodyLimit({ maxSize: 16_384 }), async (context, next) => {
    const person = identify(context.req.raw);
    if (!person) return context.json({ message: 'Sign in first.' }, 401);
    context.set('person', person);
    return next();
  });

  app.post('/api/chat/erase', async (context) => {
    await server.delete(chatIdOf(context.var.person.id));
    await openChat(server, context.var.person.id);
    return context.json({});
  });

  // The client picks the message's id, so that sending it again adds nothing.
  app.post('/api/chat/messages', async (context) => {
    const { id, text } = Object(await context.req.json().catch(() => undefined));
    if (typeof id !== 'string' || !/^[\w-]{1,40}$/.test(id)) {
      return context.json({ message: 'An id is up to 40 letters, digits and dashes.' }, 400);
    }
    if (typeof text !== 'string' || !text.trim() || text.length > 500) {
      return context.json({ message: 'Write a message of up to 500 characters.' }, 400);
    }
    const responder = await openChat(server, context.var.person.id);
    if (responder.pending().some((request) => !request.id.startsWith(`${id}:`))) {
      return context.json({ message: 'Answer the question first.' }, 409);
    }
    await startExport(responder, id, text);
    return context.json({});
  });

  app.get('*', (context) => {
    const asset = assets.get(context.req.path === '/inbox' ? '/' : context.req.path);
    if (!asset) return context.notFound();
    return context.body(asset.text, 200, { 'content-type': asset.type });
  });
  return app;
}
