import type { Frame } from '../state/snapshot.js';
import { partId } from './field-props.js';
import { createField } from './field.js';
import { bringIntoView } from './scroll.js';
import type { Session } from './use-session.js';

/** Focuses the first invalid field, or the chosen or first option within it, with its message in view. */
export function focusError(scope: ParentNode, session: Session, frame: Frame, baseId: string) {
  const question = frame.path.find(({ id }) => frame.problems.has(id));
  if (!question) return;
  const field = createField(session, frame, baseId, question);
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
