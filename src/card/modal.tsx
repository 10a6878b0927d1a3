import { useState, type ComponentType, type ReactNode } from 'react';
import { isComposing } from '../hooks/form-props.js';
import { getFocused } from '../parts/common/dom.js';
import { useRegistry } from '../parts/common/registry.js';
import { titleIdOf, useCardContext } from '../parts/context.js';
import { PortalContext } from '../parts/control.js';
import { StatusRegion } from '../parts/root/announcer.js';
import { focusRestingPlace } from '../parts/root/focus.js';
import type { DialogProps } from './modal.lazy.js';

/** Escape belongs first to a composition, and to an open list or calendar. */
function keepOpenIfTaken(event: KeyboardEvent) {
  const isTaken = getFocused()?.closest(
    '[data-part=panel], [data-part=calendar], button[data-state=open], [role=combobox][aria-expanded=true], [role=listbox]',
  );
  if (isTaken || isComposing(event)) event.preventDefault();
}

interface ModalProps {
  Dialog: ComponentType<DialogProps>;
  onLeave: () => void;
  children: ReactNode;
}

export function Modal({ Dialog, onLeave, children }: ModalProps) {
  const registry = useRegistry();
  const [element, setElement] = useState<HTMLElement | null>(null);
  return (
    <Dialog
      titleId={titleIdOf(useCardContext())}
      onElement={setElement}
      onOpen={() => focusRestingPlace(registry)}
      onLeave={onLeave}
      onEscapeKeyDown={keepOpenIfTaken}
    >
      <PortalContext.Provider value={element ?? undefined}>{children}</PortalContext.Provider>
      {/* A modal hides every live region outside it. */}
      <StatusRegion />
    </Dialog>
  );
}
