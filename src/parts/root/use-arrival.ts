import { useEffect } from 'react';
import {
  bringIntoView,
  getFocused,
  isInIdleFrame,
  typedTextOf,
  watchKeyboard,
} from '../../hooks/dom.js';
import { useLatest } from '../../hooks/react-utils.js';
import { focusRestingPlace, RESTING_PLACES, type Registry } from '../common/registry.js';

const PREVIOUS_CARD = '[data-part=root]:is([data-state=sending], [data-state=settled])';

/** Orca moves the page's caret as its user reads, and then says nothing of where focus goes. */
const hasReadingCursor = () => document.getSelection()?.anchorNode instanceof Text;

interface ArrivalOptions {
  registry: Registry;
  /** The key of the request that waits for the person, if one does. */
  waitingKey: string | undefined;
  mayFocus: boolean;
  /** Unless it `isReadByFocus`, the question has yet to be said. */
  onArrive: (isReadByFocus: boolean) => void;
}

/** Takes focus for a new question only where that interrupts nothing, so never from a text field. */
export function useArrival({ waitingKey, ...options }: ArrivalOptions) {
  const latest = useLatest(options);

  useEffect(() => {
    if (waitingKey === undefined) return;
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
  }, [waitingKey, latest]);
}
