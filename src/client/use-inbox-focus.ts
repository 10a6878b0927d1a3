import { useEffect, useLayoutEffect, useRef, type FocusEvent } from 'react';
import { getFocused } from '../hooks/dom.js';

/** React 18 warns of a layout effect on the server. */
function useCommitEffect(effect: () => void) {
  const useFitting = typeof document === 'undefined' ? useEffect : useLayoutEffect;
  useFitting(effect);
}

/** Moves focus between the list and the card, and keeps it from falling to the body. */
export function useInboxFocus() {
  const headingRef = useRef<HTMLHeadingElement>(null);
  const paneTitleRef = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(undefined);
  const wanted = useRef<Element | 'pane' | 'list'>(undefined);

  // Ahead of a new card's own effect, so that it finds focus taken and announces itself.
  useCommitEffect(() => {
    const isLost = focused.current?.isConnected === false && getFocused() === document.body;
    const place = wanted.current ?? (isLost ? 'list' : undefined);
    wanted.current = undefined;
    if (!place) return;
    const row = place instanceof HTMLElement && place.isConnected ? place : undefined;
    (place === 'pane' ? paneTitleRef.current : (row ?? headingRef.current))?.focus();
  });

  return {
    headingRef,
    paneTitleRef,
    rootProps: {
      onFocus: ({ target }: FocusEvent) => (focused.current = target),
      onBlur: () => (focused.current = undefined),
    },
    /** Takes effect with the next render, since a phone shows only one of the two at a time. */
    moveTo: (place: Element | 'pane' | 'list') => (wanted.current = place),
  };
}
