import type { CanUseTool } from '@anthropic-ai/claude-agent-sdk';
import type { Responder } from 'clarification-ui/agent';
import { fromToolUse, toToolUseResult } from 'clarification-ui/claude';

export function withDeadline(responder: Responder, milliseconds: number): CanUseTool {
  return async (toolName, input, options) => {
    const use = { toolName, input, ...options };
    const made = fromToolUse(use);
    if (!made.ok) return { behavior: 'deny', message: made.issues[0]!.message };
    const signal = AbortSignal.any([options.signal, AbortSignal.timeout(milliseconds)]);
    const reply = await responder.ask(made.request, { source: 'host', signal });
    return toToolUseResult(use, made.request, reply);
  };
}
