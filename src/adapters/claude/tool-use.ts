import { randomId } from '../../agent/read-request.js';
import { createIssue, refuse } from '../../model/issue.js';
import { compact, isBlank, isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { labelled, readVerdict, toApproval, type Offer, type Offering } from '../approval.js';
import { readPayload } from '../host-request.js';
import { BAD_EDIT, describeUnshowable } from '../refusal.js';
import { PLAN_TOOL, toSubject, type Subject } from './subjects.js';
import { ACCEPTED_EDITS, offerSuggestions } from './suggestions.js';

/** What is read of `canUseTool`'s third argument. `Update` is the SDK's `PermissionUpdate`. */
export interface ToolUseOptions<Update> {
  toolUseID: string;
  requestId?: string;
  agentID?: string;
  suggestions?: Update[];
  title?: string;
  displayName?: string;
  description?: string;
  decisionReason?: string;
  blockedPath?: string;
  mcpServer?: { name: string };
  defaultToNo?: boolean;
  suppressAlwaysAllowRule?: boolean;
  autoModeUnchecked?: boolean;
}

/** The three arguments of `canUseTool`, as `{ toolName, input, ...options }`. */
export interface ToolUse<Update = unknown> extends ToolUseOptions<Update> {
  toolName: string;
  input: Record<string, unknown>;
}

type ModeUpdate = { type: 'setMode'; mode: 'default' | 'acceptEdits'; destination: 'session' };

export type ToolUseResult<Update = never> =
  | {
      behavior: 'allow';
      updatedInput: Record<string, unknown>;
      updatedPermissions?: (Update | ModeUpdate)[];
    }
  | { behavior: 'deny'; message: string };

const UNCHECKED = "Auto mode's safety check did not run for this call.";
const NO_PLAN = 'There is no plan to show. Write the plan file first.';

/**
 * Makes the approval for a tool call: a command, a diff, a plan or a plain call. Never throws. Its
 * id is Claude's `requestId`, or else the `toolUseID` with a random ending, so keep the request
 * until its reply comes. Handle `AskUserQuestion` first, with `fromAskUserQuestion`.
 */
export function fromToolUse(use: ToolUse, options?: { id?: string }): ParseRequestResult {
  const read = readToolUse(use);
  if (!read.ok) return read;
  // Claude makes a `requestId` for each asking. A gateway's model may reuse a `toolUseID`, under
  // which a Responder would replay an old yes.
  const id = options?.id ?? use.requestId ?? `${use.toolUseID}:${randomId()}`;
  return toApproval(id, read.offering);
}

/**
 * What `canUseTool` returns, given the request from `fromToolUse` and the reply to it. It allows
 * only if `request` shows this very call. Always return a result: `null` leaves the tool blocked
 * for good.
 */
export function toToolUseResult<Update = never>(
  use: ToolUse<Update>,
  request: ClarificationRequest,
  reply: ClarificationReply,
): ToolUseResult<Update> {
  const read = readToolUse(use);
  if (!read.ok) return { behavior: 'deny', message: describeUnshowable(read.issues) };
  const verdict = readVerdict(read.offering, request, reply);
  if (!verdict.allowed) return { behavior: 'deny', message: verdict.refusal };

  const { edited, native: updatedPermissions } = verdict;
  const updatedInput = edited === undefined ? use.input : read.subject.withEdit?.(edited);
  if (!updatedInput) return { behavior: 'deny', message: BAD_EDIT };
  return compact({ behavior: 'allow', updatedInput, updatedPermissions });
}

function readToolUse<Update>(
  use: ToolUse<Update>,
): Result<{ subject: Subject; offering: Offering<(Update | ModeUpdate)[]> }> {
  const read = readPayload(use?.input);
  if (!read.ok) return read;
  const { toolName, agentID, blockedPath, mcpServer } = use;
  const { plan } = read.payload;
  if (toolName === PLAN_TOOL && (!isString(plan) || isBlank(plan))) {
    return refuse([createIssue(['plan'], 'missing', NO_PLAN)]);
  }

  const subject = toSubject(toolName, read.payload);
  const notes = new Set([subject.description, use.description, use.decisionReason]);
  const tool = use.displayName || toolName;
  const warnings = [subject.warning, use.autoModeUnchecked && UNCHECKED];
  const offering = {
    title: subject.title,
    asker: agentID ? `${tool}, in subagent ${agentID}` : tool,
    warning: warnings.filter(Boolean).join(' ') || undefined,
    description: [use.title, ...notes].filter(Boolean).join('\n') || undefined,
    details: [
      ...subject.details,
      ...labelled('Path', blockedPath),
      ...labelled('MCP server', mcpServer?.name),
    ],
    choices: toolName === PLAN_TOOL ? PLAN_CHOICES : choicesFor(use, subject),
    defaultToNo: use.defaultToNo,
  };
  return { ok: true, subject, offering };
}

function choicesFor<Update>(use: ToolUse<Update>, subject: Subject): Offer<Update[]>[] {
  const { suggestions, suppressAlwaysAllowRule, autoModeUnchecked } = use;
  const mayWiden = Array.isArray(suggestions) && !suppressAlwaysAllowRule && !autoModeUnchecked;
  return [
    { id: 'allow', effect: 'allow' },
    ...(mayWiden && suggestions.length ? [offerSuggestions(suggestions)] : []),
    ...(subject.withEdit ? [{ id: 'edit', effect: 'allow', edit: true } as const] : []),
  ];
}

function setMode(mode: ModeUpdate['mode']): ModeUpdate[] {
  return [{ type: 'setMode', mode, destination: 'session' }];
}

const PLAN_CHOICES: Offer<ModeUpdate[]>[] = [
  { id: 'allow', effect: 'allow', native: setMode('default') },
  {
    id: 'accept_edits',
    effect: 'allow',
    scope: 'session',
    covers: ACCEPTED_EDITS,
    native: setMode('acceptEdits'),
  },
  { id: 'edit', effect: 'allow', edit: true, native: setMode('default') },
];
