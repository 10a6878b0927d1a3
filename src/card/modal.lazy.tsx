import * as Dialog from '@radix-ui/react-dialog';
import type { FocusEvent, KeyboardEvent as ReactKeyboardEvent, MouseEvent, ReactNode } from 'react';

const HIGHEST = String(2 ** 31 - 1);

/**
 * The top layer lifts the dialog over any clipping or stacking in the chat. Unlike a portal, it
 * leaves the dialog where it inherits the card's variables, direction and shadow root.
 */
function raise(overlay: HTMLElement | null) {
  if (!overlay?.showPopover || overlay.popover) return;
  overlay.popover = 'manual';
  overlay.showPopover();
}

/**
 * Nothing on the page can cover the top layer, so the dialog leaves it while focus is in a list
 * that a host's control has put in a portal. React brings that list's events here all the same.
 */
function makeWayForPortal({ target, currentTarget: overlay }: FocusEvent<HTMLElement>) {
  if (overlay.contains(target)) return raise(overlay);
  overlay.removeAttribute('popover');
  const box = findFloatingBox(target, overlay);
  if (box) box.style.zIndex = HIGHEST;
}

/** The outermost positioned box around a portal's element, which sets its place in the stack. */
function findFloatingBox(element: HTMLElement | null, overlay: HTMLElement): HTMLElement | null {
  if (!element || element.contains(overlay)) return null;
  const isPositioned = getComputedStyle(element).position !== 'static';
  return findFloatingBox(element.parentElement, overlay) ?? (isPositioned ? element : null);
}

export interface DialogProps {
  titleId: string;
  onElement: (dialog: HTMLElement | null) => void;
  onOpen: () => void;
  onLeave: () => void;
  onFocus: (event: FocusEvent) => void;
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

export function ModalDialog({
  titleId,
  onElement,
  onOpen,
  onLeave,
  onFocus,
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
          onFocus={onFocus}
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
