import { approve } from 'clarification-ui/agent';
import type { ClarificationRequest } from 'clarification-ui/core';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { milliseconds, ratioCells } from '../report.js';
import { interleave } from '../sampling.js';
import { FINANCE, type Stage } from './stage.js';

const bodyFor = (
  conversation: string,
  { id, revision }: Pick<ClarificationRequest, 'id' | 'revision'>,
) => ({
  conversation,
  reply: {
    version: 1,
    requestId: id,
    revision,
    outcome: 'answered',
    answers: [{ questionId: 'approval', value: 'allow' }],
  },
});

export async function measureLatency({ pool, server, send }: Stage): Promise<string[]> {
  const listener = await pool.connect();
  await listener.query('CREATE TABLE bare (body text); LISTEN bare');
  const responder = await server.conversation('c', FINANCE);

  async function timePost(path: string, body: object, arrival: Promise<unknown>) {
    // What the last sample set going must not count against this one.
    await setTimeout(10);
    const start = performance.now();
    const posting = send(path, { body }).then(json);
    await Promise.race([arrival, posting.then(() => arrival)]);
    const time = performance.now() - start;
    await posting;
    return time;
  }

  const time = await interleave(400, {
    bare: () => timePost('/bare', bodyFor('c', { id: 'bare' }), once(listener, 'notification')),
    async ours() {
      const details = [{ type: 'command', command: './refund.sh 1042' } as const];
      const decision = approve(responder, { title: 'Run this command?', details });
      while (!responder.pending().length) await setTimeout(1);
      return timePost('/replies', bodyFor('c', responder.pending()[0]!), decision);
    },
  });
  listener.release(true);

  return [
    'From a POST to the waiting `approve` on another instance',
    milliseconds(time.ours),
    `${milliseconds(time.bare)} for a bare insert with \`NOTIFY\``,
    ...ratioCells(time.ours / time.bare, 3),
  ];
}
