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
