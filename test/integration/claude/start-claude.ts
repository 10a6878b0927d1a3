import { query, type Options, type SDKUserMessage } from '@anthropic-ai/claude-agent-sdk';
import type { Responder } from 'clarification-ui/agent';
import { createCanUseTool } from 'clarification-ui/claude';

export function startClaude(
  prompt: string | AsyncIterable<SDKUserMessage>,
  responder: Responder,
  options: Options,
) {
  return query({ prompt, options: { ...options, canUseTool: createCanUseTool(responder) } });
}
