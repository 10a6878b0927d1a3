import type { KeyboardEvent, RefObject, SyntheticEvent } from 'react';

/** Fits a `<form>`. */
export interface FormProps {
  ref: (form: HTMLFormElement | null) => void;
  method: string;
  noValidate: boolean;
  'aria-label'?: string;
  onSubmit: (event: SyntheticEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Safari ends a composition before its last keydown, which only the key code then tells apart. */
export const isComposing = (event: globalThis.KeyboardEvent) =>
  event.isComposing || event.keyCode === 229;

export function getFormProps(
  formRef: RefObject<HTMLFormElement | null>,
  submit: () => void,
  { label, isForm }: { label?: string; isForm: boolean },
): FormProps {
  return {
    ref: (form) => {
      formRef.current = form;
    },
    // Before hydration, any other method would reload the page with the answers in its address.
    method: 'dialog',
    noValidate: true,
    'aria-label': label,
    onSubmit(event) {
      event.preventDefault();
      event.stopPropagation();
      submit();
    },
    onKeyDown(event) {
      const { tagName } = event.target as Element;
      if (event.key !== 'Enter' || event.defaultPrevented) return;
      if (isComposing(event.nativeEvent)) {
        // Left alone, Enter in an input would submit the form.
        if (tagName === 'INPUT') event.preventDefault();
      } else if (tagName === 'TEXTAREA' && !event.shiftKey && !isForm) {
        // As in a chat's composer. In a form of many fields, Enter is a line break.
        event.preventDefault();
        if (!event.repeat) submit();
      }
    },
  };
}

/** Focuses an invalid field, or the chosen or first option within it, with its message in view. */
export function focusError(form: HTMLFormElement | null, fieldId: string, errorId: string) {
  const find = (id: string) => (form ?? document).querySelector<HTMLElement>(`[id="${id}"]`);
  const field = find(fieldId);
  const option =
    field?.querySelector<HTMLElement>('[type=radio]:checked') ??
    field?.querySelector<HTMLElement>('input, button');
  const target = option ?? field;
  target?.focus();
  // The field comes last, and so wins where the two don't fit on the screen.
  for (const element of [find(errorId), target]) element?.scrollIntoView?.({ block: 'nearest' });
}
