import { hiddenLength } from './scrolling.js';

/**
 * Keeps track of how long the end of the details has been on the screen. A card that is further
 * down the page offers its buttons, since a pointer must pass the details to reach them. A key need not.
 */
export function createScreenTimer() {
  let wasOffScreen = false;
  let shownAt: number | undefined;
  return {
    look(details: Element | null | undefined) {
      if (shownAt !== undefined || !details) return;
      if (hiddenLength(details, null) > 1) wasOffScreen = true;
      else shownAt = performance.now();
    },
    /** Endless for details that were there from the start. */
    elapsed: () => (wasOffScreen ? performance.now() - (shownAt ?? Infinity) : Infinity),
  };
}
