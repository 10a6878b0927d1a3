import { listIssues } from '../../agent/error.js';
import { createIssue, refuse } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Issue, Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import {
  completeFrom,
  readVerdict,
  requireObjectEdit,
  toApproval,
  type Offering,
} from '../approval.js';
import { parseToShow } from '../exact-json.js';
import { fieldsOf, listIn, readPayload, type Unchecked } from '../host-request.js';
import { offerCommand, offerFileChange, offerPermissions, type Grant } from './approvals.js';
import { fromQuestions, leaveUnanswered, toAnswers, type Answers } from './questions.js';
import {
  isToolApproval,
  offerToolCall,
  refuseToolCall,
  toToolApprovalResult,
  type ToolApprovalResult,
} from './tool-approval.js';

const COMMAND = 'item/commandExecution/requestApproval';
const FILE_CHANGE = 'item/fileChange/requestApproval';
const PERMISSIONS = 'item/permissions/requestApproval';
const QUESTIONS = 'item/tool/requestUserInput';
const ELICITATION = 'mcpServer/elicitation/request';
const METHODS: unknown[] = [COMMAND, FILE_CHANGE, PERMISSIONS, QUESTIONS];

/** A message may be given as its line of text, which alone has every digit of a long number. */
export const readMessage = (message: unknown) =>
  isString(message) ? parseToShow(message) : message;

export const isShowable = ({ method, params }: Unchecked) =>
  METHODS.includes(method) || (method === ELICITATION && isToolApproval(fieldsOf(params)));

export type CodexResult = { decision: Json } | Grant | Answers | ToolApprovalResult;

interface RequestOptions {
  /** By default, made of the ids of the thread, the turn, the item and the message. */
  id?: string;
  /** For a file change: the `item` of the `item/started` before it, which has the diff. */
  item?: unknown;
}

const NO_ITEM = "A file change's request has no diff. Pass its item from item/started as `item`.";

/** Reads a JSON-RPC request of Codex's app-server: an approval, or questions. Never throws. */
export function fromCodexRequest(message: unknown, options?: RequestOptions): ParseRequestResult {
  const read = readPayload(readMessage(message));
  if (!read.ok) return read;
  const { method } = read.payload;
  const params = fieldsOf(read.payload.params);
  const missing = (key: string, text: string) => refuse([createIssue([key], 'missing', text)]);

  // The message's id restarts at 0 with each server, and one item can have several approvals.
  const place =
    method === ELICITATION ? [params.turnId ?? '', 'mcp'] : [params.turnId, params.itemId];
  const parts = [params.threadId, ...place, read.payload.id];
  if (!isShowable(read.payload)) {
    const text = `${JSON.stringify(method)} is no approval or question that can be shown.`;
    return refuse([createIssue(['method'], 'invalid_value', text)]);
  }
  if (
    options?.id === undefined &&
    !parts.every((part) => isString(part) || typeof part === 'number')
  ) {
    return missing('id', 'Pass the whole JSON-RPC message, or an `id` of your own.');
  }
  const id = options?.id ?? parts.join(':');

  if (method === QUESTIONS) return fromQuestions(params, id);
  if (method === ELICITATION) return toApproval(id, offerToolCall(params));
  if (method === FILE_CHANGE) {
    const item = readPayload(options?.item ?? {});
    if (!item.ok) return item;
    const isItsItem = isString(params.itemId) && item.payload.id === params.itemId;
    const changes = isItsItem ? listIn(item.payload.changes) : [];
    return changes.length
      ? toApproval(id, offerFileChange(params, changes))
      : missing('item', NO_ITEM);
  }
  const offering = method === COMMAND ? offerCommand(params) : offerPermissions(params);
  if (offering) return toApproval(id, offering);
  return missing(method === COMMAND ? 'command' : 'permissions', 'This field is required.');
}

/**
 * The JSON-RPC `result`, given the request from `fromCodexRequest` and a checked reply to it. Keep
 * each request with its message, which names a file change only by id. Close the card on
 * `serverRequest/resolved`, which can come after `turn/completed`.
 */
export function toCodexResult(
  message: unknown,
  request: ClarificationRequest,
  reply: ClarificationReply,
): CodexResult {
  const given = readMessage(message);
  const read = readPayload(given);
  if (!read.ok) return refuseCodexRequest(given, read.issues);
  const params = fieldsOf(read.payload.params);

  switch (read.payload.method) {
    case QUESTIONS:
      return toAnswers(params, request, reply);
    case ELICITATION:
      return toToolApprovalResult(params, request, reply);
    case PERMISSIONS:
      return toGrant(params, request, reply);
    case COMMAND:
      return toDecision(offerCommand(params), request, reply);
    case FILE_CHANGE:
      return toDecision(completeFrom(request, offerFileChange(params, [])), request, reply);
    default:
      return { decision: 'decline' };
  }
}

/** The no for a request that can't be shown. It lets the turn go on. */
export function refuseCodexRequest(message: unknown, issues: Issue[]): CodexResult {
  const { method, params } = fieldsOf(message);
  if (method === PERMISSIONS) return noGrant();
  if (method === ELICITATION) return refuseToolCall('decline');
  if (method !== QUESTIONS) return { decision: 'decline' };
  const why = `The questions could not be shown to the user:\n${listIssues(issues)}`;
  return leaveUnanswered(fieldsOf(params), why);
}

function toDecision(
  offering: Offering<Json> | undefined,
  request: ClarificationRequest,
  reply: ClarificationReply,
) {
  const verdict = readVerdict(offering, request, reply);
  return {
    decision: verdict.native ?? (!verdict.allowed && verdict.cancelled ? 'cancel' : 'decline'),
  };
}

const noGrant = (): Grant => ({ permissions: {}, scope: 'turn' });

function toGrant(params: Unchecked, request: ClarificationRequest, reply: ClarificationReply) {
  const verdict = requireObjectEdit(readVerdict(offerPermissions(params), request, reply));
  if (!verdict.allowed) return noGrant();
  const { permissions, scope } = verdict.native!;
  return {
    permissions: (verdict.edited as Grant['permissions'] | undefined) ?? permissions,
    scope,
  };
}
