import { Agent } from '@mastra/core/agent';
import type { MastraModelConfig } from '@mastra/core/llm';
import type { Responder } from 'clarification-ui/agent';
import { formatRequest } from 'clarification-ui/core';
import { createClarificationTools } from 'clarification-ui/mastra';

export function createTextAssistant(
  model: MastraModelConfig,
  responder: Responder,
  post: (markdown: string) => void,
) {
  responder.subscribe((event) => {
    if (event.type === 'clarification') post(formatRequest(event.request));
  });
  return new Agent({
    id: 'assistant',
    name: 'Assistant',
    instructions: 'Ask when a request is ambiguous.',
    model,
    tools: createClarificationTools(responder),
  });
}
