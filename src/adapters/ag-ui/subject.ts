// What an interrupt is about: its tool call, and whatever else its server says in `metadata`.
import { isRecord, isSameJson, isShallow, isString } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import type { Json } from '../../model/types.js';
import { fieldsOf, listIn, type Unchecked } from '../host-request.js';
import { parseExactly } from '../exact-json.js';

export const isAboutCall = ({ reason, toolCallId }: Unchecked) =>
  reason === 'tool_call' || toolCallId != null;

const TANSTACK_BINDING = 'tanstack:interruptBinding';

/** The call that a bridge has put in the interrupt. In the messages, its id may be an older call's. */
export function findOwnCall(interrupt: Unchecked): ApprovalDetail | undefined {
  const metadata = fieldsOf(interrupt.metadata);
  const { toolName: name, args } =
    TANSTACK_BINDING in metadata
      ? { toolName: metadata.toolName, args: metadata.input }
      : fieldsOf(metadata.mastra);
  return isString(name) && args !== undefined
    ? { type: 'call', name, input: args as Json }
    : undefined;
}

/** The call with the interrupt's `toolCallId` in the latest message that has one, unless it has two. */
export function findCall({ toolCallId }: Unchecked, messages: unknown): ApprovalDetail | undefined {
  const [call, ...rivals] =
    listIn(messages)
      .map((message) => listIn(fieldsOf(message).toolCalls).map(fieldsOf))
      .map((calls) => calls.filter(({ id }) => isString(id) && id === toolCallId))
      .findLast((calls) => calls.length) ?? [];
  if (rivals.some((rival) => !isSameJson(rival.function, call!.function))) return undefined;
  const { name, arguments: text } = fieldsOf(call?.function);
  if (!isString(name) || !isString(text)) return undefined;

  const input = text ? parseExactly(text) : {};
  // Broken JSON, or a number too long to parse exactly, is shown as the model wrote it.
  return input === undefined || !isShallow(input)
    ? { type: 'text', label: name, text }
    : { type: 'call', name, input };
}

const without = (fields: unknown, keys: string[]) =>
  Object.fromEntries(Object.entries(fieldsOf(fields)).filter(([key]) => !keys.includes(key)));

const MASTRA_OWN = ['type', 'toolName', 'args', 'resumeSchema', 'runId', 'suspendPayload'];
const LANGGRAPH_OWN = ['raw', 'ns', 'resumable', 'when', 'checkpointId', 'nodeId'];
const TANSTACK_OWN = [TANSTACK_BINDING, 'kind', 'toolName', 'input', 'inputSchema'];

/** All of `metadata`, apart from the known bridges' bookkeeping and what the card shows anyway. */
export function readMetadata(interrupt: Unchecked): Unchecked {
  const metadata = fieldsOf(interrupt.metadata);
  if (TANSTACK_BINDING in metadata) return without(metadata, TANSTACK_OWN);

  // These bridges put only their own key there. With any other beside it, all is shown.
  const { mastra, langgraph } = metadata;
  if (Object.keys(metadata).length > 1) return metadata;
  if (isRecord(mastra) && findOwnCall(interrupt)) {
    return { ...without(mastra, MASTRA_OWN), ...readPause(mastra.suspendPayload, interrupt) };
  }
  if (isRecord(langgraph)) {
    return { ...without(langgraph, LANGGRAPH_OWN), ...readPause(langgraph.raw, interrupt) };
  }
  return metadata;
}

/** The value that the agent's code paused with, less what a bridge has copied to the interrupt. */
function readPause(value: unknown, interrupt: Unchecked): Unchecked {
  if (!isRecord(value)) return value == null || value === interrupt.message ? {} : { value };
  const camelCase = (key: string) =>
    key.replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  const isCopied = (key: string) => isSameJson(value[key], interrupt[camelCase(key)]);
  return without(value, Object.keys(value).filter(isCopied));
}
