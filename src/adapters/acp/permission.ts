import { createIssue, refuse } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import {
  completeFrom,
  detailsOf,
  labelled,
  readVerdict,
  showUnknownOptions,
  TITLES,
  toApproval,
  type Offering,
} from '../approval.js';
import { fieldsOf, listIn, readPayload, type Unchecked } from '../host-request.js';
import { readOptions } from './options.js';
import { nameOf, saysWhatRuns, showToolCall } from './tool-call.js';
import { isVersion1, mergeUpdates, toolCallOf } from './updates.js';

export type PermissionResponse = {
  outcome: { outcome: 'selected'; optionId: string } | { outcome: 'cancelled' };
};

interface PermissionOptions {
  /** Stands for this one asking. The request has no such id: one call may be asked about twice. */
  id: string;
  /** The call as the `session/update` notifications have it so far. */
  toolCall?: object;
}

const NO_SUBJECT =
  "The request doesn't say what would run. Pass the call from session/update as `toolCall`.";

/** Reads the `params` of `session/request_permission`, in version 1 or 2. Never throws. */
export function fromPermissionRequest(
  params: unknown,
  options: PermissionOptions,
): ParseRequestResult {
  const read = readPayload(params);
  if (!read.ok) return read;
  const earlier = readPayload(options?.toolCall ?? {});
  if (!earlier.ok) return earlier;

  const { payload } = read;
  if (!listIn(payload.options).length) {
    return refuse([createIssue(['options'], 'missing', 'It must list at least one option.')]);
  }
  const own = toolCallOf(payload);
  if (own && (earlier.payload.toolCallId ?? own.toolCallId) !== own.toolCallId) {
    return refuse([createIssue(['toolCall'], 'invalid_value', 'This is another tool call.')]);
  }
  const call = own && mergeUpdates(payload, [earlier.payload, own]);
  const showsNothing = call ? !saysWhatRuns(call) : !isString(payload.title);
  if (showsNothing) return refuse([createIssue(['toolCall'], 'missing', NO_SUBJECT)]);
  return toApproval(options?.id, toOffering(payload, call));
}

/**
 * The response, given the request from `fromPermissionRequest` and the reply to it. It picks only
 * an option that `params` lists. Keep each request with its `params`: where they hold only an id, a
 * mix-up can't be noticed.
 */
export function toPermissionResponse(
  params: unknown,
  request: ClarificationRequest,
  reply: ClarificationReply,
): PermissionResponse {
  const read = readPayload(params);
  const verdict = readVerdict(read.ok ? asAsked(read.payload, request) : undefined, request, reply);
  if (verdict.choice) return select(verdict.native);
  return !verdict.allowed && verdict.cancelled ? cancelPermission() : denyPermission(params);
}

/** The no that lets the turn go on, and is never remembered. */
export const denyPermission = (params: unknown) =>
  select(readOptions(isRecord(params) && params.options).denial.native);

export const cancelPermission = () => select(undefined);

const select = (optionId: string | undefined): PermissionResponse => ({
  outcome: optionId === undefined ? { outcome: 'cancelled' } : { outcome: 'selected', optionId },
});

/** An earlier update's name and kind decided how the input was shown. The request tells both. */
function asAsked(params: Unchecked, request: ClarificationRequest) {
  const shown = detailsOf(request) ?? [];
  const kind = shown.some(({ type }) => type === 'command') ? 'execute' : undefined;
  const own = toolCallOf(params);
  const call = own && { ...mergeUpdates(params, [{ kind }, own]), name: own.name ?? request.asker };
  return completeFrom(request, toOffering(params, call));
}

function toOffering(params: Unchecked, call: Unchecked | undefined): Offering<string> {
  const { title, description } = isVersion1(params) ? ({} as Unchecked) : params;
  const { choices, unknown } = readOptions(params.options);
  return {
    title: isString(title) ? title : TITLES.call,
    asker: call && nameOf(call),
    description: isString(description) ? description : undefined,
    details: [...showSubject(params, call), ...showUnknownOptions(unknown)],
    choices,
  };
}

function showSubject({ subject }: Unchecked, call: Unchecked | undefined): ApprovalDetail[] {
  if (call) return showToolCall(call);
  if (subject == null) return [];
  const { type, command, cwd } = fieldsOf(subject);
  return type === 'command' && isString(command) && isString(cwd)
    ? [{ type: 'command', command, cwd }]
    : labelled('Subject', JSON.stringify(subject, null, 2));
}
