import type { ClarificationEvent } from 'clarification-ui/core';
import { expect } from 'vitest';

export const format = { question: 'Which format?', options: ['PDF', 'CSV'] };

export const answer = (requestId: string, value: unknown) => ({
  version: 1,
  requestId,
  outcome: 'answered',
  answers: [{ questionId: 'q1', value }],
});

export const anyRevision = expect.stringMatching(/^[\da-f]{64}$/);

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

export const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => Promise.reject(new Error('The call should have failed.')),
    (error) => error,
  );

/** Like a JSON column, which gives back a copy with its keys in another order. */
const throughJson = (event: ClarificationEvent): ClarificationEvent =>
  JSON.parse(JSON.stringify(event), (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
  );

/** A table with a unique index on the event's id, which can be held up or made to fail. */
export function createStore() {
  const rows = new Map<string, ClarificationEvent>();
  let gate: Promise<void> | undefined;
  const store = {
    failing: false,
    events: () => [...rows.values()],
    hold() {
      let release!: () => void;
      gate = new Promise((resolve) => (release = resolve));
      return release;
    },
    onEvent: async (event: ClarificationEvent) => {
      await gate;
      if (store.failing) throw new Error('connection to db-7 refused');
      const earlier = rows.get(event.id);
      if (!earlier) rows.set(event.id, throughJson(event));
      return earlier;
    },
  };
  return store;
}
