import { useRef, type MouseEvent } from 'react';

/** Two clicks this close together are one double click, and not two decisions. */
const DOUBLE_CLICK_MS = 180;

function controlAt({ target }: MouseEvent) {
  const element = (target as Element).closest('label, button, input, a, summary');
  return (element as HTMLLabelElement | null)?.control ?? element;
}

/**
 * The second click of a double click lands on whatever took the first one's place: an option, "Send",
 * or a button of the next card. It counts only on the same control, with the same thing on show.
 */
export function useClickGuard(place: string) {
  const last = useRef<{ control: Element | null; place: string; time: number }>(undefined);

  /** The second press would also take focus from the title that it has just been given to. */
  function onMouseDownCapture(event: MouseEvent) {
    if (event.detail > 1 && last.current && last.current.place !== place) event.preventDefault();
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
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return { onMouseDownCapture, onClickCapture };
}
