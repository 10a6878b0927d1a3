import type { KeyboardEvent } from 'react';
import { getOptionProps } from '../../hooks/field-props.js';
import { createField } from '../../hooks/field.js';
import { submit } from '../../hooks/form-props.js';
import type { CardContextValue } from '../context.js';

/** These do something of their own with Enter. */
const PRESSABLE = 'button, a, summary';

/**
 * A digit chooses and Enter sends. A digit never sends, and never moves focus into a text field,
 * since it may be the start of a sentence.
 */
export function handleShortcut(event: KeyboardEvent<HTMLElement>, card: CardContextValue) {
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
