import type { KeyboardEvent } from 'react';
import { isComposing, submit } from '../../hooks/form-props.js';
import type { CardContextValue } from '../context.js';
import { typedTextOf } from './focus.js';

/** These do something of their own with Enter. */
const PRESSABLE = 'button, a, summary';
/** These look for an option by what is typed. */
const LISTS = 'select, [role=combobox], [role=listbox]';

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
    target.closest(LISTS)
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
  option.click();
}
