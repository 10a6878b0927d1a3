import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { serveScriptedApi } from '../support/scripted-api.js';

type Call = [tool: string, input: object];
type Message = { role: string; content: unknown };

const PROGRAM = join(
  import.meta.dirname,
  `../node_modules/opencode-${process.platform}-${process.arch}/bin/opencode`,
);

let ids = 0;

function toEvents(calls: Call[]) {
  const tool_calls = calls.map(([name, input], index) => ({
    index,
    id: `call_${++ids}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const choices = [
    { index: 0, delta: calls.length ? { tool_calls } : { content: 'Done.' } },
    { index: 0, delta: {}, finish_reason: calls.length ? 'tool_calls' : 'stop' },
  ];
  return [...choices.map((each) => `data: ${JSON.stringify({ choices: [each] })}`), 'data: [DONE]'];
}

/** The real OpenCode server. Its model makes the calls that `script` has put under the prompt. */
export async function startProgram() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'opencode-')));
  const [project, otherProject] = ['project', 'other'].map((name) => join(home, name));
  for (const folder of [project!, otherProject!]) mkdirSync(folder);

  const scripts = new Map<string, { calls: Call[]; told: PromiseWithResolvers<string> }>();
  const api = await serveScriptedApi((path, { messages, tools }) => {
    if (path !== '/v1/chat/completions') return undefined;
    const script = scripts.get(/Script \d+/.exec(JSON.stringify(messages))?.[0] ?? '');
    if (!script || !tools?.length) return toEvents([]);
    const results = (messages as Message[]).filter(({ role }) => role === 'tool');
    if (results.length) script.told.resolve(JSON.stringify(results));
    return toEvents(results.length ? [] : script.calls);
  });

  const config = {
    model: 'scripted/model',
    enabled_providers: ['scripted'],
    provider: {
      scripted: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${api.url}/v1`, apiKey: 'dummy' },
        models: { model: { tool_call: true } },
      },
    },
    permission: { bash: 'ask', edit: 'ask', question: 'allow' },
    autoupdate: false,
    share: 'disabled',
    snapshot: false,
  };
  mkdirSync(join(home, '.config/opencode'), { recursive: true });
  writeFileSync(join(home, '.config/opencode/opencode.json'), JSON.stringify(config));
  const server = spawn(PROGRAM, ['serve', '--pure', '--hostname=127.0.0.1', '--port=0'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...api.isolate(home),
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    },
  });
  const closed = once(server, 'close');
  const baseUrl = await new Promise<string>((resolve, reject) => {
    closed.then(() => reject(new Error('OpenCode did not start.')), reject);
    createInterface(server.stdout).on('line', (line) => {
      const [url] = /http:\/\/127\S+/.exec(line) ?? [];
      if (url) resolve(url);
    });
  });

  return {
    baseUrl,
    project,
    otherProject,
    /** Gives the prompt for these calls, and the tool results once the model reads them. */
    script(...calls: Call[]) {
      const text = `Script ${++ids}`;
      const told = Promise.withResolvers<string>();
      scripts.set(text, { calls, told });
      return { text, told: told.promise };
    },
    async stop() {
      server.kill('SIGKILL');
      await closed;
      api.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
