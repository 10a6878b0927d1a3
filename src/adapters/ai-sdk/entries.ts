import { isSame } from '../../model/json.js';
import { closingReply, type Addressee } from '../../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import { parseRequest, type ParseRequestResult } from '../../parse/parse-request.js';
import { replySchema } from '../../parse/reply-schema.js';
import { parseWith } from '../../parse/schema.js';
import {
  isApprovalPart,
  readApprovalReply,
  toApprovalRequest,
  type ApprovalPart,
} from './approvals.js';
import {
  findCalls,
  findParts,
  isCallPart,
  passedOver,
  type Call,
  type CallPart,
  type ChatMessage,
  type Part,
} from './messages.js';
import { findSharedIds } from './reused-ids.js';

export interface AskUserEntry {
  /** The request's id: a question's tool call id, or an approval's own. */
  id: string;
  /** The call's arguments, as far as they have arrived. */
  input: unknown;
  /** Absent while `streaming`, and when the arguments are no valid request. */
  request: ClarificationRequest | undefined;
  reply?: ClarificationReply;
  streaming: boolean;
  /** The person is asked to allow another tool's call. */
  isApproval?: true;
}

interface Reading {
  approvals: boolean;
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

  return (messages: readonly ChatMessage[], { isStreaming, isRenaming, approvals }: Reading) => {
    const sharedIds = findSharedIds(findCalls(messages));
    const isWanted = (part: Part): part is CallPart =>
      isCallPart(part) || (approvals && isApprovalPart(part));

    const entries = findParts(messages, isWanted)
      .filter((call) => isApprovalPart(call.part) || isShown(call, isStreaming))
      .map((call, index) => {
        const { part } = call;
        if (isApprovalPart(part)) return toApprovalEntry({ ...call, part }, previous[index]);
        const { toolCallId: id, state, input } = part;
        const reply = sharedIds.has(id) ? closingReply({ id }, 'withdrawn') : readReply(call);
        const streaming = state === 'input-streaming' || (isRenaming && !reply);
        const parse = () => parseRequest(input, { id, source: 'model' });
        return toEntry({ id, input, streaming }, parse, () => reply, previous[index]);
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

function toApprovalEntry(call: Call<ApprovalPart>, earlier: AskUserEntry | undefined) {
  const { input, approval } = call.part;
  const fields = { id: approval.id, input, streaming: false, isApproval: true } as const;
  const parse = () => toApprovalRequest(call.part);
  // An approval that is asked again keeps its id and input, and gains a warning.
  const isReopened = !!earlier?.reply && !readApprovalReply(call, fields);
  const replyTo = (request: Addressee) => readApprovalReply(call, request);
  return toEntry(fields, parse, replyTo, isReopened ? undefined : earlier);
}

function toEntry(
  fields: Omit<AskUserEntry, 'request' | 'reply'>,
  parse: () => ParseRequestResult,
  replyTo: (request: Addressee) => ClarificationReply | undefined,
  earlier: AskUserEntry | undefined,
): AskUserEntry {
  const { id, input, streaming } = fields;
  const isSameCall =
    earlier?.id === id &&
    earlier.streaming === streaming &&
    (earlier.input === input || isSame(earlier.input, input));
  if (isSameCall) {
    const reply = replyTo(earlier.request ?? { id });
    return isSame(earlier.reply, reply) ? earlier : { ...earlier, reply };
  }

  const parsed = streaming ? undefined : parse();
  const request = parsed?.ok ? parsed.request : undefined;
  return { ...fields, request, reply: replyTo(request ?? { id }) };
}

function readReply(call: Call): ClarificationReply | undefined {
  const { toolCallId, state, output } = call.part;
  if (state !== 'output-available') return call.isCurrent ? undefined : passedOver(call);

  const parsed = parseWith(replySchema, output);
  const isReadable = parsed.ok && parsed.output.requestId === toolCallId;
  return isReadable ? parsed.output : closingReply({ id: toolCallId }, 'withdrawn');
}
