import { Component, type ReactNode, type RefObject } from 'react';
import { getFocused } from '../../hooks/dom.js';
import { focusRestingPlace, type Registry } from '../common/registry.js';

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
