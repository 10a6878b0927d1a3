import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type SyntheticEvent } from 'react';
import type { Store } from '../../state/store.js';
import { drop } from './use-click-guard.js';

/** Nobody has read a new question, and answered it, as soon as this. */
const READING_MS = 400;
const SENDS = '[type=submit], [data-action=choose]';

/**
 * One press can send a default or a one-tap answer. Just after another request has taken this
 * card's place, that press was meant for the last one, and is ignored.
 */
export function useSwapGuard(waitingKey: string | undefined, store: Store) {
  const last = useRef({ key: waitingKey, swappedAt: -Infinity, followsClick: false });
  const clickedKey = useRef<string>(undefined);
  useEffect(() => {
    const { key } = last.current;
    if (!waitingKey || waitingKey === key) return;
    const swappedAt = key ? performance.now() : -Infinity;
    last.current = { key: waitingKey, swappedAt, followsClick: clickedKey.current === key };
  }, [waitingKey]);

  function dropIfEarly(event: SyntheticEvent) {
    const isEarly = performance.now() - last.current.swappedAt < READING_MS;
    if (isEarly && event.isTrusted && !store.getState().edited.length) drop(event);
  }

  return {
    onKeyDown(event: KeyboardEvent) {
      // A new request starts with focus on its title.
      if (event.key === 'Enter' && (event.target as HTMLElement).tabIndex < 0) dropIfEarly(event);
    },
    onClick(event: MouseEvent) {
      const button = (event.target as Element).closest('button');
      // After the person's own click, the guard against double clicks decides.
      if (button?.matches(SENDS) && !last.current.followsClick) dropIfEarly(event);
      if (button && !event.defaultPrevented) clickedKey.current = waitingKey;
    },
  };
}
