import type { ClarificationEvent } from './types.js';

export type AskedEvent = Extract<ClarificationEvent, { type: 'clarification' }>;
export type ResolvedEvent = Extract<ClarificationEvent, { type: 'clarification_resolved' }>;

type Exchange = { asked: AskedEvent; resolved?: ResolvedEvent };

export const eventId = (requestId: string, stage: 'asked' | 'resolved') => `${requestId}:${stage}`;

export const requestIdOf = (id: string) => id.replace(/:(asked|resolved)$/, '');

/** An event's id, and its `at` in milliseconds. */
export type Moment = { id: string; time: number };

/** The id breaks a tie, so that every instance has the same order. */
export const byMoment = (a: Moment, b: Moment) =>
  a.time - b.time || Number(a.id > b.id) - Number(a.id < b.id);

/**
 * Pairs each request with its resolution, oldest first. The order of `events` and duplicates
 * among them make no difference: the earliest event of each kind counts.
 */
export function toExchanges(events: readonly ClarificationEvent[]): Exchange[] {
  const asked = new Map<string, AskedEvent>();
  const resolved = new Map<string, ResolvedEvent>();
  const byTime = events
    .map((event) => ({ event, id: event.id, time: Date.parse(event.at) }))
    .sort(byMoment);

  for (const { event } of byTime) {
    if (event.type === 'clarification' && !asked.has(event.request.id)) {
      asked.set(event.request.id, event);
    } else if (event.type === 'clarification_resolved' && !resolved.has(event.reply.requestId)) {
      resolved.set(event.reply.requestId, event);
    }
  }
  return Array.from(asked, ([id, event]) => ({ asked: event, resolved: resolved.get(id) }));
}
