// Agents that nobody chats with. Each waits for whoever in its audience decides first.
import { setTimeout } from 'node:timers/promises';
import { approve } from 'clarification-ui/agent';
import type { ApprovalInput } from 'clarification-ui/core';
import type { ClarificationServer } from 'clarification-ui/server';

const PAUSE_MS = Number(process.env.PAUSE_MS ?? 20_000);

interface Job extends Omit<ApprovalInput, 'id'> {
  conversation: { id: string; title: string; groups: string[] };
  minutes?: number;
}

const JOBS: Job[] = [
  {
    conversation: { id: 'order-1042', title: 'Order 1042', groups: ['finance'] },
    minutes: 5,
    asker: 'Support agent',
    title: 'Create this refund?',
    details: [{ type: 'call', name: 'create_refund', input: { order: 1042, amount: '€120.00' } }],
  },
  {
    conversation: { id: 'tax-rates', title: 'Tax rates', groups: ['finance', 'engineering'] },
    asker: 'Coding agent',
    title: 'Apply this change?',
    details: [
      {
        type: 'diff',
        path: 'src/tax.ts',
        oldText: 'const rate = 19;\n',
        newText: 'const rate = 20;\n',
      },
    ],
  },
  {
    conversation: { id: 'release', title: 'Release 2.4', groups: ['engineering'] },
    asker: 'Release agent',
    title: 'Run this command?',
    details: [{ type: 'command', command: 'npm run deploy -- production' }],
  },
];

async function run(server: ClarificationServer, { conversation, minutes, ...input }: Job) {
  const { id, title, groups } = conversation;
  const responder = await server.conversation(id, { title, audience: { groups } });
  const expiresAt = minutes ? new Date(Date.now() + minutes * 60_000).toISOString() : undefined;
  // With an id, a restart finds the request that it left open, and asks no second time.
  const decision = await approve(responder, { ...input, id }, { expiresAt });
  const outcome = decision.allowed ? 'allowed' : 'not allowed';
  console.log(`${title}: ${outcome}${decision.by ? ` by ${decision.by.name}` : ''}`);
}

export function startBackgroundAgents(server: ClarificationServer) {
  async function repeat(job: Job) {
    for (;;) {
      await run(server, job).catch(console.error);
      await setTimeout(PAUSE_MS);
    }
  }
  for (const job of JOBS) void repeat(job);
}
