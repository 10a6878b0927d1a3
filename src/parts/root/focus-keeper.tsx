import { Component, type ReactNode, type RefObject } from 'react';
import { getFocused } from '../common/dom.js';
import type { Registry } from '../common/registry.js';
import { focusRestingPlace } from './focus.js';

interface FocusKeeperProps {
  registry: Registry;
  returnFocus?: RefObject<HTMLElement | null>;
  isSettled: boolean;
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
  private isOwed = false;

  private hasFocus() {
    // A host may have put the form in a portal.
    return this.props.registry.holds(['root', 'form'], getFocused());
  }

  override getSnapshotBeforeUpdate() {
    return this.isOwed || this.hasFocus();
  }

  override componentDidUpdate(previous: FocusKeeperProps, _: unknown, hadFocus: boolean) {
    const { registry, returnFocus, isSettled, place, onUpdate } = this.props;
    const isLost = () => getFocused()?.matches('body, :disabled') ?? true;
    const wasOwed = this.isOwed;
    this.isOwed = false;
    onUpdate(hadFocus && isLost());
    if (!hadFocus || !(isLost() || (!wasOwed && place !== previous.place))) return;
    if (isSettled) returnFocus?.current?.focus();
    if (!isSettled || isLost()) focusRestingPlace(registry);
    this.isOwed = isLost();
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
