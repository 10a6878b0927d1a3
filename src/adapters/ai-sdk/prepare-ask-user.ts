import { ClarificationError } from '../../agent/error.js';
import { MAX_INVALID_CALLS } from '../../agent/model-texts.js';
import { readLimit } from '../../agent/opening.js';
import { defineTool, type InputSchema } from '../../agent/tool/definition.js';
import type { ToolSchemaOptions } from '../../agent/tool/json-schema.js';
import { createIssue } from '../../model/issue.js';
import { isRecord } from '../../model/json.js';
import { loadPatterns } from '../../model/kinds/text/index.js';
import { formatReply } from '../../text/format-reply.js';
import { denyPassedOver, isApprovalPart } from './approvals.js';
import { prepareEdits, type EditableTool } from './editable-tools.js';
import { createGate, type Gate } from './gate.js';
import {
  findCalls,
  findParts,
  passedOver,
  replaceParts,
  type Call,
  type ChatMessage,
} from './messages.js';
import { findSharedIds } from './reused-ids.js';
import { checkAnswer, replayCall, type StoredAnswer } from './stored-calls.js';
import { closeAbandoned } from './unfinished-calls.js';

export type AskUserTools = {
  ask_user: {
    description: string;
    inputSchema: InputSchema;
    strict?: boolean;
    toModelOutput: (call: StoredAnswer) => Promise<{ type: 'text' | 'error-text'; value: string }>;
  };
};

/** A model gets two more responses after the one for which it was told to stop. */
const MAX_REFUSED_STEPS = MAX_INVALID_CALLS + 2;

/**
 * Readies one request's messages and the `ask_user` tool. Stored answers are validated, calls left
 * open are closed, and the tool refuses a call that is malformed or past the limit. `useChat` sends
 * each refusal back by itself, so after five refused responses in a row this rejects with
 * `limit_reached`. The person's next message goes through.
 */
export async function prepareAskUser<
  Message extends ChatMessage,
  Editable extends Record<string, EditableTool> = {},
>(
  messages: readonly Message[],
  options: ToolSchemaOptions & {
    /** How many questions the model may ask in the conversation. @default 10 */
    limit?: number;
    /** Tools whose calls a person may edit before allowing. They come back in `tools`. */
    editable?: Editable;
  } = {},
): Promise<{ messages: Message[]; tools: AskUserTools & Editable }> {
  const limit = readLimit(options.limit);
  if (!Array.isArray(messages) || !messages.every(hasParts)) {
    throw new ClarificationError('invalid_request', 'messages must be a list of UI messages.');
  }

  const calls = findCalls(messages);
  // The browser sends each refusal back by itself, so only an error ends that loop.
  if (countRefusedSteps(calls) >= MAX_REFUSED_STEPS) {
    throw new ClarificationError('limit_reached', 'The model keeps making calls that are refused.');
  }

  // Loaded now, so that the gate judges calls in the order in which they come.
  const gate = createGate(limit, await loadPatterns());
  const { tools, replacements } = await prepareEdits(
    messages,
    options.editable ?? ({} as Editable),
  );
  const sharedIds = findSharedIds(calls);
  for (const call of calls) replacements.set(call.part, await replayCall(call, gate, sharedIds));
  for (const call of findParts(messages, isApprovalPart)) {
    if (call.part.state !== 'approval-requested' || call.nextMessage?.role !== 'user') continue;
    replacements.set(call.part, denyPassedOver(call.part, passedOver(call)));
  }

  const { description, inputSchema, strict } = defineTool(options);
  const tool = {
    description,
    ...(strict && { strict }),
    inputSchema: createGatedSchema(inputSchema, gate, new Set(calls.map(({ part }) => part.input))),
    toModelOutput,
  };
  const prepared = closeAbandoned(replaceParts(messages, replacements));
  return { messages: prepared, tools: { ...tools, ask_user: tool } };
}

const hasParts = (message: unknown) =>
  isRecord(message) && Array.isArray(message.parts) && message.parts.every(isRecord);

/** How many of the model's latest responses, with no message since, had every call refused. */
function countRefusedSteps(calls: Call[]): number {
  const turn = calls.filter(({ nextMessage }) => !nextMessage);
  const lastShown = turn.findLast(({ part }) => part.state !== 'output-error')?.step ?? 0;
  return new Set(turn.map(({ step }) => step).filter((step) => step > lastShown)).size;
}

/** The tool has no `execute`, which leaves its schema as the one place to refuse a call. */
function createGatedSchema(
  schema: InputSchema,
  gate: Gate,
  storedInputs: Set<unknown>,
): InputSchema {
  const standard = schema['~standard'];
  const validate: typeof standard.validate = (input) => {
    // `validateUIMessages` checks stored calls again, and those are counted already.
    if (isRecord(input) && storedInputs.has(input)) return standard.validate(input);

    const verdict = gate.judge(input);
    if (!verdict.ok) return { issues: [createIssue([], 'refused', verdict.refusal)] };
    gate.count(verdict.value.questions.length);
    return { value: verdict.value };
  };
  return { '~standard': { ...standard, validate } };
}

/** Checks for itself, in case it is given other messages than the prepared ones. */
const toModelOutput: AskUserTools['ask_user']['toModelOutput'] = async (call) => {
  const checked = await checkAnswer(call);
  return checked.ok
    ? { type: 'text', value: formatReply(checked.request, checked.reply) }
    : { type: 'error-text', value: checked.refusal };
};
