import type { ToolCallMessagePart } from '@assistant-ui/react';
import { formatReply, parseRequest, validateReply } from 'clarification-ui/core';

/** The tool result to give the model, for a call whose result came from the browser. */
export async function resultText({ toolCallId, args, result }: ToolCallMessagePart) {
  const parsed = parseRequest(args, { id: toolCallId, source: 'model' });
  if (!parsed.ok) return parsed.issues.map(({ message }) => message).join('\n');
  const checked = await validateReply(parsed.request, result);
  return checked.ok ? formatReply(parsed.request, checked.reply) : 'No answer, and no consent.';
}
