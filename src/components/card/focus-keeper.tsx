import { Component, type ReactNode, type RefObject } from 'react';
import { getFocused, hasFocusWithin } from '../common/dom.js';
import { focusRestingPlace } from './focus.js';

interface FocusKeeperProps {
  cardRef: RefObject<HTMLElement | null>;
  returnFocus?: RefObject<HTMLElement | null>;
  isSettled: boolean;
  /** Focus that was in the card moves to its title when this changes. */
  step: number;
  children: ReactNode;
}

/**
 * Keeps focus from falling to the body when the card removes or disables what had it. It is a
 * class because only `getSnapshotBeforeUpdate` runs before the DOM changes.
 */
export class FocusKeeper extends Component<FocusKeeperProps> {
  override getSnapshotBeforeUpdate() {
    return hasFocusWithin(this.props.cardRef.current);
  }

  override componentDidUpdate(previous: FocusKeeperProps, _: unknown, hadFocus: boolean) {
    const { cardRef, returnFocus, isSettled, step } = this.props;
    const isLost = () => getFocused()?.matches('body, :disabled') ?? true;
    if (!hadFocus || !(isLost() || step !== previous.step)) return;
    if (isSettled) returnFocus?.current?.focus();
    if (!isSettled || isLost()) focusRestingPlace(cardRef.current);
  }

  override componentWillUnmount() {
    const { cardRef, returnFocus } = this.props;
    const hadFocus = hasFocusWithin(cardRef.current);
    // Checked afterwards, since Strict Mode only pretends to unmount.
    queueMicrotask(() => {
      if (hadFocus && getFocused() === document.body) returnFocus?.current?.focus();
    });
  }

  override render() {
    return this.props.children;
  }
}
