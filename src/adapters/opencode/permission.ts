import { createIssue, refuse } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { readVerdict, toApproval, type Offer, type Offering } from '../approval.js';
import { toSubject } from './permission-details.js';
import { readEvent, type OpenCodePermissionReply } from './protocol.js';

interface PermissionOptions {
  /** The input of the tool call that asks. The second generation's events have no diff without it. */
  input?: unknown;
}

type Word = OpenCodePermissionReply['reply'];

const NO_SUBJECT = "The event doesn't say what would run. Pass the tool call's input as `input`.";
const DENIES_OTHERS = "Also denies this session's other open requests.";

/** Reads a `permission.asked` or `permission.v2.asked` event, or a listed request. Never throws. */
export function fromOpenCodePermission(
  event: unknown,
  options: PermissionOptions & { id?: string } = {},
): ParseRequestResult {
  const read = readPermission(event, options);
  return read.ok ? toApproval(options.id ?? read.requestID, read.offering) : read;
}

/** The body for `permission.reply`. Pass the `event` and `input` that made the request. */
export function toOpenCodePermissionReply(
  event: unknown,
  request: ClarificationRequest,
  reply: ClarificationReply,
  options: PermissionOptions = {},
): OpenCodePermissionReply {
  const read = readPermission(event, options);
  const requestID = read.ok ? read.requestID : request.id;
  const verdict = readVerdict(read.ok ? read.offering : undefined, request, reply);
  if (verdict.allowed) return { requestID, reply: verdict.native! };
  // Without a message, a rejection ends the turn.
  if (verdict.choice?.stops) return { requestID, reply: 'reject' };
  return { requestID, reply: 'reject', message: verdict.refusal };
}

const textsIn = (list: unknown) => (Array.isArray(list) ? list.map(String) : []);

function readPermission(
  event: unknown,
  { input }: PermissionOptions,
): Result<{ requestID: string; offering: Offering<Word> }> {
  const read = readEvent(event);
  if (!read.ok) return read;
  const { id, metadata, permission, patterns, always, ...v2 } = read.properties;
  const action = permission ?? v2.action;
  if (!isString(id) || !isString(action)) {
    const key = isString(id) ? 'permission' : 'id';
    return refuse([createIssue([key], 'missing', 'This field is required.')]);
  }

  const subject = toSubject({
    action,
    patterns: textsIn(patterns ?? v2.resources),
    metadata: isRecord(metadata) ? metadata : {},
    input: isRecord(input) ? input : undefined,
  });
  if (!subject) return refuse([createIssue(['input'], 'missing', NO_SUBJECT)]);
  const choices = choicesFor(action, textsIn(always ?? v2.save));
  return { ok: true, requestID: id, offering: { ...subject, asker: action, choices } };
}

function choicesFor(action: string, saved: string[]): Offer<Word>[] {
  const covers = saved.map((pattern) => (pattern === '*' ? `Every use of ${action}` : pattern));
  const always = { id: 'always', effect: 'allow', scope: 'always', native: 'always' } as const;
  return [
    { id: 'allow', effect: 'allow', native: 'once' },
    ...(covers.length ? [{ ...always, covers }] : []),
    { id: 'deny', effect: 'deny', reason: 'optional', description: DENIES_OTHERS },
    { id: 'stop', effect: 'deny', stops: true },
  ];
}
