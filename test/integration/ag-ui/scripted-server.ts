import { HttpAgent, type Interrupt, type RunAgentInput } from '@ag-ui/client';

export const APPROVAL_SCHEMA = {
  type: 'object',
  properties: {
    approved: { type: 'boolean' },
    editedArgs: { type: 'object' },
    reason: { type: 'string' },
  },
  required: ['approved'],
};

/** An interrupt. With `args`, it asks about a call of `remove` with them. */
interface Pause extends Partial<Interrupt> {
  args?: object;
}

/** The real client, over a server whose first run ends in `pauses` and whose next one resumes. */
export function createScriptedAgent(...pauses: Pause[]) {
  const server = { ran: [] as unknown[], runs: [] as RunAgentInput[], failures: 0 };
  const interrupts = pauses.map(({ args, ...rest }, index) => ({
    id: `interrupt-${index}`,
    reason: 'tool_call',
    ...(args && { toolCallId: `call-${index}`, responseSchema: APPROVAL_SCHEMA }),
    ...rest,
  }));
  const calls = pauses.flatMap(({ args }, index) => {
    const toolCallId = `call-${index}`;
    const events = [
      { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'remove' },
      { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(args) },
      { type: 'TOOL_CALL_END', toolCallId },
    ];
    return args ? events : [];
  });

  async function fetch(_: string, { body }: RequestInit) {
    if (server.failures-- > 0) return new Response('Down', { status: 500 });
    const input: RunAgentInput = JSON.parse(body as string);
    const { threadId, runId, resume } = input;
    server.runs.push(input);
    for (const { interruptId, payload } of resume ?? []) {
      const { args } = pauses[interrupts.findIndex(({ id }) => id === interruptId)]!;
      if (payload?.approved) server.ran.push(payload.editedArgs ?? args);
    }
    const outcome = resume ? { type: 'success' } : { type: 'interrupt', interrupts };
    const events = [
      { type: 'RUN_STARTED', threadId, runId },
      ...(resume ? [] : calls),
      { type: 'RUN_FINISHED', threadId, runId, outcome },
    ];
    const text = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
    return new Response(text, { headers: { 'content-type': 'text/event-stream' } });
  }

  return { server, agent: new HttpAgent({ url: 'http://127.0.0.1/agent', fetch }) };
}
