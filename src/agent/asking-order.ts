import { byMoment, requestIdOf, type Moment } from '../model/events.js';

/** Knows the latest request and the latest open one without going through the conversation. */
export function createAskingOrder(isOpen: (requestId: string) => boolean) {
  /** Oldest first, once sorted. A request is dropped when it is found settled at the end. */
  const askings: Moment[] = [];
  let isSorted = true;
  let latest: Moment | undefined;

  return {
    add(asking: Moment) {
      if (latest && byMoment(asking, latest) < 0) isSorted = false;
      else latest = asking;
      askings.push(asking);
    },

    askedLast: () => latest && requestIdOf(latest.id),

    latestOpen(): string | undefined {
      if (!isSorted) askings.sort(byMoment);
      isSorted = true;
      askings.length = askings.findLastIndex(({ id }) => isOpen(requestIdOf(id))) + 1;
      const asking = askings.at(-1);
      return asking && requestIdOf(asking.id);
    },
  };
}
