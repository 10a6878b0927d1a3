// Some providers number their calls anew in each response, so that `call_0` comes again. The SDK's
// `addToolOutput` then writes a result to the first message with that id, on every part that has it.
import { isCallPart, type Call, type CallPart, type ChatMessage, type Part } from './messages.js';

/** A replacement, with an id of its own, for each unanswered call whose id came before. */
export function renameReusedIds(messages: readonly ChatMessage[]): Map<Part, CallPart> {
  const parts = messages.flatMap((message) => message.parts);
  const taken = new Set(parts.map(({ toolCallId }) => toolCallId));
  const seen = new Set<string | undefined>();
  const renamed = new Map<Part, CallPart>();

  for (const part of parts) {
    if (isCallPart(part) && part.state !== 'output-available' && seen.has(part.toolCallId)) {
      let count = 2;
      while (taken.has(`${part.toolCallId}_${count}`)) count++;
      const toolCallId = `${part.toolCallId}_${count}`;
      taken.add(toolCallId);
      renamed.set(part, { ...part, toolCallId });
    }
    seen.add(part.toolCallId);
  }
  return renamed;
}

/** The ids that several questions share. An answer under one may have been given to any of them. */
export function findSharedIds(calls: readonly Call[]): Set<string> {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { part } of calls) {
    if (part.state !== 'input-available' && part.state !== 'output-available') continue;
    (seen.has(part.toolCallId) ? shared : seen).add(part.toolCallId);
  }
  return shared;
}
