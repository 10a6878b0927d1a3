import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { approve, approveCall, askFor } from 'clarification-ui/agent';
import { createClarificationServer, memoryStore } from 'clarification-ui/server';
import { Hono } from 'hono';
import { z } from 'zod';

const server = createClarificationServer({
  store: memoryStore(),
  identify: () => ({ id: 'me', groups: ['finance'] }),
});
const chat = await server.conversation('chat', { title: 'Chat', audience: { people: ['me'] } });

const app = new Hono();
app.all('/api/clarify/*', ({ req }) => server.fetch(req.raw));
app.get('*', serveStatic({ root: './public' }));
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) }, (at) =>
  console.log(`Chat at http://127.0.0.1:${at.port}/`),
);

app.post('/api/export', async (context) => {
  const result = await askFor(chat, {
    format: { question: 'Which format?', options: ['PDF', 'CSV'] },
  });
  if (result.outcome !== 'answered') return context.text('I exported nothing.');
  return context.text(`I exported the report as ${result.values.format}.`);
});

const email = z.object({ to: z.email(), subject: z.string().max(80) });

app.post('/api/email', async (context) => {
  const input = { to: 'all@example.com', subject: 'Sales report' };
  const decision = await approveCall(chat, { name: 'send_email', input, schema: email });
  if (!decision.allowed) return context.text('I sent nothing.');
  return context.text(`I sent it to ${decision.input.to}.`);
});

const order = await server.conversation('order-1042', {
  title: 'Order 1042',
  audience: { groups: ['finance'] },
});
const refund = await approve(order, {
  title: 'Refund this order?',
  details: [{ type: 'command', command: './refund.sh 1042' }],
});
console.log(refund.allowed ? `Refund allowed by ${refund.by?.id}` : 'No refund');
