import { createOpencodeClient, type OpencodeClient } from '@opencode-ai/sdk/v2';
import { vi } from 'vitest';
import { startProgram } from './program.js';
import { connect } from './show-questions.js';

export const SOON = { timeout: 60_000 };

/** The real server, with its requests in a Responder. */
export async function connectToProgram(permission?: object) {
  const program = await startProgram(permission);
  const client = createOpencodeClient({ baseUrl: program.baseUrl, throwOnError: true });
  const controller = new AbortController();
  const { stream } = await client.event.subscribe({}, { signal: controller.signal });
  await stream.next();
  const { responder, listen } = connect(client, stream);
  const failures: unknown[] = [];
  void listen((error) => failures.push(error));
  await vi.waitUntil(async () => (await client.v2.model.list()).data?.data.length, SOON);

  return {
    ...program,
    client,
    responder,
    throwFailure() {
      if (failures.length) throw failures.shift();
    },
    stop() {
      controller.abort();
      return program.stop();
    },
  };
}

type Settings = { directory?: string; model?: string };

/** Each prompts a new session. */
export const GENERATIONS = [
  {
    name: 'first',
    pathKey: 'filePath',
    async prompt(
      client: OpencodeClient,
      text: string,
      { directory, model = 'model' }: Settings = {},
    ) {
      const sessionID = (await client.session.create({ directory })).data!.id;
      const ended = client.session.prompt({
        sessionID,
        directory,
        model: { providerID: 'scripted', modelID: model },
        parts: [{ type: 'text', text }],
      });
      // A turn that a test leaves open fails when the server stops.
      ended.catch(() => {});
      return { whenEnded: () => ended, interrupt: () => client.session.abort({ sessionID }) };
    },
  },
  {
    name: 'second',
    pathKey: 'path',
    async prompt(client: OpencodeClient, text: string, { model: id = 'model' }: Settings = {}) {
      const model = { providerID: 'scripted', id };
      const sessionID = (await client.v2.session.create({ model })).data!.data.id;
      await client.v2.session.prompt({ sessionID, prompt: { text } });
      return {
        whenEnded: () =>
          vi.waitUntil(async () => !(await client.v2.session.active()).data!.data[sessionID], SOON),
        interrupt: () => client.v2.session.interrupt({ sessionID }),
      };
    },
  },
];
