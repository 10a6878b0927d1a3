import type { ClarificationReply } from '../model/types.js';
import { ClarificationError, laterVersion } from './error.js';
import { copy, type EventLog } from './event-log.js';
import { toExchange } from './exchange.js';

/** How long after an abort the store has to record it, or the reply that came before it. */
const GRACE_MS = 1000;

interface Wait {
  /** Resolves once the request is stored. */
  opening: Promise<{ id: string; cleanups: (() => void)[] }>;
  signal: AbortSignal | undefined;
  /** Lasts as long as the wait, and may end it with an error. */
  hold?: (fail: (reason: unknown) => void) => () => void;
  /** Settles the request for an aborted signal. */
  retract: (signal: AbortSignal) => Promise<unknown>;
}

export async function waitForReply(log: EventLog, { opening, signal, hold, retract }: Wait) {
  const ended = new AbortController();
  const onEnd = (cleanup: () => void) =>
    ended.signal.aborted ? cleanup() : ended.signal.addEventListener('abort', cleanup);

  try {
    return await new Promise<ClarificationReply>((resolve, reject) => {
      function check(id: string) {
        const resolved = log.resolved(id);
        if (log.isSetAside(id)) reject(laterVersion(id));
        else if (resolved) resolve(copy(toExchange(log.asked(id)!.request, resolved.reply).reply));
      }
      // After a failed opening the id may be another request's, whose reply is not ours.
      opening.then(({ id, cleanups }) => {
        cleanups.forEach(onEnd);
        onEnd(log.watch(id, () => check(id)));
        check(id);
      }, reject);
      if (hold) onEnd(hold(reject));
      if (!signal) return;

      const abort = () => {
        // A reply that wins has resolved this promise before `already_settled` can reject it.
        retract(signal).catch(reject);
        const message = 'The store did not answer in time after the abort.';
        const giveUp = () => reject(new ClarificationError('store_failed', message));
        const timer = setTimeout(giveUp, GRACE_MS);
        onEnd(() => clearTimeout(timer));
      };
      if (signal.aborted) return abort();
      signal.addEventListener('abort', abort);
      onEnd(() => signal.removeEventListener('abort', abort));
    });
  } finally {
    ended.abort(null);
  }
}
