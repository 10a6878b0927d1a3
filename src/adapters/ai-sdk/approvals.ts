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
import { describeRefusal, NOT_SHOWN, readRefusal } from '../refusal.js';
import { isCallPart, passedOver, type Call, type CallPart, type Part } from './messages.js';

export interface ApprovalPart extends CallPart {
  approval: {
    id: string;
    approved?: boolean;
    reason?: string;
    requestReason?: string;
    isAutomatic?: boolean;
  };
}

const NO_RESULT =
  'The user allowed this call, but wrote in the chat before it had a result. It may not have run.';

/** One that a policy decided was never before the person. */
export function isApprovalPart(part: Part): part is ApprovalPart {
  const { approval } = part as Partial<ApprovalPart>;
  return !!approval && !approval.isAutomatic && !isCallPart(part);
}

/** There is no edit: the SDK would run a changed input only where anyone could change it. */
function toOffering({ type, toolName, input, approval }: ApprovalPart): Offering {
  const name = toolName ?? type.replace(/^tool-/, '');
  return { ...offerCall(name, input), description: approval.requestReason };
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
  if (!request) return { id, approved: false, reason: NOT_SHOWN };
  const verdict = readVerdict(toOffering(part), request, reply);
  return verdict.allowed
    ? { id, approved: true }
    : { id, approved: false, reason: verdict.refusal };
}

/** The reply that the messages hold, or nothing while the person can still give one. */
export function readApprovalReply(
  call: Call<ApprovalPart>,
  request: Addressee,
): ClarificationReply | undefined {
  const { approved, reason } = call.part.approval;
  const chose = (value: string, note?: string) =>
    answeringReply(request, [compact({ questionId: 'approval', value, note })]);
  if (approved === true) return chose('allow');
  if (approved === undefined) {
    const isOpen = call.part.state === 'approval-requested' && !call.nextMessage;
    return isOpen ? undefined : passedOver(call, request);
  }

  const { outcome, words } = readRefusal(reason);
  if (outcome === 'replied' && words) return repliedWith(request, words);
  if (outcome === 'cancelled' || isAskerOutcome(outcome)) return closingReply(request, outcome);
  return chose('deny', isBlank(words) ? undefined : words);
}

/** Left as it is, a request that the chat went on without would vanish from the model's prompt. */
export function denyPassedOver(
  part: ApprovalPart,
  { outcome, message }: ClarificationReply,
): ApprovalPart {
  const reason = describeRefusal(outcome, message);
  return {
    ...part,
    state: 'output-denied',
    approval: { ...part.approval, approved: false, reason },
  };
}

/** Ends a call that waits for the person, or for its run, because they wrote `text` instead. */
export function closeForMessage(part: ApprovalPart, text: string): ApprovalPart {
  if (part.state === 'approval-requested') {
    return denyPassedOver(part, repliedWith({ id: part.approval.id }, text));
  }
  if (part.state !== 'approval-responded') return part;
  return part.approval.approved
    ? { ...part, state: 'output-error', errorText: NO_RESULT }
    : { ...part, state: 'output-denied' };
}
