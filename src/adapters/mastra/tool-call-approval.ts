import { createIssue, refuse } from '../../model/issue.js';
import { compact, isRecord, isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { offerCall, readVerdict, toApproval, type Offering } from '../approval.js';
import { fieldsOf, readPayload, type Unchecked } from '../host-request.js';

type Call = { toolCallId?: string; toolName?: string; args?: unknown };

/** A `tool-call-approval` chunk, or `{ ...run, ...toolCall }` from `listSuspendedRuns`. */
export type ToolCallApproval = { runId: string; metadata?: unknown } & (
  { payload: Call & { updatedAt?: number } } | (Call & { suspendedAt?: Date | string })
);

/** For `approveToolCall` if `approved`, and otherwise for `declineToolCall`. */
export interface ToolCallDecision {
  approved: boolean;
  runId: string;
  toolCallId: string;
  /** The model's whole tool result. */
  reason?: string;
}

const NO_TIME = "Pass the run's suspendedAt with the call, or an id that stands for this asking.";

const NO_DISPLAY =
  "The tool's display transform gave nothing to show, and its input may be secret. Check its `approval` function.";

const TRANSFORMED = 'This is how the app displays the call. Its real input may hold more.';

const callOf = (asking: ToolCallApproval) => ('payload' in asking ? asking.payload : asking);

/**
 * Makes the approval for a tool with `requireApproval`. Never throws. Its id holds the time of the
 * suspension, so a repeated call never gets an old yes. A listed call has another time than its
 * chunk: withdraw the chunk's request if that is still open, or pass its `id`. A call whose display
 * transform throws or gives nothing is refused, and in Mastra 1.76 so is one whose transform has
 * neither an `approval` nor an `input` function.
 */
export function fromToolCallApproval(
  asking: ToolCallApproval,
  options?: { id?: string },
): ParseRequestResult {
  const read = readApproval(asking);
  if (!read.ok) return read;
  const id = options?.id ?? askingId(asking);
  return id ? toApproval(id, read.offering) : refuse([createIssue(['id'], 'missing', NO_TIME)]);
}

/** A provider may repeat a call under its old id, and one yes must not run it twice. */
function askingId(asking: ToolCallApproval): string | undefined {
  const moment = 'payload' in asking ? asking.payload.updatedAt : asking.suspendedAt;
  const time = new Date(moment ?? NaN).getTime();
  return Number.isNaN(time) ? undefined : `${asking.runId}:${callOf(asking).toolCallId}:${time}`;
}

/** How to resume the run, given the request from `fromToolCallApproval` and the reply to it. */
export function toToolCallDecision(
  asking: ToolCallApproval,
  request: ClarificationRequest,
  reply: ClarificationReply,
): ToolCallDecision {
  const read = readApproval(asking);
  const verdict = readVerdict(read.ok ? read.offering : undefined, request, reply);
  return compact({
    approved: verdict.allowed,
    runId: asking.runId,
    toolCallId: callOf(asking).toolCallId ?? '',
    reason: verdict.allowed ? undefined : verdict.refusal,
  });
}

function readApproval(asking: unknown): Result<{ offering: Offering }> {
  const read = readPayload(asking);
  if (!read.ok) return read;
  const { runId, payload, metadata } = read.payload;
  const { toolCallId, toolName, args } = isRecord(payload) ? payload : read.payload;
  if (isString(runId) && isString(toolCallId) && isString(toolName) && args !== undefined) {
    const display = findDisplay(metadata);
    if (!display) return { ok: true, offering: offerCall(toolName, args) };
    if (!isUsable(display)) return refuse([createIssue(['metadata'], 'missing', NO_DISPLAY)]);
    const offering = { ...offerCall(toolName, display.transformed), description: TRANSFORMED };
    return { ok: true, offering };
  }
  const message = 'Pass a tool-call-approval chunk, or runId, toolCallId, toolName and args.';
  return refuse([createIssue([], 'missing', message)]);
}

/** Mastra leaves the raw input in the chunk, and puts what a display transform made of it beside. */
function findDisplay(metadata: unknown): Unchecked | undefined {
  const { toolPayloadTransform } = fieldsOf(fieldsOf(metadata).mastra);
  const phases = fieldsOf(fieldsOf(toolPayloadTransform).display);
  const [approval, input] = [phases.approval, phases['input-available']].map((phase) =>
    isRecord(phase) ? phase : undefined,
  );
  // A policy for all phases may pass this one over. One that threw meant to show something else.
  return approval && (approval.failed || isUsable(approval)) ? approval : (input ?? approval);
}

/** Where a transform throws or returns nothing, Mastra puts a notice in its place. */
function isUsable({ transformed, failed }: Unchecked): boolean {
  const { message } = fieldsOf(transformed);
  const isNotice = isString(message) && /^Tool \S+ payload unavailable$/.test(message);
  return transformed != null && !failed && !isNotice;
}
