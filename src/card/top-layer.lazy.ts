import type { FocusEvent } from 'react';

const HIGHEST = String(2 ** 31 - 1);

/**
 * The top layer lifts the dialog over any clipping or stacking in the chat. Unlike a portal, it
 * leaves the dialog where it inherits the card's variables, direction and shadow root.
 */
export function raise(overlay: HTMLElement | null) {
  if (!overlay?.showPopover || overlay.popover) return;
  overlay.popover = 'manual';
  overlay.showPopover();
}

/**
 * Nothing on the page can cover the top layer, so the dialog leaves it while focus is in a list
 * that a host's control has put in a portal. React brings that list's events here all the same.
 */
export function makeWayForPortal({ target, currentTarget: overlay }: FocusEvent<HTMLElement>) {
  if (overlay.contains(target)) return raise(overlay);
  overlay.removeAttribute('popover');
  const box = findFloatingBox(target, overlay);
  if (box) box.style.zIndex = HIGHEST;
}

/** The outermost positioned box around a portal's element, which sets its place in the stack. */
function findFloatingBox(element: HTMLElement | null, overlay: HTMLElement): HTMLElement | null {
  if (!element || element.contains(overlay)) return null;
  const isPositioned = getComputedStyle(element).position !== 'static';
  return findFloatingBox(element.parentElement, overlay) ?? (isPositioned ? element : null);
}
