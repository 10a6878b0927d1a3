import { createApproval, type ApprovalInput } from 'clarification-ui/core';
import { createClarificationServer, memoryStore } from 'clarification-ui/server';
import { command, diff } from '../common/approvals.js';

const MINUTE_MS = 60_000;

const refund: ApprovalInput = {
  id: 'refund',
  title: 'Create this refund?',
  asker: 'Support agent',
  details: [{ type: 'call', name: 'create_refund', input: { order: 1042, amount: '€120.00' } }],
};

const quarter = {
  asker: 'Report agent',
  question: 'Which quarter should lead?',
  options: ['Q3', 'Q4'],
};

/** The real server, in the page, with a `fetch` that leads to it. */
export function startServer({ isEmpty = false, isSignedIn = true } = {}) {
  const server = createClarificationServer({
    store: memoryStore(),
    identify: () => (isSignedIn ? { id: 'fay', name: 'finance@example.com' } : undefined),
  });
  let conversations = 0;

  async function ask(title: string, input: unknown, minutes?: number) {
    const audience = { people: ['fay'] };
    const responder = await server.conversation(`c${++conversations}`, { title, audience });
    const expiresAt = minutes ? new Date(Date.now() + minutes * MINUTE_MS) : undefined;
    await responder.open(input, { source: 'host', expiresAt: expiresAt?.toISOString() });
  }

  function askApproval(title: string, input: ApprovalInput, minutes?: number) {
    const made = createApproval(input);
    return ask(title, made.ok && made.request, minutes);
  }

  async function fill() {
    if (isEmpty) return;
    await askApproval('Tax rates', { ...diff, asker: 'Coding agent' });
    await ask('Board pack', quarter);
    await askApproval('Order 1042', refund, 14);
  }
  const filled = fill();

  return {
    fetch: (url: string, init: RequestInit) =>
      filled.then(() => server.fetch(new Request(url, init))),
    addRequest: () => askApproval('Shop', command, 2),
    close: () => filled.then(() => server.close()),
  };
}
