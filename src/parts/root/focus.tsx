import { Component, useEffect, type ReactNode, type RefObject } from 'react';
import {
  bringIntoView,
  getFocused,
  isInIdleFrame,
  reveal,
  typedTextOf,
  watchKeyboard,
} from '../../hooks/dom.js';
import { useLatest } from '../../hooks/react-utils.js';
import { focusRestingPlace, RESTING_PLACES, type Registry } from '../common/registry.js';

interface FocusKeeperProps {
  registry: Registry;
  returnFocus?: RefObject<HTMLElement | null>;
  /** The request has settled, and no other waits to take its place. */
  isDone: boolean;
  /** Focus that was in the card moves to its title when this changes. */
  place: string;
  /** Says after each update whether it removed or disabled what had focus. */
  onUpdate: (lostFocus: boolean) => void;
  children: ReactNode;
}

/**
 * Keeps focus from falling to the body when the card removes or disables what had it. It is a
 * class because only `getSnapshotBeforeUpdate` runs before the DOM changes.
 */
export class FocusKeeper extends Component<FocusKeeperProps> {
  /** Focus was lost when there was nowhere to put it, as between a render error and its notice. */
  private isFocusPending = false;

  private hasFocus() {
    // A host may have put the form in a portal.
    return this.props.registry.holds(['root', 'form'], getFocused());
  }

  override getSnapshotBeforeUpdate() {
    return this.isFocusPending || this.hasFocus();
  }

  override componentDidUpdate(previous: FocusKeeperProps, _: unknown, hadFocus: boolean) {
    const { registry, returnFocus, isDone, place, onUpdate } = this.props;
    const isLost = () => getFocused()?.matches('body, :disabled') ?? true;
    const wasPending = this.isFocusPending;
    this.isFocusPending = false;
    onUpdate(hadFocus && isLost());
    if (!hadFocus || !(isLost() || (!wasPending && place !== previous.place))) return;
    if (isDone) returnFocus?.current?.focus();
    if (!isDone || isLost()) focusRestingPlace(registry);
    // The next step may be taller than the last.
    if (!isDone) reveal(getFocused());
    this.isFocusPending = isLost();
  }

  override componentWillUnmount() {
    const { returnFocus } = this.props;
    const hadFocus = this.hasFocus();
    // Checked afterwards, since Strict Mode only pretends to unmount.
    queueMicrotask(() => {
      if (hadFocus && getFocused() === document.body) returnFocus?.current?.focus();
    });
  }

  override render() {
    return this.props.children;
  }
}

const PREVIOUS_CARD = '[data-part=root]:is([data-state=sending], [data-state=settled])';

/** Orca moves the page's caret as its user reads, and then says nothing of where focus goes. */
const hasReadingCursor = () => document.getSelection()?.anchorNode instanceof Text;

/** Longer than Chromium holds back a change from a screen reader. */
const LOAD_CHECK_MS = 200;
const MAX_LOAD_CHECKS = 6;

/**
 * Waits briefly for the page's first Markdown or patch, so that the question is read as it will
 * stand. It then waits one turn more, since Orca says twice a description that changes along with
 * focus.
 */
function whenLoaded(registry: Registry, start: () => void | (() => void)) {
  let stop: ReturnType<typeof start>;
  function check(checksLeft: number, wasBusy = false) {
    const isBusy = registry.loading.size > 0;
    if (checksLeft && (isBusy || wasBusy)) {
      const timer = setTimeout(() => check(checksLeft - 1, isBusy), LOAD_CHECK_MS);
      stop = () => clearTimeout(timer);
    } else stop = start();
  }
  check(MAX_LOAD_CHECKS);
  return () => stop?.();
}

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

    return whenLoaded(registry, () => {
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
    });
  }, [waitingKey, latest]);
}
