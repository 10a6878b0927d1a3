import { isRecord } from '../../model/json.js';
import type { Result } from '../../model/types.js';
import { readPayload, type Unchecked } from '../host-request.js';

export type OpenCodeQuestion = {
  question: string;
  header: string;
  options: { label: string; description: string }[];
  multiple: boolean;
  custom: boolean;
};

export type OpenCodeQuestionEvent = {
  id: string;
  type: 'question.asked';
  properties: { id: string; sessionID: string; questions: OpenCodeQuestion[] };
};

type Closed = { sessionID: string; requestID: string };

export type OpenCodeEvent =
  | OpenCodeQuestionEvent
  | { id: string; type: 'question.replied'; properties: Closed & { answers: string[][] } }
  | { id: string; type: 'question.rejected'; properties: Closed };

/** For `question.reply`, or with `reject` for `question.reject`. */
export type OpenCodeReply =
  { requestID: string; answers: string[][] } | { requestID: string; reject: true };

/** For `permission.reply`. */
export type OpenCodePermissionReply = {
  requestID: string;
  reply: 'once' | 'always' | 'reject';
  message?: string;
};

/** Opens an event, one that `/global/event` has wrapped, or an event's properties alone. */
export function unwrapEvent(input: Unchecked): { type: unknown; properties: Unchecked } {
  const event = isRecord(input.payload) ? input.payload : input;
  return { type: event.type, properties: [event.properties, event.data].find(isRecord) ?? event };
}

export function readEvent(input: unknown): Result<ReturnType<typeof unwrapEvent>> {
  const read = readPayload(input);
  return read.ok ? { ok: true, ...unwrapEvent(read.payload) } : read;
}
