import type { Asker } from '../../agent/exchange.js';
import { randomId } from '../../agent/read-request.js';
import { loadPatterns } from '../../model/kinds/text/index.js';
import { anySignal, askAsHost, askTogether, type BatchOptions } from '../host-ask.js';
import {
  checkIsSafe,
  createCheck,
  fromInterrupt,
  timeLeft,
  toEntry,
  type Interrupt,
  type InterruptOptions,
  type ResumeEntry,
} from './interrupt.js';

/** A longer timer would fire at once. */
const MAX_DELAY = 2 ** 31 - 1;

/**
 * Asks about all of a run's interrupts at once, and gives the one `resume` that covers them.
 * It rejects where the server is known to read a no in that resume as a yes.
 */
export async function collectResume(
  responder: Asker,
  interrupts: readonly Interrupt[],
  { messages, id = randomId(), signal, onUnshowable }: InterruptOptions & BatchOptions = {},
): Promise<ResumeEntry[]> {
  const { matches } = await loadPatterns();
  const exchanges = await askTogether(interrupts, signal, (interrupt, closed) => {
    const parsed = fromInterrupt(interrupt, { messages, id: `${id}:${interrupt.id}` });
    const expiry = new AbortController();
    const expire = () => expiry.abort(new DOMException('The interrupt expired.', 'TimeoutError'));
    const left = timeLeft(interrupt);
    const timer = left <= MAX_DELAY ? setTimeout(expire, Math.max(left, 0)) : undefined;
    const options = {
      signal: anySignal(closed, expiry.signal),
      onUnshowable,
      check: createCheck(interrupt, matches),
    };
    return askAsHost(responder, parsed, options).finally(() => clearTimeout(timer));
  });
  // Only now, since an interrupt that was answered may have expired while another was open.
  return interrupts.map((interrupt, index) =>
    checkIsSafe(interrupt, toEntry(interrupt, exchanges[index], matches), interrupts.length > 1),
  );
}
