import { useEffect, useRef } from 'react';
import type { Frame } from '../../draft/frame.js';
import type { CardContextValue } from '../context.js';
import { failureMessage, outcomeOf, overruledMessage } from '../outcome.js';
import type { Announcer } from './announcer.js';

/** Announces a card's progress, errors, sending and outcome. */
export function useAnnouncements(card: CardContextValue, announcer: Announcer) {
  const previous = useRef(card.frame);
  useEffect(() => {
    const message =
      previous.current === card.frame ? undefined : describeChange(previous.current, card);
    previous.current = card.frame;
    if (message !== undefined) announcer.announce(message);
  }, [card, announcer]);
}

function describeChange(before: Frame, card: CardContextValue): string | undefined {
  const { frame } = card;
  const { status, question, path, strings, reply, problems } = frame;
  if (reply) {
    if (reply.outcome === before.reply?.outcome) return undefined;
    return (
      overruledMessage(frame) ??
      outcomeOf({ request: frame.request, reply }, card.kindOf, strings).words
    );
  }
  const hasNewProblem = [...problems.keys()].some((id) => !before.problems.has(id));
  if (frame.invalidAttempts > before.invalidAttempts || hasNewProblem) {
    return [strings.errorPrefix, ...Object.values(frame.errors)].join(' ');
  }
  if (frame.step !== before.step && frame.request.id === before.request.id) {
    return question ? strings.progress(path.indexOf(question) + 1, path.length) : '';
  }
  // A failure that follows another may have had no render in between.
  if (status === 'failed') {
    return status === before.status && frame.sendError === before.sendError
      ? undefined
      : failureMessage(frame);
  }
  return status === 'sending' && status !== before.status ? strings.sending : undefined;
}
