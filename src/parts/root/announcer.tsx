import { createContext, useContext, useEffect, useRef } from 'react';
import { useHidden } from '../common/look.js';

/**
 * Visibility readers miss what a region says just as it is mounted or uncovered. The wait also lets
 * "Answered" replace a "Sending…" that was over at once.
 */
const DELAY_MS = 150;

/** Writes to its regions directly, so that announcing renders nothing and needs no `act` in a test. */
export function createAnnouncer() {
  const regions = new Set<HTMLElement>();
  let pending: Record<string, string> = {};
  let last = '';
  let timer: ReturnType<typeof setTimeout> | undefined;

  function say() {
    // How one request ended comes before the next one's arrival.
    const { arrival, ...rest } = pending;
    const message = [...Object.values(rest), arrival]
      .filter(Boolean)
      .join('. ')
      .replace(/([.!?…。])\. /g, '$1 ');
    pending = {};
    // Orca drops a message that equals the one before it.
    last = message && message === last ? `${message}\u00a0` : message;
    for (const region of regions) region.textContent = last;
  }

  return {
    regions,
    /** A message replaces one on the same topic that is still to be said. */
    announce(message: string, topic = '') {
      pending[topic] = message;
      clearTimeout(timer);
      timer = setTimeout(say, DELAY_MS);
    },
    /** Words left in a region are said again whenever a list or a dialog uncovers it. */
    clear: () => regions.forEach((region) => region.replaceChildren()),
  };
}

export type Announcer = ReturnType<typeof createAnnouncer>;

export const AnnouncerContext = /* @__PURE__ */ createContext<Announcer | undefined>(undefined);

/** A control that is used outside a card has none. */
export const useAnnouncer = () => useContext(AnnouncerContext);

export function StatusRegion() {
  const regions = useAnnouncer()?.regions;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const region = ref.current!;
    regions?.add(region);
    return () => void regions?.delete(region);
  }, [regions]);
  return <div {...useHidden()} ref={ref} role="status" />;
}
