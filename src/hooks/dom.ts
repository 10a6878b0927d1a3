/** Moves the page no further than it takes to show the element. jsdom can't scroll at all. */
export function bringIntoView(element: Element | null | undefined) {
  element?.scrollIntoView?.({ block: 'nearest' });
}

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

const IDLE_MS = 300;

/** The text in the element, if it is one that people type in. */
export function typedTextOf(element: Element | null): string | undefined {
  if (
    element?.matches(
      'textarea, input:not([type=radio], [type=checkbox], [type=button], [type=submit])',
    )
  ) {
    return (element as HTMLInputElement).value;
  }
  return (
    element?.closest('[contenteditable]:not([contenteditable=false])')?.textContent ?? undefined
  );
}

/** In a frame, the body counts as focused even while the person types in the page around it. */
export const isInIdleFrame = () => window.top !== window && !document.hasFocus();

/** Says at short intervals whether the keyboard was left alone, until the result is called. */
export function watchKeyboard(callback: (wasIdle: boolean) => void): () => void {
  let wasIdle = true;
  const notice = () => (wasIdle = false);
  const timer = setInterval(() => {
    callback(wasIdle);
    wasIdle = true;
  }, IDLE_MS);
  document.addEventListener('keydown', notice, true);
  return () => {
    clearInterval(timer);
    document.removeEventListener('keydown', notice, true);
  };
}

/** Safari ends a composition before its last keydown, which only the key code then tells apart. */
export const isComposing = (event: globalThis.KeyboardEvent) =>
  event.isComposing || event.keyCode === 229;
