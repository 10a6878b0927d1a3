import * as Dialog from '@radix-ui/react-dialog';
import { useRef, type ReactNode } from 'react';
import { isComposing } from '../../hooks/form-props.js';
import { focusRestingPlace } from './focus.js';

interface ModalProps {
  titleId: string;
  onLeave: () => void;
  children: ReactNode;
}

/**
 * The top layer lifts the dialog over any clipping or stacking in the chat. Unlike a portal, it
 * leaves the dialog where it inherits the card's variables, direction and shadow root.
 */
function raise(overlay: HTMLElement | null) {
  if (!overlay?.showPopover || overlay.popover) return;
  overlay.popover = 'manual';
  overlay.showPopover();
}

/** Escape belongs first to a composition, and to an open list or calendar. */
function keepOpenIfTaken(event: KeyboardEvent) {
  const target = event.composedPath()[0] as Element;
  if (isComposing(event) || target.closest('.clarify-panel, button[data-state=open]'))
    event.preventDefault();
}

export function Modal({ titleId, onLeave, children }: ModalProps) {
  const contentRef = useRef<HTMLDivElement>(null);
  return (
    <Dialog.Root open onOpenChange={onLeave}>
      <Dialog.Overlay ref={raise} className="clarify-overlay">
        <Dialog.Content
          ref={contentRef}
          className="clarify-dialog"
          aria-modal="true"
          aria-labelledby={titleId}
          aria-describedby={undefined}
          onEscapeKeyDown={keepOpenIfTaken}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            focusRestingPlace(contentRef.current);
          }}
          // The card decides where focus goes next.
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {children}
        </Dialog.Content>
      </Dialog.Overlay>
    </Dialog.Root>
  );
}
