import { isRecord } from '../../model/json.js';
import { parseRequest } from '../../parse/parse-request.js';

/** As much of Mastra's `MastraDBMessage` as is read here. */
export interface Message {
  role: string;
  createdAt: Date;
  content: { parts: readonly unknown[]; metadata?: Record<string, unknown> };
}

/** Every tool call, oldest first. One that has ended has a `result`. */
export const findCalls = (messages: readonly Message[]) =>
  messages
    .flatMap(({ content }) => content.parts)
    .map((part) => isRecord(part) && part.toolInvocation)
    .filter(isRecord);

/** The text of the person's latest message, if they wrote it after this question. */
export function findReplyText(
  messages: readonly Message[],
  question: { id: string; askedAt: string },
): string | undefined {
  const index = messages.findLastIndex(isFromPerson);
  const message = messages[index];
  // Neither test is enough alone: a call may be missing from the messages, and Mastra moves
  // their times forward to keep them in order.
  const isLater = message && new Date(message.createdAt) > new Date(question.askedAt);
  const isAskedSince = findCalls(messages.slice(index + 1)).some(
    ({ result }) => isRecord(result) && result.question_id === question.id,
  );
  if (!isLater || isAskedSince) return undefined;
  return message.content.parts
    .flatMap((part) => (isRecord(part) && part.type === 'text' ? part.text : []))
    .join('\n');
}

/** A message that is sent to a running agent arrives as a signal. */
function isFromPerson({ role, content }: Message): boolean {
  const signal = role === 'signal' && content.metadata?.signal;
  return isRecord(signal)
    ? signal.type === 'user' || signal.type === 'user-message'
    : role === 'user';
}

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
