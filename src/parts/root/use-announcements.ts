import { useEffect, useRef, type RefObject } from 'react';
import { getFocused, spaced } from '../../hooks/dom.js';
import { spellHidden } from '../../model/hidden.js';
import type { Snapshot } from '../../state/snapshot.js';
import type { Registry } from '../common/registry.js';
import { titleOf, type CardContextValue } from '../context.js';
import { failureMessage } from '../errors.js';
import { outcomeOf } from '../summary.js';
import type { Announcer } from './announcer.js';

/** Announces a card's progress, errors, sending and outcome. */
export function useAnnouncements(
  card: CardContextValue,
  announcer: Announcer,
  registry: Registry,
  lostFocus: RefObject<boolean>,
) {
  const previous = useRef(card.snapshot);
  useEffect(() => {
    const message =
      previous.current === card.snapshot
        ? undefined
        : describeChange(previous.current, card, registry, lostFocus.current);
    previous.current = card.snapshot;
    if (message !== undefined) announcer.announce(message);
  }, [card, announcer, registry, lostFocus]);
}

/** The title. When it `isWhole`, what describes it follows, as a screen reader says it on focus. */
export function readTitle({ find }: Registry, snapshot: Snapshot, isWhole: boolean) {
  const title = find(['title']);
  const ids = (isWhole && title?.getAttribute('aria-describedby')?.split(' ')) || [];
  const about = ids.map((id) => find(['form'])?.querySelector(`[id="${id}"]`)?.textContent ?? '');
  return spaced(title?.textContent ?? spellHidden(titleOf(snapshot)), ...about);
}

/**
 * Orca reads a focused field's new description by itself. Not every screen reader does, and a page
 * can't ask which one runs, so this goes by the desktop on which Orca is the only one.
 */
const isReadByOrca = (focused: Element | null) =>
  /X11; (?!CrOS)/.test(navigator.userAgent) &&
  !navigator.maxTouchPoints &&
  focused?.matches(':read-write[aria-describedby$=-error]');

function describeChange(
  before: Snapshot,
  card: CardContextValue,
  registry: Registry,
  lostFocus: boolean,
) {
  const { snapshot } = card;
  const { status, question, path, strings, reply, problems } = snapshot;
  if (reply) {
    if (reply.outcome === before.reply?.outcome) return undefined;
    // The summary is named by the outcome, and so says it on focus.
    const outcome = registry.holds(['summary'], getFocused())
      ? ''
      : outcomeOf({ ...snapshot, reply }, card.kindOf).words;
    return snapshot.isOverruled
      ? snapshot.notice
      : [outcome, snapshot.notice].filter(Boolean).join('. ');
  }
  const hasNewProblem = [...problems.keys()].some((id) => !before.problems.has(id));
  if (snapshot.invalidAttempts > before.invalidAttempts || hasNewProblem) {
    const errors = Object.values(snapshot.errors);
    const isNew = errors.length === 1 && !Object.values(before.errors).includes(errors[0]);
    return isNew && isReadByOrca(getFocused()) ? '' : [strings.errorPrefix, ...errors].join(' ');
  }
  if (snapshot.step !== before.step && snapshot.key === before.key) {
    const progress = question && strings.progress(path.indexOf(question) + 1, path.length);
    return [progress, lostFocus && readTitle(registry, snapshot, true)].filter(Boolean).join('. ');
  }
  const revealed =
    snapshot.isForm &&
    snapshot.request === before.request &&
    path.find((each) => !before.path.includes(each));
  if (revealed) return `${strings.arrival}: ${spellHidden(revealed.question)}`;
  // A failure that follows another may have had no render in between.
  if (status === 'failed') {
    return status === before.status && snapshot.sendError === before.sendError
      ? undefined
      : failureMessage(snapshot);
  }
  return status === 'sending' && status !== before.status ? strings.sending : undefined;
}
