import { EventEmitter, on } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SDKUserMessage } from '@anthropic-ai/claude-agent-sdk';
import { createResponder } from 'clarification-ui/agent';
import { serveScriptedApi } from '../support/scripted-api.js';
import { startClaude } from './start-claude.js';

type Call = [tool: string, input: object];
/** The calls of one response. A function gets the prompt as JSON. */
type Step = Call[] | ((prompt: string) => Call[]);

let ids = 0;

function toEvents(calls: Call[]) {
  const blocks = calls.map(([name, input]) => [
    { type: 'tool_use', id: `toolu_${++ids}`, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ]);
  const done = [
    { type: 'text', text: '' },
    { type: 'text_delta', text: 'Done.' },
  ];
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${++ids}`, role: 'assistant', model: 'scripted', content: [], usage };
  return [
    { type: 'message_start', message: { type: 'message', ...message } },
    ...(calls.length ? blocks : [done]).flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' },
      usage,
    },
    { type: 'message_stop' },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`);
}

/** One session of the real Claude Code, whose model is scripted turn by turn. */
export async function startProgram() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'claude-')));
  const cwd = join(home, 'project');
  mkdirSync(cwd);

  let script: Step[] = [];
  let messages: { content: unknown }[] = [];
  const api = await serveScriptedApi((path, body) => {
    if (!/^\/v1\/messages(\?|$)/.test(path)) return undefined;
    if (!body.tools?.length) return toEvents([]);
    messages = body.messages;
    const step = script.shift() ?? [];
    return toEvents(Array.isArray(step) ? step : step(JSON.stringify(body)));
  });

  const inbox = new EventEmitter();
  const sent = on(inbox, 'message');
  async function* prompts(): AsyncIterable<SDKUserMessage> {
    for await (const [content] of sent) {
      yield { type: 'user', message: { role: 'user', content }, parent_tool_use_id: null };
    }
  }
  const responder = createResponder();
  const run = startClaude(prompts(), responder, {
    cwd,
    // Where a suggested rule is saved.
    settingSources: ['local'],
    permissionMode: 'default',
    env: {
      ...api.isolate(home),
      ANTHROPIC_BASE_URL: api.url,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_AUTOUPDATER: '1',
    },
  });

  const results = () =>
    messages
      .flatMap(({ content }) => (Array.isArray(content) ? content : []))
      .filter(({ type }) => type === 'tool_result');

  return {
    cwd,
    run,
    responder,
    /** Takes a turn, and resolves with the last tool results that the model read, as text. */
    async turn(...steps: Step[]) {
      const before = results().length;
      script = steps;
      inbox.emit('message', 'Go on');
      let next;
      do next = await run.next();
      while (!next.done && next.value.type !== 'result');
      return JSON.stringify(results().slice(before));
    },
    stop() {
      run.close();
      api.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
