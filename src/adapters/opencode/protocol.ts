import { isRecord } from '../../core/json.js';
import type { Result } from '../../core/types.js';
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

/** For `question.reply`, or with `reject` for `question.reject`. */
export type OpenCodeReply =
  { requestID: string; answers: string[][] } | { requestID: string; reject: true };

/** Reads an event, one that `/global/event` has wrapped, or an event's properties alone. */
export function readEvent(input: unknown): Result<{ type: unknown; properties: Unchecked }> {
  const read = readPayload(input);
  if (!read.ok) return read;
  const event = isRecord(read.payload.payload) ? read.payload.payload : read.payload;
  const properties = [event.properties, event.data].find(isRecord) ?? event;
  return { ok: true, type: event.type, properties };
}
