import { useRef, type MouseEvent, type SyntheticEvent } from 'react';

/** Two clicks this close together are one double click, and not two decisions. */
const DOUBLE_CLICK_MS = 180;

function controlAt({ target }: MouseEvent) {
  const element = (target as Element).closest('label, button, input, a, summary');
  return (element as HTMLLabelElement | null)?.control ?? element;
}

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'click'] as const;
let firstPress: { target: Element; x: number; y: number; time: number };

/**
 * A list or a calendar closes on the first press of a double click. The second would land on what
 * lay beneath, in the card or outside it, and take focus, press it or close the modal.
 */
function dropSecondPress(event: globalThis.MouseEvent) {
  const { target, x, y, time } = firstPress;
  if (event.type === 'pointerdown') {
    // Menus and dialogs act on this event, which has no count of clicks.
    const isSecond = event.timeStamp - time < 500 && Math.hypot(event.x - x, event.y - y) < 5;
    if (isSecond && event.isTrusted && !target.isConnected) event.stopPropagation();
  } else if (event.detail > 1) {
    if (!target.isConnected) drop(event);
  } else if (event.type === 'mousedown') {
    for (const type of PRESS_EVENTS) removeEventListener(type, dropSecondPress, true);
  }
}

export function drop(event: Event | SyntheticEvent) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The second click of a double click lands on whatever took the first one's place: an option, "Send",
 * or a button of the next card. It counts only on the same control, with the same thing on show.
 */
export function useClickGuard(place: string) {
  const last = useRef<{ control: Element | null; place: string; time: number }>(undefined);

  function onMouseDownCapture(event: MouseEvent) {
    if (event.detail < 2) {
      const target = controlAt(event) ?? (event.target as Element);
      firstPress = { target, x: event.clientX, y: event.clientY, time: event.timeStamp };
      for (const type of PRESS_EVENTS) addEventListener(type, dropSecondPress, true);
    } else if (last.current && last.current.place !== place) {
      // The second press would also take focus from the title that it has just been given to.
      event.preventDefault();
    }
  }

  function onClickCapture(event: MouseEvent) {
    const control = controlAt(event);
    if (!event.detail) return;
    const before = last.current;
    const pagesOn =
      control?.matches('[data-action=next], [data-action=back]') &&
      event.timeStamp - (before?.time ?? 0) >= DOUBLE_CLICK_MS;
    const isMeant = before?.control === control && (before.place === place || pagesOn);
    if (event.detail === 1 || isMeant) {
      last.current = { control, place, time: event.timeStamp };
    } else if (control) {
      drop(event);
    }
  }

  return { onMouseDownCapture, onClickCapture };
}
