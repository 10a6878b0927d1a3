import type { Agent } from '@mastra/core/agent';
import type { Responder } from 'clarification-ui/agent';
import { fromToolCallApproval, toToolCallDecision } from 'clarification-ui/mastra';
import type { ToolCallApproval } from 'clarification-ui/mastra';

/** Takes a `tool-call-approval` chunk, and resolves with the rest of the run. */
export async function decide(
  agent: Agent,
  responder: Responder,
  chunk: ToolCallApproval,
  signal?: AbortSignal,
) {
  const made = fromToolCallApproval(chunk);
  if (!made.ok) throw new Error(made.issues[0]!.message);
  const reply = await responder.ask(made.request, { source: 'host', signal });
  const { approved, ...call } = toToolCallDecision(chunk, made.request, reply);
  return approved ? agent.approveToolCall(call) : agent.declineToolCall(call);
}
