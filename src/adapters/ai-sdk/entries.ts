import { isSame } from '../../format/json.js';
import { parseRequest } from '../../parse/parse-request.js';
import { replySchema } from '../../parse/reply-schema.js';
import { closingReply } from '../../format/reply.js';
import { parseWith } from '../../format/schema.js';
import type { ClarificationReply, ClarificationRequest } from '../../format/types.js';
import { findCalls, passedOver, type Call, type ChatMessage } from './messages.js';
import { findSharedIds } from './reused-ids.js';

export interface AskUserEntry {
  /** The tool call's id, which is also the request's. */
  id: string;
  /** The call's arguments, as far as they have arrived. */
  input: unknown;
  /** Absent while `streaming`, and when the arguments are no valid request. */
  request: ClarificationRequest | undefined;
  reply?: ClarificationReply;
  streaming: boolean;
}

interface Progress {
  isStreaming: boolean;
  /** The chat doesn't know a call by its new id yet, so it can take no answer. */
  isRenaming: boolean;
}

/**
 * Makes a function from messages to entries. The SDK copies a message for each token that it
 * gains, so an entry, and the list, stay the same object for as long as their content does.
 */
export function createEntryReader() {
  let previous: AskUserEntry[] = [];

  return (messages: readonly ChatMessage[], { isStreaming, isRenaming }: Progress) => {
    const calls = findCalls(messages);
    const sharedIds = findSharedIds(calls);
    const entries = calls
      .filter((call) => isShown(call, isStreaming))
      .map((call, index) => {
        const { toolCallId: id, state, input } = call.part;
        const reply = sharedIds.has(id) ? closingReply(id, 'withdrawn') : readReply(call);
        const streaming = state === 'input-streaming' || (isRenaming && !reply);
        return toEntry({ id, input, reply, streaming }, previous[index]);
      });
    const isUnchanged =
      entries.length === previous.length &&
      entries.every((entry, index) => entry === previous[index]);
    if (!isUnchanged) previous = entries;
    return previous;
  };
}

/** A refused call is between the server and the model, and one that was cut off never ends. */
function isShown({ part: { state }, isCurrent }: Call, isStreaming: boolean): boolean {
  if (state === 'input-streaming') return isCurrent && isStreaming;
  return state === 'input-available' || state === 'output-available';
}

function toEntry(
  { id, input, reply, streaming }: Omit<AskUserEntry, 'request'>,
  earlier: AskUserEntry | undefined,
): AskUserEntry {
  const isSameCall =
    earlier?.id === id &&
    earlier.streaming === streaming &&
    (earlier.input === input || isSame(earlier.input, input));
  if (isSameCall) return isSame(earlier.reply, reply) ? earlier : { ...earlier, reply };

  const parsed = streaming ? undefined : parseRequest(input, { id, source: 'model' });
  return { id, input, request: parsed?.ok ? parsed.request : undefined, reply, streaming };
}

function readReply(call: Call): ClarificationReply | undefined {
  const { toolCallId, state, output } = call.part;
  if (state !== 'output-available') return call.isCurrent ? undefined : passedOver(call);

  const parsed = parseWith(replySchema, output);
  const isReadable = parsed.ok && parsed.output.requestId === toolCallId;
  return isReadable ? parsed.output : closingReply(toolCallId, 'withdrawn');
}
