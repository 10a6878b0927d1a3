import { useCallback, useEffect, useState } from 'react';
import type { Clarification } from '../../hooks/clarification-types.js';

/** Safari ignores what a live region says right after it is mounted. */
const REGION_READY_MS = 150;

/** The card's one status region, which reports its progress, errors, sending and outcome. */
export function useAnnouncer(card: Clarification) {
  const { status, step, refusals } = card;
  const [message, setMessage] = useState({ text: '', count: 0 });
  const announce = useCallback(
    (text: string) => setMessage(({ count }) => ({ text, count: count + 1 })),
    [],
  );

  // A card that was settled from the start is history, and has nothing to say.
  const [isLive, setIsLive] = useState(false);
  if (!isLive && status !== 'settled') setIsLive(true);

  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    if (!isLive) return;
    const timer = setTimeout(() => setIsReady(true), REGION_READY_MS);
    return () => clearTimeout(timer);
  }, [isLive]);

  const [seen, setSeen] = useState({ status, step, refusals });
  if (seen.status !== status || seen.step !== step || seen.refusals !== refusals) {
    setSeen({ status, step, refusals });
    announce(
      refusals > seen.refusals ? describeErrors(card) : describeStatus(card, seen.step !== step),
    );
  }

  const region = isLive && (
    <div role="status" className="clarify-hidden">
      {/* A new node each time, so that the same words are said again. */}
      {isReady && <span key={message.count}>{message.text}</span>}
    </div>
  );
  return { announce, region };
}

function describeErrors({ strings, errors }: Clarification): string {
  return [strings.errorPrefix, ...Object.values(errors)].join(' ');
}

function describeStatus(
  { status, strings, reply, step, question, request }: Clarification,
  hasMoved: boolean,
): string {
  if (reply) return strings.outcomes[reply.outcome];
  if (status === 'sending') return strings.sending;
  if (status === 'failed') return strings.sendFailed;
  return hasMoved && question ? strings.progress(step + 1, request.questions.length) : '';
}
