import { useEffect, useRef, type RefObject } from 'react';
import type { Frame } from '../../state/snapshot.js';
import { spellHidden } from '../../model/hidden.js';
import { getFocused, spaced } from '../common/dom.js';
import type { Registry } from '../common/registry.js';
import { titleOf, type CardContextValue } from '../context.js';
import { failureMessage, outcomeOf, overruledMessage } from '../outcome.js';
import type { Announcer } from './announcer.js';

/** Announces a card's progress, errors, sending and outcome. */
export function useAnnouncements(
  card: CardContextValue,
  announcer: Announcer,
  registry: Registry,
  lostFocus: RefObject<boolean>,
) {
  const previous = useRef(card.frame);
  useEffect(() => {
    const message =
      previous.current === card.frame
        ? undefined
        : describeChange(previous.current, card, registry, lostFocus.current);
    previous.current = card.frame;
    if (message !== undefined) announcer.announce(message);
  }, [card, announcer, registry, lostFocus]);
}

/** The title. When it `isWhole`, what describes it follows, as a screen reader says it on focus. */
export function readTitle({ find }: Registry, frame: Frame, isWhole: boolean) {
  const title = find(['title']);
  const ids = (isWhole && title?.getAttribute('aria-describedby')?.split(' ')) || [];
  const about = ids.map((id) => find(['form'])?.querySelector(`[id="${id}"]`)?.textContent ?? '');
  return spaced(title?.textContent ?? spellHidden(titleOf(frame)), ...about);
}

function describeChange(
  before: Frame,
  card: CardContextValue,
  registry: Registry,
  lostFocus: boolean,
) {
  const { frame } = card;
  const { status, question, path, strings, reply, problems } = frame;
  if (reply) {
    if (reply.outcome === before.reply?.outcome) return undefined;
    // The summary is named by the outcome, and so says it on focus.
    const outcome = registry.holds(['summary'], getFocused())
      ? ''
      : outcomeOf({ request: frame.request, reply }, card.kindOf, strings).words;
    return overruledMessage(frame) ?? outcome;
  }
  const hasNewProblem = [...problems.keys()].some((id) => !before.problems.has(id));
  if (frame.invalidAttempts > before.invalidAttempts || hasNewProblem) {
    return [strings.errorPrefix, ...Object.values(frame.errors)].join(' ');
  }
  if (frame.step !== before.step && frame.request.id === before.request.id) {
    const progress = question && strings.progress(path.indexOf(question) + 1, path.length);
    return [progress, lostFocus && readTitle(registry, frame, true)].filter(Boolean).join('. ');
  }
  const revealed =
    frame.isForm &&
    frame.request === before.request &&
    path.find((each) => !before.path.includes(each));
  if (revealed) return `${strings.arrival}: ${spellHidden(revealed.question)}`;
  // A failure that follows another may have had no render in between.
  if (status === 'failed') {
    return status === before.status && frame.sendError === before.sendError
      ? undefined
      : failureMessage(frame);
  }
  return status === 'sending' && status !== before.status ? strings.sending : undefined;
}
