import { bringIntoView } from '../../hooks/scroll.js';

/** The focused element, also from within a shadow root. */
export function getFocused(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

export const hasFocusWithin = (element: Element | null) => !!element?.contains(getFocused());

/** Joins class names or ids, leaving out the absent ones. */
export const spaced = (...names: (string | false | undefined)[]) =>
  names.filter(Boolean).join(' ') || undefined;

/** The value of a data attribute that is either present or absent. */
export const flag = (isOn: unknown) => (isOn ? '' : undefined);

/** Scrolls to what has just opened, and to the buttons under it as far as both fit. */
export function reveal(element: Element | null) {
  const form = element?.closest('form');
  const actions = form?.querySelector('[type=submit]') ?? form?.lastElementChild;
  // In a form of many questions, the buttons are too far off to belong to this one.
  if (form?.dataset.layout !== 'form') bringIntoView(actions);
  bringIntoView(element);
}
