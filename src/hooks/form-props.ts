import type { KeyboardEvent, SyntheticEvent } from 'react';
import type { Session } from './use-session.js';

/** Fits a `<form>`. */
export interface FormProps {
  ref: (form: HTMLFormElement | null) => void;
  method: string;
  noValidate: boolean;
  autoComplete?: string;
  'aria-label'?: string;
  onSubmit: (event: SyntheticEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Safari ends a composition before its last keydown, which only the key code then tells apart. */
export const isComposing = (event: globalThis.KeyboardEvent) =>
  event.isComposing || event.keyCode === 229;

/** A touch keyboard has no Shift+Enter, so its Enter is the only way to break a line. */
const hasTouchKeyboard = () => window.matchMedia?.('(pointer: coarse)').matches;

export const submit = ({ store, flow }: Session) =>
  store.getFrame().isLastStep ? flow.send() : flow.next();

export function getFormProps(session: Session): Omit<FormProps, 'ref'> {
  return {
    // Before hydration, any other method would reload the page with the answers in its address.
    method: 'dialog',
    noValidate: true,
    // After a reload, a browser would fill in a server's markup by itself, unknown to React.
    autoComplete: 'off',
    onSubmit(event) {
      event.preventDefault();
      event.stopPropagation();
      submit(session);
    },
    onKeyDown(event) {
      const { tagName } = event.target as Element;
      if (event.key !== 'Enter' || event.defaultPrevented) return;
      if (isComposing(event.nativeEvent)) {
        // Left alone, Enter in an input would submit the form.
        if (tagName === 'INPUT') event.preventDefault();
        return;
      }
      // As in a chat's composer. In a form of many fields, Enter is a line break.
      const breaksLine = event.shiftKey || session.store.getFrame().isForm || hasTouchKeyboard();
      if (tagName !== 'TEXTAREA' || breaksLine) return;
      event.preventDefault();
      if (!event.repeat) submit(session);
    },
  };
}
