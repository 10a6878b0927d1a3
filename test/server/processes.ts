import { fork } from 'node:child_process';
import { once } from 'node:events';
import { inject, onTestFinished } from 'vitest';
import { clientOf } from './client.js';

/** Starts `instance.ts` on loopback. */
export async function startProcess(settings: { url: string; dieAt?: string; pollMs?: number }) {
  const child = fork(inject('program'), [JSON.stringify(settings)], { execArgv: [] });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const [{ port }] = await once(child, 'message');

  const answers = [];
  const settled = [];
  child.on('message', (message) =>
    message.settled ? settled.push(message.settled) : answers[message.call](message.result),
  );
  const send =
    (command: string) =>
    (...args: unknown[]) =>
      new Promise((resolve) => child.send({ call: answers.push(resolve) - 1, command, args }));

  const address = { url: `http://127.0.0.1:${port}` };
  return {
    approve: send('approve'),
    delete: send('delete'),
    /** What its `onSettled` has been called with. */
    settled,
    exited,
    ana: clientOf(address, 'ana'),
    bo: clientOf(address, 'bo'),
  };
}
