import { useRef, type KeyboardEvent, type SyntheticEvent } from 'react';
import { isComposing, typedTextOf } from '../../hooks/dom.js';
import { getOptionProps } from '../../hooks/field-props.js';
import { createField } from '../../hooks/field.js';
import { submit } from '../../hooks/form-props.js';
import type { Registry } from '../common/registry.js';
import type { CardContextValue } from '../context.js';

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
    onPasteCapture: (event: SyntheticEvent) => takesText(event) || focusReason(),
    onKeyDownCapture(event: KeyboardEvent<HTMLElement>) {
      const { key } = event;
      // AltGr, which types characters, is Control and Alt on Windows.
      const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
      if (takesText(event) || MOVES_ON.test(key)) return endSentence();
      if (isCommand || isComposing(event.nativeEvent)) return;

      // By itself, a space presses what has focus.
      const isText = /^.$/u.test(key) && (key !== ' ' || !!typed.current);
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

/** These do something of their own with Enter. */
const PRESSABLE = 'button, a, summary';

/**
 * A digit chooses and Enter sends. A digit never sends, and never moves focus into a text field,
 * since it may be the start of a sentence.
 */
function handleShortcut(event: KeyboardEvent<HTMLElement>, card: CardContextValue) {
  const { key, currentTarget: form } = event;
  const { session, snapshot, baseId } = card;
  const option =
    /^[1-9]$/.test(key) && form.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  if (!option && (key !== 'Enter' || (event.target as Element).closest(PRESSABLE))) return;
  event.preventDefault();
  if (event.repeat) return;
  if (!option) return submit(session);

  const field = createField(session, snapshot, baseId, snapshot.question!);
  const choice = field.kind.choices!(field.question, field.strings)[Number(key) - 1]!;
  getOptionProps(field, choice.value).onChange();
  option.focus();
}
