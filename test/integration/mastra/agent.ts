import { Mastra } from '@mastra/core';
import { Agent } from '@mastra/core/agent';
import type { MastraModelConfig } from '@mastra/core/llm';
import { LibSQLStore } from '@mastra/libsql';
import type { ClarificationReply } from 'clarification-ui/core';
import { createAskUserTool, type AskUserSuspension } from 'clarification-ui/mastra';

export function createAssistant(model: MastraModelConfig, databaseUrl: string, limit?: number) {
  const assistant = new Agent({
    id: 'assistant',
    name: 'Assistant',
    instructions: 'Ask when a request is ambiguous.',
    model,
    tools: { ask_user: createAskUserTool({ limit }) },
  });
  const storage = new LibSQLStore({ id: 'storage', url: databaseUrl });
  return new Mastra({ agents: { assistant }, storage, logger: false }).getAgent('assistant');
}

export async function openQuestions(agent: Agent) {
  const { runs } = await agent.listSuspendedRuns();
  return runs.flatMap(({ runId, toolCalls }) =>
    toolCalls.flatMap(({ toolCallId, suspendPayload }) => {
      const payload = suspendPayload as AskUserSuspension;
      return payload?.type === 'clarification' ? { runId, toolCallId, ...payload } : [];
    }),
  );
}

type Suspended = { runId: string; toolCallId?: string };

export function resume(agent: Agent, { runId, toolCallId }: Suspended, reply: ClarificationReply) {
  return agent.resumeStream(reply, { runId, toolCallId });
}

/** After a model error. The answer is in the failed run's messages, so a new run starts on them. */
export function retry(agent: Agent, failed: Awaited<ReturnType<typeof resume>>) {
  return agent.stream(failed.messageList.get.all.db());
}
