import { useEffect, type RefObject } from 'react';
import { useLatest } from '../../hooks/use-latest.js';
import { getFocused } from '../common/dom.js';
import {
  focusRestingPlace,
  isInIdleFrame,
  RESTING_PLACE,
  typedTextOf,
  watchKeyboard,
} from './focus.js';

const PREVIOUS_CARD = '.clarify-card:is([data-state=sending], [data-state=settled])';

interface ArrivalOptions {
  cardRef: RefObject<HTMLElement | null>;
  composerRef?: RefObject<HTMLElement | null>;
  /** The id of the request that waits for the person, if one does. */
  waitingId: string | undefined;
  mayFocus: boolean;
  onArrive: (tookFocus: boolean) => void;
}

/** Takes focus for a new question only where that interrupts nothing. */
export function useArrival({ waitingId, ...options }: ArrivalOptions) {
  const latest = useLatest(options);

  useEffect(() => {
    if (waitingId === undefined) return;
    const { cardRef, composerRef, mayFocus } = latest.current;
    const arrive = (takesFocus: boolean) => {
      if (takesFocus) {
        cardRef.current?.scrollIntoView?.({ block: 'nearest' });
        focusRestingPlace(cardRef.current);
      }
      latest.current.onArrive(takesFocus);
    };

    const focused = getFocused();
    if (focused?.matches(RESTING_PLACE) && cardRef.current?.contains(focused)) return arrive(true);
    if (!mayFocus || isInIdleFrame()) return arrive(false);
    if (!focused || focused === document.body || focused.closest(PREVIOUS_CARD)) {
      return arrive(true);
    }

    const isComposer = composerRef
      ? !!composerRef.current?.contains(focused)
      : !focused.closest('.clarify-root');
    const isEmptyComposer = () =>
      isComposer && getFocused() === focused && typedTextOf(focused) === '';
    if (!isEmptyComposer()) return arrive(false);
    // An empty composer may be a moment away from its first letter.
    const stop = watchKeyboard((wasIdle) => {
      stop();
      arrive(wasIdle && isEmptyComposer());
    });
    return stop;
  }, [waitingId, latest]);
}
