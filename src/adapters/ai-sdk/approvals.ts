import { compact, isBlank } from '../../model/json.js';
import {
  answeringReply,
  closingReply,
  isAskerOutcome,
  repliedWith,
  type Addressee,
} from '../../model/reply.js';
import type { ClarificationReply, ClarificationRequest } from '../../model/types.js';
import { offerCall, readVerdict, toApproval, type Offering } from '../approval.js';
import { showMetadata } from '../metadata.js';
import { BAD_EDIT, describeRefusal, NOT_SHOWN, readRefusal } from '../refusal.js';
import { editOfPart, fieldsOfPart, wordEdit } from './edits.js';
import { isCallPart, passedOver, type Call, type CallPart, type Part } from './messages.js';

export interface ApprovalPart extends CallPart {
  approval: {
    id: string;
    approved?: boolean;
    reason?: string;
    requestReason?: string;
    descriptor?: unknown;
    isAutomatic?: boolean;
  };
}

/** It ends `requestReason`, which every store of messages keeps, and a host's own UI shows. */
const MAY_HAVE_RUN =
  'You allowed this before, and no result arrived. It may have run already, and allowing it again could run it twice.';

/** Leads a refusal, which alone would tell the model that nothing ever ran. */
const AFTER_LOST_RESULT =
  'The user allowed this call once and its result was lost, so it may have run. They were then asked about a second attempt, and the rest concerns only that. ';

const isAskedAgain = ({ approval }: ApprovalPart) =>
  !!approval.requestReason?.endsWith(MAY_HAVE_RUN);

const wordRefusal = (part: ApprovalPart, refusal: string) =>
  isAskedAgain(part) ? AFTER_LOST_RESULT + refusal : refusal;

/** One that a policy decided was never before the person. */
export function isApprovalPart(part: Part): part is ApprovalPart {
  const { approval } = part as Partial<ApprovalPart>;
  return !!approval && !approval.isAutomatic && !isCallPart(part);
}

export const nameOfPart = ({ type, toolName }: Part) => toolName ?? type.replace(/^tool-/, '');

const WITH_EDIT: Offering['choices'] = [
  { id: 'allow', effect: 'allow' },
  { id: 'edit', effect: 'allow', edit: true },
  { id: 'deny', effect: 'deny', reason: 'optional' },
];

function toOffering(part: ApprovalPart): Offering {
  const { input, approval } = part;
  const call = offerCall(nameOfPart(part), input);
  const fields = fieldsOfPart(part);
  const { warning, details } = showMetadata(approval.descriptor);
  const warnings = [isAskedAgain(part) && MAY_HAVE_RUN, warning].filter(Boolean);
  return {
    ...call,
    description: approval.requestReason?.replace(MAY_HAVE_RUN, '').trimEnd() || undefined,
    warning: warnings.join(' ') || undefined,
    details: [...call.details.map((detail) => ({ ...detail, fields })), ...details],
    choices: fields && WITH_EDIT,
  };
}

/** Takes back an allow that has been used. The id and the signature still hold. */
export function askAgain(part: ApprovalPart): ApprovalPart {
  const { approved: _approved, reason: _reason, ...approval } = part.approval;
  const requestReason = isAskedAgain(part)
    ? approval.requestReason
    : `${approval.requestReason ?? ''}\n\n${MAY_HAVE_RUN}`.trimStart();
  const reopened = {
    ...part,
    state: 'approval-requested',
    output: undefined,
    preliminary: undefined,
  };
  return compact({ ...reopened, approval: { ...approval, requestReason } });
}

export const toApprovalRequest = (part: ApprovalPart) =>
  toApproval(part.approval.id, toOffering(part));

/** For `addToolApprovalResponse`. Providers hand the model the reason alone, so it says it all. */
export function toApprovalResponse(
  part: ApprovalPart,
  request: ClarificationRequest | undefined,
  reply: ClarificationReply,
) {
  const { id } = part.approval;
  if (!request) return { id, approved: false, reason: wordRefusal(part, NOT_SHOWN) };
  const verdict = readVerdict(toOffering(part), request, reply);
  if (!verdict.allowed) return { id, approved: false, reason: wordRefusal(part, verdict.refusal) };
  const { edited } = verdict;
  return { id, approved: true, ...(edited !== undefined && { reason: wordEdit(edited) }) };
}

/** The reply that the messages hold, or nothing while the person can still give one. */
export function readApprovalReply(
  call: Call<ApprovalPart>,
  request: Addressee,
): ClarificationReply | undefined {
  const { approved, reason } = call.part.approval;
  const chose = (value: string, note?: string) =>
    answeringReply(request, [compact({ questionId: 'approval', value, note })]);
  const edit = editOfPart(call.part);
  // The server denies an edit that the tool's own schema refuses.
  if (edit && call.part.state === 'output-denied') return chose('deny', BAD_EDIT);
  if (edit) {
    return answeringReply(request, [{ questionId: 'approval', value: 'edit', edit: edit.input }]);
  }
  if (approved === true) return chose('allow');
  if (approved === undefined) {
    const isOpen = call.part.state === 'approval-requested' && !call.nextMessage;
    return isOpen ? undefined : passedOver(call, request);
  }

  const { outcome, words } = readRefusal(reason?.replace(AFTER_LOST_RESULT, ''));
  if (outcome === 'replied' && words) return repliedWith(request, words);
  if (outcome === 'cancelled' || isAskerOutcome(outcome)) return closingReply(request, outcome);
  return chose('deny', isBlank(words) ? undefined : words);
}

/** Left as it is, a request that the chat went on without would vanish from the model's prompt. */
export function denyPassedOver(
  part: ApprovalPart,
  { outcome, message }: ClarificationReply,
): ApprovalPart {
  const reason = wordRefusal(part, describeRefusal(outcome, message));
  return {
    ...part,
    state: 'output-denied',
    approval: { ...part.approval, approved: false, reason },
  };
}

/** Ends a call that waits for the person, or a denial that is unsent, because they wrote `text`. */
export function closeForMessage(part: ApprovalPart, text: string): ApprovalPart {
  if (part.state === 'approval-requested') {
    return denyPassedOver(part, repliedWith({ id: part.approval.id }, text));
  }
  const isDenied = part.state === 'approval-responded' && !part.approval.approved;
  return isDenied ? { ...part, state: 'output-denied' } : part;
}
