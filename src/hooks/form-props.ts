import type { KeyboardEvent, SyntheticEvent } from 'react';
import type { Snapshot } from '../state/snapshot.js';
import { bringIntoView, isComposing } from './dom.js';
import { partId } from './field-props.js';
import { createField } from './field.js';
import type { Session } from './use-session.js';
import type { StrayKeyProps } from './use-stray-keys.js';

/** Fits a `<form>`. */
export interface FormProps extends StrayKeyProps {
  ref: (form: HTMLFormElement | null) => void;
  method: string;
  noValidate: boolean;
  autoComplete?: string;
  'aria-label'?: string;
  onSubmit: (event: SyntheticEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** A touch keyboard has no Shift+Enter, so its Enter is the only way to break a line. */
const hasTouchKeyboard = () => window.matchMedia?.('(pointer: coarse)').matches;

export const submit = ({ store, actions }: Session) =>
  store.getSnapshot().isLastStep ? actions.send() : actions.next();

export function getFormProps(session: Session): Omit<FormProps, 'ref' | keyof StrayKeyProps> {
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
      const { question, isForm } = session.store.getSnapshot();
      // Typed words never allow. An approval's reason has a handler of its own, which denies.
      if (isComposing(event.nativeEvent) || question?.type === 'approval') {
        // Left alone, Enter in an input would submit the form.
        if (tagName === 'INPUT') event.preventDefault();
        return;
      }
      // As in a chat's composer. In a form of many fields, Enter is a line break.
      const breaksLine = event.shiftKey || isForm || hasTouchKeyboard();
      if (tagName !== 'TEXTAREA' || breaksLine) return;
      event.preventDefault();
      if (!event.repeat) submit(session);
    },
  };
}

/** Focuses the first invalid field, or the chosen or first option within it, with its message in view. */
export function focusError(
  scope: ParentNode,
  session: Session,
  snapshot: Snapshot,
  baseId: string,
) {
  const question = snapshot.path.find(({ id }) => snapshot.problems.has(id));
  if (!question) return;
  const field = createField(session, snapshot, baseId, question);
  const find = (id: string) => scope.querySelector<HTMLElement>(`[id="${id}"]`);
  const element = find(partId(field, field.errorPart)) ?? find(field.id);
  const target =
    element?.querySelector<HTMLElement>('[type=radio]:checked') ??
    element?.querySelector<HTMLElement>('input:enabled, button:enabled') ??
    element;
  target?.focus();
  // The field comes last, and so wins where the two don't fit on the screen.
  bringIntoView(find(`${field.id}-error`));
  bringIntoView(target);
}
