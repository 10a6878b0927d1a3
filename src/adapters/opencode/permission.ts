import { createIssue, refuse } from '../../model/issue.js';
import { isRecord, isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Result } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { readVerdict, toApproval, type Offer, type Offering } from '../approval.js';
import { listIn } from '../host-request.js';
import { OUTSIDE, toSubject } from './permission-details.js';
import { readEvent, type OpenCodePermissionReply } from './protocol.js';

interface PermissionOptions {
  /** The input of the tool call that asks. The second generation's events have no diff without it. */
  input?: unknown;
  /** The name of that call's tool, which an `external_directory` request leaves out. */
  tool?: string;
}

type Word = OpenCodePermissionReply['reply'];

const NO_SUBJECT = "The event doesn't say what would run. Pass the tool call's input as `input`.";
const DENIES_OTHERS =
  'If this session has other open requests, this denies them too and ends the turn.';

/**
 * Reads a `permission.asked` or `permission.v2.asked` event, or a listed request. Never throws.
 * Without `input`, an event that doesn't say what would run is refused.
 */
export function fromOpenCodePermission(
  event: unknown,
  options: PermissionOptions & { id?: string } = {},
): ParseRequestResult {
  const read = readPermission(event, options);
  return read.ok ? toApproval(options.id ?? read.requestID, read.offering) : read;
}

/** The body for `permission.reply`. Pass the `event` and the options that made the request. */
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

const textsIn = (list: unknown) =>
  listIn(list).map((each) => (isString(each) ? each : JSON.stringify(each)));

function readPermission(
  event: unknown,
  { input, tool }: PermissionOptions,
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
    tool,
    input: isRecord(input) ? input : undefined,
  });
  if (!subject) return refuse([createIssue(['input'], 'missing', NO_SUBJECT)]);
  const choices = choicesFor(action, textsIn(always ?? v2.save), permission === undefined);
  return { ok: true, requestID: id, offering: { ...subject, asker: tool ?? action, choices } };
}

function choicesFor(action: string, saved: string[], isV2: boolean): Offer<Word>[] {
  const always: Offer<Word> = {
    id: 'always',
    effect: 'allow',
    scope: 'always',
    description: isV2
      ? 'Saved for every session of this project.'
      : "Holds in every session of this project until OpenCode restarts, even for calls that OpenCode's settings deny.",
    covers: saved.map((pattern) => describeSaved(action, pattern)),
    native: 'always',
  };
  return [
    { id: 'allow', effect: 'allow', native: 'once' },
    ...(saved.length ? [always] : []),
    { id: 'deny', effect: 'deny', reason: 'optional', description: DENIES_OTHERS },
    { id: 'stop', effect: 'deny', stops: true },
  ];
}

/** A grant is for a permission, which several tools share, and its `*` also matches `/` and flags. */
function describeSaved(action: string, pattern: string): string {
  if (action === OUTSIDE) return `Reading, changing and deleting ${pattern}, with any tool`;
  if (pattern !== '*') return /[*?]/.test(pattern) ? `Anything that matches ${pattern}` : pattern;
  return action === 'edit'
    ? 'Creating, changing, moving and deleting any file'
    : `Every use of ${action}`;
}
