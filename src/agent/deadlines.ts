import { isDateTime } from '../model/kinds/date/time.js';
import type { EventLog } from './event-log.js';
import type { Deadline } from './types.js';

/** `setTimeout` takes a longer delay for none. */
const MAX_DELAY_MS = 2 ** 31 - 1;
const RETRY_MS = 1000;

/** A deadline as it stands on a request. */
export function readDeadline(deadline: Deadline): string {
  const text = deadline instanceof Date ? deadline.toJSON() : deadline;
  if (isDateTime(text)) return text;
  throw new RangeError('expiresAt must be a Date, or a time such as 2027-01-31T14:30:00+01:00.');
}

/** In Node, a timer keeps the process running unless it is told not to. */
export function inBackground<Timer>(timer: Timer): Timer {
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

/** Expires a conversation's requests. `expire` must do nothing to one that is settled. */
export function createDeadlines(log: EventLog, expire: (id: string) => Promise<unknown>) {
  const timeLeft = (id: string) => Date.parse(log.asked(id)?.request.expiresAt ?? '') - Date.now();
  const isOverdue = (id: string) => log.isOpen(id) && timeLeft(id) <= 0;

  /**
   * Runs until the request is settled, or the function that it gives back is called. Only a wait
   * for the reply keeps the process running.
   */
  function startTimer(id: string, { isAwaited }: { isAwaited: boolean }) {
    if (!log.isOpen(id) || Number.isNaN(timeLeft(id))) return () => {};
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout>;

    function schedule(delay: number) {
      if (isStopped) return;
      timer = setTimeout(ring, Math.min(Math.max(delay, 0), MAX_DELAY_MS));
      if (!isAwaited) inBackground(timer);
    }
    function ring() {
      if (isOverdue(id)) expire(id).catch(() => schedule(RETRY_MS));
      else schedule(timeLeft(id));
    }
    function stop() {
      clearTimeout(timer);
      stopWatching();
      isStopped = true;
    }

    const stopWatching = log.watch(id, () => log.isOpen(id) || stop());
    schedule(timeLeft(id));
    return stop;
  }

  return { isOverdue, startTimer };
}
