// An instance in a process of its own. A test tells it what to ask, and at which step to die.
import { getRequestListener } from '@hono/node-server';
import { approve } from 'clarification-ui/agent';
import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import { createServer } from 'node:http';
import pg from 'pg';
import { FINANCE, signedIn } from './people.js';

const { url, dieAt, pollMs = 50 } = JSON.parse(process.argv[2]);
const store = await postgresStore(new pg.Pool({ connectionString: url }));

function reach(step: string) {
  if (step === dieAt) process.kill(process.pid, 'SIGKILL');
}

const asStep =
  (nameOf: (...args) => string, run: (...args) => Promise<unknown>) =>
  async (...args) => {
    reach(`before ${nameOf(...args)}`);
    const result = await run(...args);
    reach(`after ${nameOf(...args)}`);
    return result;
  };

const server = createClarificationServer({
  store: {
    ...store,
    save: asStep(() => 'saving', store.save),
    append: asStep((_key, event) => (event.request ? 'asking' : 'resolving'), store.append),
    acknowledge: asStep(() => 'acknowledging', store.acknowledge),
    erase: asStep(() => 'erasing', store.erase),
  },
  identify: signedIn,
  onSettled: asStep(
    () => 'onSettled',
    (settled) => new Promise((resolve) => process.send({ settled }, resolve)),
  ),
  onError: () => {},
  pollMs,
});

const commands = {
  approve: async (id: string, input, options) =>
    approve(await server.conversation(id, FINANCE), input, options),
  delete: server.delete,
};

process.on('message', async ({ call, command, args }) => {
  const result = await commands[command](...args).catch((error) => ({ error }));
  process.send({ call, result });
});
process.on('disconnect', () => process.exit());

const http = createServer(getRequestListener(server.fetch));
http.listen(0, '127.0.0.1', () => process.send(http.address()));
