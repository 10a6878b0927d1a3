import { useEffect, type RefObject } from 'react';
import { bringIntoView } from '../../hooks/scroll.js';
import { useLatest } from '../../hooks/use-latest.js';
import { getFocused } from '../common/dom.js';
import type { Registry } from '../common/registry.js';
import {
  focusRestingPlace,
  isInIdleFrame,
  RESTING_PLACES,
  typedTextOf,
  watchKeyboard,
} from './focus.js';

const PREVIOUS_CARD = '[data-part=root]:is([data-state=sending], [data-state=settled])';
const ANY_CARD = '[data-part=root], [data-part=control]';

/** Orca moves the page's caret as its user reads, and then says nothing of where focus goes. */
const hasReadingCursor = () => document.getSelection()?.anchorNode instanceof Text;

interface ArrivalOptions {
  registry: Registry;
  composerRef?: RefObject<HTMLElement | null>;
  /** The id of the request that waits for the person, if one does. */
  waitingId: string | undefined;
  mayFocus: boolean;
  /** Unless it `isReadByFocus`, the question has yet to be said. */
  onArrive: (isReadByFocus: boolean) => void;
}

/** Takes focus for a new question only where that interrupts nothing. */
export function useArrival({ waitingId, ...options }: ArrivalOptions) {
  const latest = useLatest(options);

  useEffect(() => {
    if (waitingId === undefined) return;
    const { registry, composerRef, mayFocus } = latest.current;
    const arrive = (takesFocus: boolean, isReadByFocus = false) => {
      if (takesFocus) {
        bringIntoView(registry.find(['root']));
        focusRestingPlace(registry);
      }
      latest.current.onArrive(isReadByFocus);
    };

    const focused = getFocused();
    if (registry.holds(RESTING_PLACES, focused)) return arrive(true, !hasReadingCursor());
    const mayTake = mayFocus && !isInIdleFrame();
    if (!focused || focused === document.body || focused.closest(PREVIOUS_CARD)) {
      return arrive(mayTake, mayTake && !hasReadingCursor());
    }
    if (typedTextOf(focused) === undefined) return arrive(false);

    const isComposer = composerRef
      ? composerRef.current?.contains(focused)
      : !focused.closest(ANY_CARD);
    let isUntouched = mayTake && !!isComposer && typedTextOf(focused) === '';
    // An empty composer may be a moment away from its first letter, and each key makes a screen
    // reader drop what it was about to say.
    const stop = watchKeyboard((wasIdle) => {
      isUntouched &&=
        latest.current.mayFocus &&
        wasIdle &&
        getFocused() === focused &&
        typedTextOf(focused) === '';
      if (!wasIdle) return;
      stop();
      arrive(isUntouched, isUntouched);
    });
    return stop;
  }, [waitingId, latest]);
}
