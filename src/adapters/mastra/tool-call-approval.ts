import { createIssue, refuse } from '../../format/issue.js';
import { compact, isRecord, isString } from '../../format/json.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../../format/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { offerCall, readVerdict, toApproval, type Offering } from '../approval.js';
import { readPayload } from '../host-request.js';

type Call = { toolCallId?: string; toolName?: string; args?: unknown };

/** A `tool-call-approval` chunk, or a call from `listSuspendedRuns` with its run's id. */
export type ToolCallApproval = { runId: string } & ({ payload: Call } | Call);

/** For `approveToolCall` if `approved`, and otherwise for `declineToolCall`. */
export interface ToolCallDecision {
  approved: boolean;
  runId: string;
  toolCallId: string;
  /** The model's whole tool result. */
  reason?: string;
}

const callOf = (asking: ToolCallApproval) => ('payload' in asking ? asking.payload : asking);

/** Makes the approval for a tool with `requireApproval`. Never throws. */
export function fromToolCallApproval(
  asking: ToolCallApproval,
  options?: { id?: string },
): ParseRequestResult {
  const read = readApproval(asking);
  return read.ok ? toApproval(options?.id ?? read.id, read.offering) : read;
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

function readApproval(asking: unknown): Result<{ id: string; offering: Offering }> {
  const read = readPayload(asking);
  if (!read.ok) return read;
  const { runId, payload } = read.payload;
  const { toolCallId, toolName, args } = isRecord(payload) ? payload : read.payload;
  if (isString(runId) && isString(toolCallId) && isString(toolName) && args !== undefined) {
    return { ok: true, id: `${runId}:${toolCallId}`, offering: offerCall(toolName, args) };
  }
  const message = 'Pass a tool-call-approval chunk, or runId, toolCallId, toolName and args.';
  return refuse([createIssue([], 'missing', message)]);
}
