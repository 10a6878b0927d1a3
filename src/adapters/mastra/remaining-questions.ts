import { parseRequest } from '../../parse/parse-request.js';
import { findCalls, type Message } from './messages.js';

/** What the calls before `toolCallId` have left of the limit. Messages outlast a restart. */
export function remainingQuestions(
  messages: readonly Message[],
  toolCallId: string,
  limit: number,
): number {
  const calls = findCalls(messages);
  const position = calls.findLastIndex((call) => call.toolCallId === toolCallId);
  // The host names the tool, by its key in the agent's `tools`.
  const ownName = calls[position]?.toolName;

  let remaining = limit;
  for (const { toolName, args } of calls.slice(0, position)) {
    const parsed = toolName === ownName ? parseRequest(args, { source: 'model' }) : undefined;
    const count = parsed?.ok ? parsed.request.questions.length : 0;
    if (count <= remaining) remaining -= count;
  }
  return remaining;
}
