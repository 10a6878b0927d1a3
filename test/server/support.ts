import { createClarificationServer, type ServerOptions } from 'clarification-ui/server';
import { onTestFinished } from 'vitest';
import { clientOf } from './client.js';
import { PEOPLE, signedIn } from './people.js';

export const SURE = { question: 'Go on?', type: 'yes_no' };
export const inMs = (ms: number) => new Date(Date.now() + ms);

/** A server in this process, with a client for each person. A test may change `people`. */
export function start(store: ServerOptions['store'], options: Partial<ServerOptions> = {}) {
  const people = structuredClone(PEOPLE);
  const errors: unknown[] = [];
  const server = createClarificationServer({
    store,
    identify: (request) => signedIn(request, people),
    onError: (error) => errors.push(error),
    pollMs: 50,
    limit: Infinity,
    ...options,
  });
  onTestFinished(server.close);
  const [ana, bo, cy] = Object.keys(people).map((id) => clientOf(server, id));
  return { server, people, errors, ana, bo, cy, nobody: clientOf(server) };
}

export function createGate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
