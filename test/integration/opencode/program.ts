import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { serveScriptedApi } from '../support/scripted-api.js';

type Call = [tool: string, input: object];
type Script = { calls: Call[]; onPrompt: () => void; onResults: (results: string) => void };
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

/** The real OpenCode. Its model makes the calls that `script` has put under the prompt. */
export async function launch(command: 'serve' | 'acp', permission?: object) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'opencode-')));
  const [project, otherProject] = ['project', 'other'].map((name) => join(home, name));
  for (const folder of [project!, otherProject!]) mkdirSync(folder);

  const scripts = new Map<string, Script>();
  const api = await serveScriptedApi((path, { messages, tools }) => {
    if (path !== '/v1/chat/completions') return undefined;
    const script = scripts.get(/Script \d+/.exec(JSON.stringify(messages))?.[0] ?? '');
    if (!script || !tools?.length) return toEvents([]);
    const results = (messages as Message[]).filter(({ role }) => role === 'tool');
    if (results.length) script.onResults(JSON.stringify(results));
    else script.onPrompt();
    return toEvents(results.length ? [] : script.calls);
  });

  const config = {
    model: 'scripted/model',
    enabled_providers: ['scripted'],
    provider: {
      scripted: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${api.url}/v1`, apiKey: 'dummy' },
        // Only a model of this name gets `apply_patch` in the first generation.
        models: { model: { tool_call: true }, 'gpt-5': { tool_call: true } },
      },
    },
    permission: { bash: 'ask', edit: 'ask', question: 'allow', ...permission },
    autoupdate: false,
    share: 'disabled',
    snapshot: false,
  };
  mkdirSync(join(home, '.config/opencode'), { recursive: true });
  writeFileSync(join(home, '.config/opencode/opencode.json'), JSON.stringify(config));
  const server = spawn(PROGRAM, [command, '--pure', '--hostname=127.0.0.1', '--port=0'], {
    cwd: project,
    stdio: ['pipe', 'pipe', 'inherit'],
    env: {
      ...api.isolate(home),
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    },
  });
  const closed = once(server, 'close');

  return {
    server,
    closed,
    project,
    otherProject,
    /** Gives the prompt for these calls, and the tool results once the model reads them. */
    script(...calls: Call[]) {
      const text = `Script ${++ids}`;
      const prompted = Promise.withResolvers<void>();
      const told = Promise.withResolvers<string>();
      scripts.set(text, { calls, onPrompt: prompted.resolve, onResults: told.resolve });
      /** What the model has read when the turn is over: nothing, if it ended at these calls. */
      async function toldByEnd(whenEnded: () => Promise<unknown>) {
        await prompted.promise;
        await whenEnded();
        return Promise.race([told.promise, Promise.resolve(undefined)]);
      }
      return { text, told: told.promise, toldByEnd };
    },
    async stop() {
      server.kill('SIGKILL');
      await closed;
      api.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** The real OpenCode server. */
export async function startProgram(permission?: object) {
  const program = await launch('serve', permission);
  const { server, closed } = program;
  const baseUrl = await new Promise<string>((resolve, reject) => {
    closed.then(() => reject(new Error('OpenCode did not start.')), reject);
    createInterface(server.stdout).on('line', (line) => {
      const [url] = /http:\/\/127\S+/.exec(line) ?? [];
      if (url) resolve(url);
    });
  });
  return { ...program, baseUrl };
}
