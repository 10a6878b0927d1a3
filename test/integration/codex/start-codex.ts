import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Responder } from 'clarification-ui/agent';
import { createCodexHandler } from 'clarification-ui/codex';

export function startCodex(
  responder: Responder,
  onMessage: (message: unknown) => void,
  options?: SpawnOptionsWithoutStdio,
) {
  const codex = spawn('codex', ['app-server'], options);
  const send = (message: object) => codex.stdin.write(`${JSON.stringify(message)}\n`);
  const exit = new AbortController();
  codex.on('exit', () => exit.abort());
  codex.stderr.pipe(process.stderr);

  const handle = createCodexHandler(responder, { send, signal: exit.signal });
  createInterface(codex.stdout).on('line', (line) => {
    if (!handle(line)) onMessage(JSON.parse(line));
  });
  return { codex, send };
}
