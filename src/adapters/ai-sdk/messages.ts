import { isBlank } from '../../model/json.js';
import { closingReply, repliedWith, type Addressee } from '../../model/reply.js';
import type { ClarificationReply } from '../../model/types.js';

export const TOOL_NAME = 'ask_user';

/** As much of the SDK's `UIMessage` as is read here, so that no SDK has to be imported. */
export interface ChatMessage {
  role: string;
  parts: readonly Part[];
}

export interface Part {
  type: string;
  text?: string;
  toolName?: string;
  toolCallId?: string;
  providerExecuted?: boolean;
}

export interface CallPart extends Part {
  toolCallId: string;
  state: string;
  input?: unknown;
  output?: unknown;
  /** The output is a report of progress, and the tool's result is still to come. */
  preliminary?: boolean;
  errorText?: string;
  toolMetadata?: unknown;
  approval?: { approved?: boolean; reason?: string };
}

export interface Call<Found extends CallPart = CallPart> {
  part: Found;
  /** Calls that the model made in one response have the same number. */
  step: number;
  /** No step or message follows, so the model still waits for this call. */
  isCurrent: boolean;
  nextMessage: ChatMessage | undefined;
}

export const isCallPart = (part: Part): part is CallPart =>
  part.type === `tool-${TOOL_NAME}` ||
  (part.type === 'dynamic-tool' && part.toolName === TOOL_NAME);

/** Every call of `ask_user`, oldest first. */
export const findCalls = (messages: readonly ChatMessage[]) => findParts(messages, isCallPart);

export function findParts<Found extends CallPart>(
  messages: readonly ChatMessage[],
  isWanted: (part: Part) => part is Found,
): Call<Found>[] {
  const calls: Omit<Call<Found>, 'isCurrent'>[] = [];
  let step = 0;
  for (const [index, { role, parts }] of messages.entries()) {
    step++;
    if (role !== 'assistant') continue;
    for (const part of parts) {
      if (part.type === 'step-start') step++;
      if (isWanted(part)) calls.push({ part, step, nextMessage: messages[index + 1] });
    }
  }
  return calls.map((call) => ({ ...call, isCurrent: call.step === step }));
}

/** Copies only the messages that have a part to replace. */
export function replaceParts<Message extends ChatMessage>(
  messages: readonly Message[],
  replacements: ReadonlyMap<Part, CallPart>,
): Message[] {
  return messages.map((message) =>
    message.parts.some((part) => replacements.has(part))
      ? { ...message, parts: message.parts.map((part) => replacements.get(part) ?? part) }
      : message,
  );
}

export const withReply = (part: CallPart, output: ClarificationReply): CallPart => ({
  ...part,
  state: 'output-available',
  output,
});

/** What became of a question that the chat went on without. Card and model are told the same. */
export function passedOver(
  { part, nextMessage }: Call,
  request: Addressee = { id: part.toolCallId },
): ClarificationReply {
  const parts = nextMessage?.role === 'user' ? nextMessage.parts : [];
  const text = parts.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('\n');
  return isBlank(text) ? closingReply(request, 'withdrawn') : repliedWith(request, text);
}
