import { DBOS } from '@dbos-inc/dbos-sdk';
import { createApproval, getDecision, type ClarificationReply } from 'clarification-ui/core';
import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import { identify, pay, pool } from './app.js';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export const server = createClarificationServer({
  store: await postgresStore(pool),
  identify,
  async onSettled({ conversation, request, reply }) {
    await launched;
    // This may run twice. With the last argument, DBOS sends it once.
    await DBOS.send(conversation, reply, request.id, `${conversation}/${request.id}`);
  },
});

async function askToRefund(conversation: string, input: { order: string; cents: number }) {
  const responder = await server.conversation(conversation, { audience: { groups: ['finance'] } });
  const details = [{ type: 'call', name: 'refund', input } as const];
  const made = createApproval({ id: 'refund', title: 'Refund this order?', details });
  if (!made.ok) throw new Error(made.issues[0]?.message);
  // If this step runs again, the same id finds the same request.
  return responder.open(made.request, {
    source: 'host',
    expiresAt: new Date(Date.now() + WEEK_MS),
  });
}

export const refund = DBOS.registerWorkflow(
  async (order: string, cents: number) => {
    const id = DBOS.workflowID!;
    const ask = () => askToRefund(id, { order, cents });
    const request = await DBOS.runStep(ask, { name: 'ask', retriesAllowed: true });

    let reply;
    while (!reply) {
      reply = await DBOS.recv<ClarificationReply>(request.id, { timeoutSeconds: 3600 });
    }

    const { allowed } = getDecision(request, reply);
    if (allowed) await DBOS.runStep(() => pay(order, cents, id), { name: 'pay' });
    return allowed;
  },
  { name: 'refund' },
);

DBOS.setConfig({
  name: 'shop',
  systemDatabaseUrl: process.env.DATABASE_URL,
  applicationVersion: '1',
});
const launched = DBOS.launch();
await launched;
