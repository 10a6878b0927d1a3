import {
  parseRequest,
  type ClarificationEvent,
  type ClarificationReply,
  type ClarificationRequest,
  type RequestInput,
  type Value,
} from 'clarification-ui/core';
import { choiceOf } from './requests.js';

const stamp = (position: number) => new Date(Date.UTC(2027, 0, 1, 0, 0, position)).toISOString();

export function toRequest(input: RequestInput): ClarificationRequest {
  const parsed = parseRequest(input, { source: 'model' });
  if (!parsed.ok) throw new Error(parsed.issues[0]?.message);
  return parsed.request;
}

export function replyTo({ id }: ClarificationRequest, value: Value): ClarificationReply {
  return { version: 1, requestId: id, outcome: 'answered', answers: [{ questionId: 'q1', value }] };
}

export function askedEvent(input: RequestInput, position: number) {
  const request = toRequest(input);
  const [id, at] = [`${request.id}:asked`, stamp(position)];
  return { id, at, type: 'clarification', request, source: 'model' } as const;
}

/** Two events for each of `count` answered questions. */
export function answeredEvents(count: number): ClarificationEvent[] {
  return Array.from({ length: count }, (_, index): ClarificationEvent[] => {
    const input = choiceOf(4);
    const asked = askedEvent(input, index * 2);
    const [id, at] = [`${asked.request.id}:resolved`, stamp(index * 2 + 1)];
    const reply = replyTo(asked.request, input.options[0]!);
    return [asked, { id, at, type: 'clarification_resolved', reply }];
  }).flat();
}
