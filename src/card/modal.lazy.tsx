import * as Dialog from '@radix-ui/react-dialog';
import type { FocusEvent, KeyboardEvent as ReactKeyboardEvent, MouseEvent, ReactNode } from 'react';
import { makeWayForPortal, raise } from './top-layer.lazy.js';

export interface DialogProps {
  titleId: string;
  onElement: (dialog: HTMLElement | null) => void;
  onOpen: () => void;
  onLeave: () => void;
  /** Preventing the default keeps the dialog open. */
  onEscapeKeyDown: (event: KeyboardEvent) => void;
  children: ReactNode;
}

/** A press on the backdrop would drop focus to the body before the dialog closes. */
function keepFocus(event: MouseEvent) {
  if (event.target === event.currentTarget) event.preventDefault();
}

/** Radix loops Tab by `document.activeElement`, which in a shadow root is always the host. */
function loopInShadow(event: ReactKeyboardEvent) {
  const dialog = event.currentTarget;
  if (event.key !== 'Tab' || !(dialog.getRootNode() instanceof ShadowRoot)) return;
  // A card starts and ends with a button.
  const buttons = Array.from(dialog.querySelectorAll<HTMLElement>('button:enabled'));
  const [edge, opposite] = event.shiftKey
    ? [buttons[0], buttons.at(-1)]
    : [buttons.at(-1), buttons[0]];
  if (!edge || !(event.target as Element).contains(edge)) return;
  event.preventDefault();
  opposite?.focus();
}

/** Radix wraps Tab around without scrolling, which in a tall dialog leaves focus off screen. */
function revealFocus({ target }: FocusEvent) {
  if (target.matches('button:focus-visible')) target.scrollIntoView?.({ block: 'nearest' });
}

export function ModalDialog({
  titleId,
  onElement,
  onOpen,
  onLeave,
  onEscapeKeyDown,
  children,
}: DialogProps) {
  return (
    <Dialog.Root open onOpenChange={onLeave}>
      <Dialog.Overlay
        ref={raise}
        className="clarify-overlay"
        onMouseDown={keepFocus}
        onFocus={makeWayForPortal}
      >
        <Dialog.Content
          ref={onElement}
          className="clarify-dialog"
          aria-modal="true"
          aria-labelledby={titleId}
          aria-describedby={undefined}
          onEscapeKeyDown={onEscapeKeyDown}
          onKeyDown={loopInShadow}
          onFocus={revealFocus}
          // The card decides where focus goes, on opening and on closing.
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            onOpen();
          }}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {children}
        </Dialog.Content>
      </Dialog.Overlay>
    </Dialog.Root>
  );
}
