import { useRef, type KeyboardEvent, type SyntheticEvent } from 'react';
import { isComposing } from '../../hooks/form-props.js';
import type { Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';
import { typedTextOf } from './focus.js';
import { handleShortcut } from './shortcuts.js';

/** These look for an option by what is typed. */
const LISTS = 'select, [role=combobox], [role=listbox]';
const MOVES_ON = /^(Tab|Escape|Arrow)/;

function takesText({ target }: SyntheticEvent) {
  return typedTextOf(target as Element) !== undefined || !!(target as Element).closest(LISTS);
}

/**
 * Handles the keys that are pressed outside a text field. A person who types there believes that
 * they are somewhere else, so no space or Enter of their sentence may press anything. The sentence
 * ends with its Enter, or when they move on. Where a denial has a field for its reason, the words
 * go there.
 */
export function useKeys(card: CardContextValue, registry: Registry) {
  const typed = useRef('');
  const endSentence = () => void (typed.current = '');

  function focusReason() {
    const reason = registry.find(['note'])?.querySelector<HTMLElement>('[data-reason=deny]');
    reason?.focus();
    return !!reason;
  }

  return {
    onPointerDownCapture: endSentence,
    onPasteCapture: (event: SyntheticEvent) => void (takesText(event) || focusReason()),
    onKeyDownCapture(event: KeyboardEvent<HTMLElement>) {
      const { key } = event;
      // AltGr, which types characters, is Control and Alt on Windows.
      const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
      if (takesText(event) || MOVES_ON.test(key)) return endSentence();
      if (isCommand || isComposing(event.nativeEvent)) return;

      // By itself, a space presses what has focus.
      const isText = [...key].length === 1 && (key !== ' ' || !!typed.current);
      if (isText && focusReason()) return;
      if (isText) typed.current += key;
      const isSentence = card.hasShortcuts ? /\D/.test(typed.current) : !!typed.current;
      if (key === 'Enter') endSentence();

      if (!isSentence) return card.hasShortcuts && !event.altKey && handleShortcut(event, card);
      if (isText || key === 'Enter') event.preventDefault();
    },
    // Firefox presses on the space's release, whatever became of its keydown.
    onKeyUpCapture(event: KeyboardEvent) {
      if (event.key === ' ' && typed.current) event.preventDefault();
    },
  };
}
