import * as Dialog from '@radix-ui/react-dialog';
import {
  useContext,
  useState,
  type FocusEvent,
  type KeyboardEvent as ReactKeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { isComposing } from '../hooks/form-props.js';
import { getFocused } from '../parts/common/dom.js';
import { RegistryContext } from '../parts/common/registry.js';
import { titleIdOf, useCardContext } from '../parts/context.js';
import { PortalContext } from '../parts/control.js';
import { StatusRegion } from '../parts/root/announcer.js';
import { focusRestingPlace } from '../parts/root/focus.js';

/**
 * The top layer lifts the dialog over any clipping or stacking in the chat. Unlike a portal, it
 * leaves the dialog where it inherits the card's variables, direction and shadow root.
 */
function raise(overlay: HTMLElement | null) {
  if (!overlay?.showPopover || overlay.popover) return;
  overlay.popover = 'manual';
  overlay.showPopover();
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

/** Escape belongs first to a composition, and to an open list or calendar. */
function keepOpenIfTaken(event: KeyboardEvent) {
  const isTaken = getFocused()?.closest(
    '[data-part=panel], [data-part=calendar], button[data-state=open], [role=combobox][aria-expanded=true], [role=listbox]',
  );
  if (isTaken || isComposing(event)) event.preventDefault();
}

/** Radix wraps Tab around without scrolling, which in a tall dialog leaves focus off screen. */
function revealFocus({ target }: FocusEvent) {
  if (target.matches('button:focus-visible')) target.scrollIntoView?.({ block: 'nearest' });
}

export function Modal({ onLeave, children }: { onLeave: () => void; children: ReactNode }) {
  const registry = useContext(RegistryContext)!;
  const [dialog, setDialog] = useState<HTMLElement | null>(null);
  return (
    <Dialog.Root open onOpenChange={onLeave}>
      <Dialog.Overlay ref={raise} className="clarify-overlay" onMouseDown={keepFocus}>
        <Dialog.Content
          ref={setDialog}
          className="clarify-dialog"
          aria-modal="true"
          aria-labelledby={titleIdOf(useCardContext())}
          aria-describedby={undefined}
          onEscapeKeyDown={keepOpenIfTaken}
          onKeyDown={loopInShadow}
          onFocus={revealFocus}
          // The card decides where focus goes, on opening and on closing.
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            focusRestingPlace(registry);
          }}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <PortalContext.Provider value={dialog ?? undefined}>{children}</PortalContext.Provider>
          {/* A modal hides every live region outside it. */}
          <StatusRegion />
        </Dialog.Content>
      </Dialog.Overlay>
    </Dialog.Root>
  );
}
