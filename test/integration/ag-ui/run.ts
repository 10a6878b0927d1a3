import type { AbstractAgent } from '@ag-ui/client';
import { collectResume } from 'clarification-ui/ag-ui';
import type { Responder } from 'clarification-ui/agent';

export async function run(agent: AbstractAgent, responder: Responder, signal?: AbortSignal) {
  await agent.runAgent();
  while (agent.pendingInterrupts.length && !signal?.aborted) {
    const { pendingInterrupts, messages } = agent;
    const resume = await collectResume(responder, pendingInterrupts, { messages, signal });
    await agent.runAgent({ resume });
  }
}
