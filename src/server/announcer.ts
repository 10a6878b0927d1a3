import { createResponder } from '../agent/responder.js';
import { laterVersion } from '../agent/error.js';
import { requestIdOf } from '../model/events.js';
import { compact } from '../model/json.js';
import { coalesce } from './feed.js';
import { BATCH, type Excerpt } from './store.js';
import type { Context, SettledRequest } from './types.js';

/** A lease is renewed at each poll, so it runs out only after a throw or a crash. */
const POLLS_PER_LEASE = 10;

function toSettled({ conversation, events }: Excerpt): SettledRequest {
  const [entry] = createResponder({ events }).history();
  if (!entry?.reply) throw laterVersion(requestIdOf(events[0]!.id));
  const { request, reply, by } = entry;
  return compact({ conversation: conversation.id, request, reply, by });
}

/** Calls `onSettled` for each settled request until one call has come to its end. */
export function createAnnouncer(
  { store, pollMs, closing, onError }: Context,
  onSettled: (settled: SettledRequest) => unknown,
) {
  const ms = pollMs * POLLS_PER_LEASE;
  const running = new Map<number, Promise<void>>();

  async function announce(excerpt: Excerpt, position: number) {
    await onSettled(toSettled(excerpt));
    await store.acknowledge(position);
  }

  /** Resolves with the calls that it began. */
  async function begin(query: { limit: number; key?: number }): Promise<Promise<void>[]> {
    const leased = await store.lease({ ...query, ms });
    return leased
      .filter(({ position }) => !running.has(position))
      .map(({ position, ...excerpt }) => {
        const call = announce(excerpt, position).finally(() => running.delete(position));
        running.set(position, call);
        return call;
      });
  }

  // It waits for no call, since one may take as long as the agent's next question.
  const announceNew = coalesce(async () => {
    if (closing.aborted) return;
    for (const call of await begin({ limit: BATCH })) call.catch(onError);
  });

  return {
    announceNew,
    poll: async () => {
      if (running.size) await store.renew([...running.keys()], ms);
      await announceNew();
    },
    /** Before an erasure. It leaves out the calls under way here, as one of them may be erasing. */
    async announceAll(key: number) {
      for (let calls; (calls = await begin({ key, limit: running.size + BATCH })).length;) {
        await Promise.all(calls);
      }
    },
    finish: () => announceNew().then(() => Promise.allSettled(running.values())),
  };
}
