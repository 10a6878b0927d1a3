import { createIssue, refuse } from '../../model/issue.js';
import { isBlank, isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { detailsOf, readVerdict, requireObjectEdit, toApproval } from '../approval.js';
import { fieldsOf, readPayload, type Unchecked } from '../host-request.js';
import { findCall, offerApproval, readPayloadShape, toPayload } from './approval.js';
import { fromForm, toFormPayload } from './form.js';

/** What is read of AG-UI's `Interrupt`. */
export interface Interrupt {
  id: string;
  reason: string;
  message?: string;
  toolCallId?: string;
  responseSchema?: object;
  expiresAt?: string;
}

export interface ResumeEntry {
  interruptId: string;
  status: 'resolved' | 'cancelled';
  payload?: Json;
}

export interface InterruptOptions {
  /** The agent's messages. An approval's tool call is looked up in them. */
  messages?: readonly unknown[];
}

const NO_CALL = "The interrupt's tool call was not found. Pass the agent's `messages`.";
const NO_FIT = 'An approval takes a boolean, or an object that requires no more than `approved`.';

/** Makes the request for an interrupt: an approval, or a form from its schema. Never throws. */
export function fromInterrupt(
  interrupt: Interrupt,
  options?: InterruptOptions & { id?: string },
): ParseRequestResult {
  const read = readPayload(interrupt);
  if (!read.ok) return read;
  const { payload } = read;
  const fault = (key: string, code: string, text: string) =>
    refuse([createIssue([key], code, text)]);
  if (!isString(payload.id)) return fault('id', 'missing', 'This field is required.');
  const id = options?.id ?? [payload.id, payload.toolCallId].filter(isString).join(':');
  if (!isApproval(payload)) return fromForm(payload, id);

  const shape = readPayloadShape(payload.responseSchema);
  if (!shape) return fault('responseSchema', 'unsupported_schema', NO_FIT);
  const call = findCall(payload.toolCallId, options?.messages);
  if (!call && isAboutCall(payload)) return fault('toolCallId', 'missing', NO_CALL);
  if (!call && isBlank(payload.message)) {
    return fault('message', 'missing', 'This field is required.');
  }
  return toApproval(id, offerApproval(payload, shape, call));
}

/** One entry of `resume`, given the request from `fromInterrupt` and a checked reply to it. */
export function toResume(
  interrupt: Interrupt,
  request: ClarificationRequest,
  reply: ClarificationReply,
): ResumeEntry {
  const read = readPayload(interrupt);
  // The client throws on any other status for an interrupt that has expired.
  if (!read.ok || timeLeft(interrupt) <= 0) return cancel(interrupt);
  const toAnswer = isApproval(read.payload) ? toApprovalPayload : toFormPayload;
  const payload = toAnswer(read.payload, request, reply);
  if (payload === undefined) return cancel(interrupt);
  return { interruptId: interrupt.id, status: 'resolved', payload };
}

export const cancel = ({ id }: Interrupt): ResumeEntry => ({
  interruptId: id,
  status: 'cancelled',
});

/** In milliseconds. As in AG-UI's client, a time that can't be read never comes. */
export function timeLeft({ expiresAt = '' }: Interrupt): number {
  const left = Date.parse(expiresAt) - Date.now();
  return Number.isNaN(left) ? Infinity : left;
}

const isAboutCall = ({ reason, toolCallId }: Unchecked) =>
  reason === 'tool_call' || toolCallId != null;

/** A yes or no about a call is an approval under any reason, or it would be given blind. */
function isApproval(interrupt: Unchecked): boolean {
  const { reason, responseSchema } = interrupt;
  const shape = readPayloadShape(responseSchema);
  if (!isAboutCall(interrupt)) return reason === 'confirmation' && !!shape;
  if (reason === 'tool_call' || reason === 'confirmation') return true;
  if (responseSchema == null) return reason !== 'input_required';
  return !!shape?.isBare || 'approved' in fieldsOf(fieldsOf(responseSchema).properties);
}

function toApprovalPayload(
  interrupt: Unchecked,
  request: ClarificationRequest,
  reply: ClarificationReply,
): Json | undefined {
  const shape = readPayloadShape(interrupt.responseSchema);
  const shown = detailsOf(request);
  if (!shape || !shown) return undefined;
  // The interrupt only names its call, so that is the one that the request shows.
  const call = isAboutCall(interrupt) ? shown[0] : undefined;
  const verdict = requireObjectEdit(
    readVerdict(offerApproval(interrupt, shape, call), request, reply),
  );
  return !verdict.allowed && verdict.cancelled ? undefined : toPayload(verdict, shape);
}
