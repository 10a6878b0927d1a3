import { inBackground } from '../agent/deadlines.js';
import { ClarificationError } from '../agent/error.js';
import { isSameJson } from '../model/json.js';
import type { ClarificationStore } from './store.js';

/** A connection that died in silence would otherwise hold up every stream. */
const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [50, 250, 1000];

export async function withTimeout<Output>(work: Promise<Output>, ms: number): Promise<Output> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = inBackground(setTimeout(() => reject(new Error(`No answer in ${ms} ms.`)), ms));
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}

/** The store, with every failure a `store_failed` that tells nothing of the database. */
export function guardStore(store: ClarificationStore): ClarificationStore {
  function guard<Args extends unknown[], Output>(method: (...args: Args) => Promise<Output>) {
    return async (...args: Args) => {
      try {
        return await withTimeout(method.apply(store, args), TIMEOUT_MS);
      } catch (cause) {
        throw new ClarificationError('store_failed', 'The store did not answer.', { cause });
      }
    };
  }
  const append = guard(store.append);

  return {
    head: guard(store.head),
    save: guard(store.save),
    find: guard(store.find),
    adopt: guard(store.adopt),
    changes: guard(store.changes),
    inbox: guard(store.inbox),
    overdue: guard(store.overdue),
    lease: guard(store.lease),
    renew: guard(store.renew),
    acknowledge: guard(store.acknowledge),
    erase: guard(store.erase),
    listen: (onHint) => store.listen(onHint),

    /** A write whose answer was lost may have been stored. Writing it again is how to find out. */
    async append(key, event, members) {
      for (let failures = 0; ; failures++) {
        try {
          const result = await append(key, event, members);
          return failures && isSameJson(result, event) ? 'stored' : result;
        } catch (error) {
          if (failures === RETRY_DELAYS_MS.length) throw error;
          await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures]));
        }
      }
    },
  };
}
