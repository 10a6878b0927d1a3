import { useEffect } from 'react';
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

/** Orca moves the page's caret as its user reads, and then says nothing of where focus goes. */
const hasReadingCursor = () => document.getSelection()?.anchorNode instanceof Text;

interface ArrivalOptions {
  registry: Registry;
  /** The id of the request that waits for the person, if one does. */
  waitingId: string | undefined;
  mayFocus: boolean;
  /** Unless it `isReadByFocus`, the question has yet to be said. */
  onArrive: (isReadByFocus: boolean) => void;
}

/** Takes focus for a new question only where that interrupts nothing, so never from a text field. */
export function useArrival({ waitingId, ...options }: ArrivalOptions) {
  const latest = useLatest(options);

  useEffect(() => {
    if (waitingId === undefined) return;
    const { registry, mayFocus } = latest.current;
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

    // Each key makes a screen reader drop what it was about to say.
    const stop = watchKeyboard((wasIdle) => {
      if (!wasIdle) return;
      stop();
      arrive(false);
    });
    return stop;
  }, [waitingId, latest]);
}
