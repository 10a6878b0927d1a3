import type { CanUseTool } from '@anthropic-ai/claude-agent-sdk';
import type { Responder } from 'clarification-ui/agent';
import { fromAskUserQuestion, toPermissionResult } from 'clarification-ui/claude';

export function withQuestions(responder: Responder, otherTools: CanUseTool): CanUseTool {
  return async (toolName, input, options) => {
    if (toolName !== 'AskUserQuestion') return otherTools(toolName, input, options);
    const parsed = fromAskUserQuestion(input, { id: options.toolUseID });
    if (!parsed.ok) return { behavior: 'deny', message: parsed.issues[0]!.message };
    const reply = await responder.ask(parsed.request, { source: 'host', signal: options.signal });
    return toPermissionResult(input, reply);
  };
}
