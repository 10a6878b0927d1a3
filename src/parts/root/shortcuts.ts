import type { KeyboardEvent } from 'react';
import { isComposing, submit } from '../../hooks/form-props.js';
import type { CardContextValue } from '../context.js';
import { typedTextOf } from './focus.js';

/** These do something of their own with Enter. */
const PRESSABLE = 'button, a, summary';
/** These look for an option by what is typed. */
const LISTS = 'select, [role=combobox], [role=listbox]';

/** Longer than the gap between two words of someone who is typing. */
const TYPING_MS = 1500;

const lastTyped = new WeakMap<Element, number>();

/** In "wait 1 sec", the digit is no choice. Words go to the field of a reason, if one is open. */
function isTyping({ key, timeStamp, currentTarget: form }: KeyboardEvent<HTMLElement>): boolean {
  const isLetter = /^\p{L}$/u.test(key);
  const isMidSentence = timeStamp - (lastTyped.get(form) ?? -Infinity) < TYPING_MS;
  if (isLetter || (isMidSentence && key.length === 1)) lastTyped.set(form, timeStamp);
  const notes = form.querySelectorAll<HTMLElement>('[data-part=note] textarea:not([data-code])');
  if (isLetter && notes.length === 1) notes[0]!.focus();
  return isLetter || isMidSentence;
}

/** Digits choose and Enter sends, unless the key may have been meant for something else. */
export function handleShortcut(event: KeyboardEvent<HTMLElement>, card: CardContextValue) {
  const { key, currentTarget: form } = event;
  const target = event.target as Element;
  const isPlain =
    !event.ctrlKey && !event.metaKey && !event.altKey && !isComposing(event.nativeEvent);
  if (
    !isPlain ||
    event.defaultPrevented ||
    typedTextOf(target) !== undefined ||
    target.closest(LISTS) ||
    isTyping(event)
  ) {
    return;
  }

  const option =
    /^[1-9]$/.test(key) && form.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  if (!option && (key !== 'Enter' || target.closest(PRESSABLE))) return;
  event.preventDefault();
  if (event.repeat || card.hold.isOn()) return;
  if (!option) return submit(card.session);
  option.focus();
  // It counts as a pointer's click, which goes on to the field of "Other" or of an edit.
  option.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
}
