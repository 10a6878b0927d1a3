// The tools of the reference servers, whose schemas are not ours.
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard } from 'clarification-ui';
import { approveCall, askFor, createResponder } from 'clarification-ui/agent';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tool-schemas-')));
const SERVERS = { filesystem: [folder], memory: [], everything: ['stdio'] };
const clients = {};
const tools = {};

beforeAll(async () => {
  for (const [name, args] of Object.entries(SERVERS)) {
    const program = createRequire(import.meta.filename).resolve(
      `@modelcontextprotocol/server-${name}/dist/index.js`,
    );
    clients[name] = new Client({ name: 'test', version: '1.0.0' });
    await clients[name].connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [program, ...args],
        env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') },
        stderr: 'ignore',
      }),
    );
    tools[name] = (await clients[name].listTools()).tools;
  }
});

afterEach(cleanup);

afterAll(async () => {
  for (const client of Object.values(clients)) await client.close();
  rmSync(folder, { recursive: true });
});

/** Starts to ask, and gives the request, or nothing if there was no need for one. */
async function start(ask) {
  const responder = createResponder();
  const asked = new Promise((resolve) => responder.subscribe(resolve));
  const result = ask(responder);
  await Promise.race([asked, result]);
  return { responder, result, request: responder.pending()[0] };
}

/** A value that the schema takes. */
function sampleOf(schema) {
  if (schema.default !== undefined) return schema.default;
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [sampleOf(schema.items)];
  if (schema.type === 'boolean') return true;
  if (schema.type === 'string') return schema.format === 'uri' ? 'https://example.com/' : 'text';
  if (schema.type !== 'object') return schema.minimum ?? 1;
  const properties = Object.entries(schema.properties ?? {});
  return Object.fromEntries(properties.map(([key, inner]) => [key, sampleOf(inner)]));
}

async function approve(server, name, input) {
  const schema = tools[server].find((tool) => tool.name === name).inputSchema;
  const { responder, request, result } = await start((asker) =>
    approveCall(asker, { name, input, schema }),
  );
  render(<ClarificationCard request={request} onReply={responder.respond} />);
  return { decision: result };
}

async function press(name) {
  const button = await screen.findByRole('button', { name });
  await waitFor(() => expect(button.getAttribute('aria-disabled')).toBeNull());
  await userEvent.click(button);
}

async function retype(name, text) {
  const field = await screen.findByRole('textbox', { name });
  await userEvent.clear(field);
  await userEvent.paste(text);
}

test.each(Object.keys(SERVERS))('each tool of %s is asked for, field by field', async (server) => {
  expect(tools[server].length).toBeGreaterThan(5);
  for (const { inputSchema } of tools[server]) {
    const { request } = await start((responder) => askFor(responder, inputSchema));
    const asked = request?.questions.map(({ id }) => id) ?? [];
    expect(asked).toEqual(Object.keys(inputSchema.properties ?? {}));
  }
});

test.each(Object.keys(SERVERS))('an untouched call of %s comes back the same', async (server) => {
  for (const { name, inputSchema } of tools[server]) {
    const input = sampleOf(inputSchema);
    const { decision } = await approve(server, name, input);
    if (Object.keys(input).length) await press('Edit');
    await press(/^Allow/);
    expect((await decision).input).toEqual(input);
    cleanup();
  }
});

test('the file is written where the person said', async () => {
  const input = { path: join(folder, 'proposed.txt'), content: 'one\r\ntwo ' };
  const { decision } = await approve('filesystem', 'write_file', input);
  await press('Edit');
  await retype('path', join(folder, 'chosen.txt'));
  await press('Allow with changes');
  await clients.filesystem.callTool({ name: 'write_file', arguments: (await decision).input });
  expect(readFileSync(join(folder, 'chosen.txt'), 'utf8')).toBe(input.content);
});

test('a list of objects is edited as JSON, and held to its schema', async () => {
  const path = join(folder, 'edited.txt');
  writeFileSync(path, 'old');
  const input = { path, edits: [{ oldText: 'old', newText: 'proposed' }] };
  const { decision } = await approve('filesystem', 'edit_file', input);
  await press('Edit');
  await retype('edits', '[{ "oldText": "old" }]');
  await press('Allow with changes');
  await screen.findAllByText('edits[0].newText: This field is required.');
  await retype('edits', '[{ "oldText": "old", "newText": "chosen" }]');
  await press('Allow with changes');
  await clients.filesystem.callTool({ name: 'edit_file', arguments: (await decision).input });
  expect(readFileSync(path, 'utf8')).toBe('chosen');
});
