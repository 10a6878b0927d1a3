import { useRef, type KeyboardEvent, type SyntheticEvent } from 'react';
import { isComposing, typedTextOf } from './dom.js';

/** These look for an option by what is typed. */
const LISTS = 'select, [role=combobox], [role=listbox]';
const MOVES_ON = /^(Tab|Escape|Arrow)/;

/** The `aria-keyshortcuts` of the button that they press. */
export const ALLOW_KEYS = 'Control+Enter Meta+Enter';

function pressAllow(event: KeyboardEvent<HTMLElement>) {
  const button = event.currentTarget.querySelector<HTMLElement>(
    `[aria-keyshortcuts="${ALLOW_KEYS}"]:not([hidden])`,
  );
  // Left alone, the keys could also press the button that has focus.
  if (button) event.preventDefault();
  if (!event.repeat) button?.click();
}

/** Words that are typed on a denial's button are its reason. Says whether there is a field for them. */
function focusReason({ target, currentTarget: form }: SyntheticEvent): boolean {
  const reason =
    (target as Element).matches('[data-effect=deny]') &&
    form.querySelector<HTMLElement>('[data-reason=deny]');
  if (reason) reason.focus();
  return !!reason;
}

const takesText = ({ target }: SyntheticEvent) =>
  typedTextOf(target as Element) !== undefined || !!(target as Element).closest(LISTS);

/** Fits a `<form>`. */
export interface StrayKeyProps {
  onPointerDownCapture: () => void;
  onPasteCapture: (event: SyntheticEvent) => void;
  onKeyDownCapture: (event: KeyboardEvent<HTMLElement>) => void;
  onKeyUpCapture: (event: KeyboardEvent) => void;
}

/**
 * A person who types or pastes outside a text field believes that they are somewhere else. So no
 * space or Enter presses anything until they move on, by pointer or by key.
 *
 * `onShortcut` gets each key that is no part of a sentence. With it, digits alone make none.
 */
export function useStrayKeys(
  onShortcut?: (event: KeyboardEvent<HTMLElement>) => void,
): StrayKeyProps {
  const typed = useRef('');
  const reset = () => {
    typed.current = '';
  };

  return {
    onPointerDownCapture: reset,
    onPasteCapture(event) {
      if (!takesText(event) && !focusReason(event)) typed.current += 'pasted';
    },
    onKeyDownCapture(event) {
      const { key } = event;
      // AltGr, which types characters, is Control and Alt on Windows.
      const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
      if (takesText(event) || MOVES_ON.test(key)) return reset();
      if ((isCommand && key !== 'Enter') || isComposing(event.nativeEvent)) return;

      // By itself, a space presses what has focus.
      const isText = /^.$/u.test(key) && (key !== ' ' || !!typed.current);
      if (isText && focusReason(event)) return;
      // After an Enter, the next key starts anew, and may be a shortcut.
      if (isText) typed.current = typed.current.replace(/.*\n/s, '') + key;

      if (onShortcut ? /\D/.test(typed.current) : typed.current) {
        if (key === 'Enter') typed.current += '\n';
        if (isText || key === 'Enter') event.preventDefault();
      } else if (isCommand) {
        pressAllow(event);
      } else if (!event.altKey) {
        if (key === 'Enter') reset();
        onShortcut?.(event);
      }
    },
    // Firefox presses on the space's release, whatever became of its keydown.
    onKeyUpCapture(event) {
      if (event.key === ' ' && typed.current) event.preventDefault();
    },
  };
}
