import { useEffect, useRef, useState } from 'react';
import type { Clarification } from '../../hooks/clarification-types.js';

/**
 * Screen readers miss what a region says just as it is mounted or uncovered. The wait also lets
 * "Answered" replace a "Sending…" that was over at once.
 */
const DELAY_MS = 150;

type Listener = (message: string) => void;

/** Messages go straight to the regions, so that announcing re-renders nothing else. */
function createAnnouncer() {
  const regions = new Set<Listener>();
  return { regions, announce: (message: string) => regions.forEach((say) => say(message)) };
}

/** Announces a card's progress, errors, sending and outcome. */
export function useAnnouncer(card: Clarification) {
  const [announcer] = useState(createAnnouncer);
  const previous = useRef(card);
  useEffect(() => {
    const message = describeChange(previous.current, card);
    previous.current = card;
    if (message !== undefined) announcer.announce(message);
  });
  return announcer;
}

function describeChange(before: Clarification, card: Clarification): string | undefined {
  const { status, step, strings, reply } = card;
  if (card.invalidAttempts > before.invalidAttempts) {
    return [strings.errorPrefix, ...Object.values(card.errors)].join(' ');
  }
  if (reply) {
    return reply.outcome === before.reply?.outcome ? undefined : strings.outcomes[reply.outcome];
  }
  if (step !== before.step) {
    return card.question ? strings.progress(step + 1, card.request.questions.length) : '';
  }
  // A failure that follows another may have had no render in between.
  if (status === 'failed') {
    return status === before.status && card.sendError === before.sendError
      ? undefined
      : strings.sendFailed;
  }
  return status === 'sending' && status !== before.status ? strings.sending : undefined;
}

/** Written to directly: state set by a timer would make an app's tests warn of a missing `act`. */
export function StatusRegion({ regions }: { regions: Set<Listener> }) {
  const regionRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const say: Listener = (text) => {
      // A new node each time, so that the same words are said again.
      const message = document.createElement('span');
      message.textContent = text;
      clearTimeout(timer);
      timer = setTimeout(() => regionRef.current?.replaceChildren(message), DELAY_MS);
    };
    regions.add(say);
    return () => {
      regions.delete(say);
      clearTimeout(timer);
    };
  }, [regions]);

  return <div ref={regionRef} role="status" className="clarify-hidden" />;
}
