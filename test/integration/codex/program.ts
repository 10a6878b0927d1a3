import { EventEmitter, once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createResponder } from 'clarification-ui/agent';
import { serveScriptedApi } from '../support/scripted-api.js';
import { startCodex } from './start-codex.js';

/** An input may be JSON text. An MCP server's tool has a namespace. */
type Call = [tool: string, input: object | string, namespace?: string];

export const exec = (cmd: string, options?: object): Call => [
  'exec_command',
  { cmd, login: false, ...options },
];

let ids = 0;

function toEvents(calls: Call[]) {
  const items = calls.map(([name, input, namespace]) => ({
    type: 'function_call',
    call_id: `call_${++ids}`,
    name,
    namespace,
    arguments: typeof input === 'string' ? input : JSON.stringify(input),
  }));
  const done = {
    type: 'message',
    role: 'assistant',
    content: [{ type: 'output_text', text: 'Done.' }],
  };
  const response = { id: `response_${++ids}` };
  return [
    { type: 'response.created', response },
    ...(items.length ? items : [done]).map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`);
}

const configFor = (url: string) => `
model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", metrics_exporter = "none" }

[features]
apps = false
plugins = false
remote_plugin = false
shell_snapshot = false
default_mode_request_user_input = true
request_permissions_tool = true

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
`;

/** The real app-server, whose model is scripted turn by turn. */
export async function startProgram(moreConfig = '') {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'codex-')));
  const cwd = join(home, 'project');
  mkdirSync(cwd);

  let script: Call[][] = [];
  let input: unknown[] = [];
  const api = await serveScriptedApi((path, body) => {
    if (path !== '/v1/responses') return undefined;
    input = body.input;
    return toEvents(script.shift() ?? []);
  });
  mkdirSync(join(home, '.codex'));
  writeFileSync(join(home, '.codex/config.toml'), configFor(api.url) + moreConfig);

  const inbox = new EventEmitter();
  const responder = createResponder();
  const PATH = [join(import.meta.dirname, '../node_modules/.bin'), process.env.PATH].join(
    delimiter,
  );
  const { codex, send } = startCodex(
    responder,
    (message: any) =>
      inbox.emit(
        message.method === 'error' ? 'failure' : (message.method ?? `response ${message.id}`),
        message,
      ),
    { cwd, env: { ...api.isolate(home), PATH, SCRIPTED_KEY: 'dummy', RUST_LOG: 'off' } },
  );

  async function request(method: string, params: object) {
    const id = ++ids;
    send({ id, method, params });
    const [{ result, error }] = await once(inbox, `response ${id}`);
    if (error) throw new Error(error.message);
    return result;
  }
  const clientInfo = { name: 'test', version: '1' };
  await request('initialize', { clientInfo, capabilities: { experimentalApi: true } });
  send({ method: 'initialized' });

  async function startThread(settings?: object) {
    const defaults = { cwd, approvalPolicy: 'untrusted', sandbox: 'danger-full-access' };
    const threadId = (await request('thread/start', { ...defaults, ...settings })).thread.id;
    let started: Promise<{ turn: { id: string } }>;
    return {
      /** Takes a turn, and resolves with its status and what the model last read, as text. */
      async turn(...steps: Call[][]) {
        script = steps;
        const completed = once(inbox, 'turn/completed');
        started = request('turn/start', { threadId, input: [{ type: 'text', text: 'Go on' }] });
        const [[{ params }]] = await Promise.all([completed, started]);
        const results = input.filter((item: any) => item.type === 'function_call_output');
        return { status: params.turn.status, read: JSON.stringify(results) };
      },
      resume: () => request('thread/resume', { threadId }),
      interrupt: async () =>
        request('turn/interrupt', { threadId, turnId: (await started).turn.id }),
    };
  }

  return {
    cwd,
    responder,
    stdout: codex.stdout,
    startThread,
    async stop() {
      const exited = codex.exitCode ?? once(codex, 'exit');
      codex.stdin.end();
      await exited;
      api.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
