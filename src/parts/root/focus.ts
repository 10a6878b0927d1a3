import type { Registry, RegisteredName } from '../common/registry.js';

/** Where focus can rest without a stray key answering anything. */
export const RESTING_PLACES: RegisteredName[] = ['title', 'summary', 'fallback'];

const IDLE_MS = 300;

export function focusRestingPlace({ find }: Registry) {
  (find(RESTING_PLACES) ?? find(['form']))?.focus();
}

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
