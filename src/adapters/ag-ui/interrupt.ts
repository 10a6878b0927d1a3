import { ClarificationError } from '../../agent/error.js';
import type { Exchange } from '../../agent/exchange.js';
import type { AskOptions } from '../../agent/types.js';
import type { Matcher } from '../../model/answer.js';
import { createIssue, refuse } from '../../model/issue.js';
import { isBlank, isString } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../../model/types.js';
import type { ParseRequestResult } from '../../parse/parse-request.js';
import { detailsOf, readVerdict, toApproval } from '../approval.js';
import { checkEdit, createEditCheck } from '../edit-check.js';
import { fieldsOf, readPayload, type Unchecked } from '../host-request.js';
import { namesApproved, offerApproval, readPayloadShape, toPayload } from './approval.js';
import { checkFormReply, describeCall, fromForm, toFormPayload } from './form.js';
import { findCall, findOwnCall, isAboutCall, readMetadata } from './subject.js';

/** What is read of AG-UI's `Interrupt`. */
export interface Interrupt {
  id: string;
  reason: string;
  message?: string;
  toolCallId?: string;
  responseSchema?: object;
  expiresAt?: string;
  metadata?: object;
}

export interface ResumeEntry {
  interruptId: string;
  status: 'resolved' | 'cancelled';
  payload?: Json;
}

export interface InterruptOptions {
  /** The agent's messages. An interrupt's tool call is looked up in them. */
  messages?: readonly unknown[];
}

const NO_CALL =
  "The interrupt's tool call was not found, or another in its message has the same id. Pass the agent's `messages`.";
const NO_FIT = 'An approval takes a boolean, or an object that requires no more than `approved`.';
const NO_SUBJECT = 'The interrupt does not say what it asks.';
const NO_SAFE_NO =
  "LangGraph's bridge would hand the graph an object in place of this no, which reads as a yes, so the run stays paused. Give the interrupt a responseSchema with `approved`. If it is the run's only one and has not expired, pass `toResume` the run's interrupts instead.";

/**
 * Makes the request for an interrupt: an approval, or a form from its schema. Never throws. Its
 * default id is made of the interrupt's and the call's, so pass your own if your server reuses
 * them.
 */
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

  const asApproval = isApproval(payload);
  const shape = asApproval ? readPayloadShape(payload) : undefined;
  if (asApproval && !shape) return fault('responseSchema', 'unsupported_schema', NO_FIT);

  const call = findOwnCall(payload) ?? findCall(payload, options?.messages);
  const hasWords = !isBlank(payload.message) || Object.keys(readMetadata(payload)).length > 0;
  // A request for input stands by itself. Any other answer about a call could be consent to it.
  const needsCall = isAboutCall(payload) && (asApproval || payload.reason !== 'input_required');
  if (needsCall && !call) return fault('toolCallId', 'missing', NO_CALL);
  if (!hasWords && !(asApproval ? call : payload.responseSchema)) {
    return fault('message', 'missing', NO_SUBJECT);
  }
  return shape
    ? toApproval(id, offerApproval(payload, shape, call))
    : fromForm(payload, id, describeCall(call));
}

/** Holds a reply to the interrupt's schema while its card is still open. */
export function createCheck(interrupt: Interrupt, matches: Matcher): AskOptions['check'] {
  const read = readPayload(interrupt);
  if (!read.ok) return undefined;
  const { payload } = read;
  return isApproval(payload)
    ? createEditCheck(readPayloadShape(payload)?.editSchema, matches)
    : (_, reply) => checkFormReply(payload, reply, matches);
}

/**
 * One entry of `resume`, given the request from `fromInterrupt` and a checked reply to it. Keep
 * each request with its interrupt, which names its call only by id. An edit that breaks the schema
 * is a denial here. It throws where the server is known to read a no as a yes. Pass all of the run's
 * `interrupts`, since for LangGraph that depends on how many there are.
 */
export const toResume = (
  interrupt: Interrupt,
  request: ClarificationRequest,
  reply: ClarificationReply,
  interrupts?: readonly Interrupt[],
): ResumeEntry =>
  checkIsSafe(interrupt, toEntry(interrupt, { request, reply }), interrupts?.length !== 1);

/** With no exchange, the interrupt could not be shown. */
export function toEntry(interrupt: Interrupt, exchange?: Exchange, matches?: Matcher): ResumeEntry {
  const interruptId = interrupt.id;
  // The client throws on any other status for an interrupt that has expired.
  if (timeLeft(interrupt) <= 0) return { interruptId, status: 'cancelled' };

  const read = readPayload(interrupt);
  const answer = read.ok && exchange ? readAnswer(read.payload, exchange, matches) : undefined;
  const payload = answer ?? (takesObjectAsYes(interrupt) ? false : undefined);
  return payload === undefined
    ? { interruptId, status: 'cancelled' }
    : { interruptId, status: 'resolved', payload };
}

/**
 * LangGraph's bridge resumes a graph with an object of its own for a cancel, and for a batch.
 * A graph that has asked for a boolean, as in `if (interrupt(…))`, would read that as a yes.
 */
function takesObjectAsYes(interrupt: Interrupt): boolean {
  const isBridged = 'raw' in fieldsOf(fieldsOf(interrupt.metadata).langgraph);
  return isBridged && !!readPayloadShape({ ...interrupt })?.isBare;
}

export function checkIsSafe(interrupt: Interrupt, entry: ResumeEntry, mayBeBatch: boolean) {
  const isWrapped = mayBeBatch || entry.status === 'cancelled';
  if (isWrapped && entry.payload !== true && takesObjectAsYes(interrupt)) {
    throw new ClarificationError('invalid_request', `${interrupt.id}: ${NO_SAFE_NO}`);
  }
  return entry;
}

/** In milliseconds. As in AG-UI's client, a time that can't be read never comes. */
export function timeLeft({ expiresAt = '' }: Interrupt): number {
  const left = Date.parse(expiresAt) - Date.now();
  return Number.isNaN(left) ? Infinity : left;
}

/** A server's own reason asks for approval only if its schema says so. */
function isApproval(interrupt: Unchecked): boolean {
  const { reason, responseSchema } = interrupt;
  const shape = readPayloadShape(interrupt);
  if (!isAboutCall(interrupt)) return reason === 'confirmation' && !!shape;
  if (reason === 'tool_call' || reason === 'confirmation') return true;
  return !!shape?.isBare || namesApproved(responseSchema);
}

function readAnswer(
  interrupt: Unchecked,
  { request, reply }: Exchange,
  matches: Matcher | undefined,
): Json | undefined {
  if (!isApproval(interrupt)) return toFormPayload(interrupt, request, reply);
  const shape = readPayloadShape(interrupt);
  const shown = detailsOf(request);
  if (!shape || !shown) return undefined;
  // An interrupt that only names its call is about the one that the request shows.
  const call = findOwnCall(interrupt) ?? (isAboutCall(interrupt) ? shown[0] : undefined);
  const given = readVerdict(offerApproval(interrupt, shape, call), request, reply);
  const verdict = checkEdit(given, shape.editSchema, matches);
  return !verdict.allowed && verdict.cancelled ? undefined : toPayload(verdict, shape);
}
