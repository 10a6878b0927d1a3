import {
  useEffect,
  useState,
  type ComponentType,
  type FocusEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import {
  bringIntoView,
  getFocused,
  isComposing,
  isInIdleFrame,
  typedTextOf,
  watchKeyboard,
} from '../hooks/dom.js';
import { useLazy } from '../hooks/react-utils.js';
import { lazyModule } from '../model/lazy.js';
import { focusRestingPlace, useRegistry } from '../parts/common/registry.js';
import { titleIdOf, useCardContext } from '../parts/context.js';
import { PortalContext } from '../parts/control.js';
import { StatusRegion } from '../parts/root/announcer.js';
import type { DialogProps } from './modal.lazy.js';

const dialog = /* @__PURE__ */ lazyModule(() => import('./modal.lazy.js'));

/** A page has room for one modal, whichever chat it belongs to. */
const modalCards = new Set<RefObject<unknown>>();

/** The dialog to put the card in, from when it has loaded and interrupts no one until it is left. */
export function useModal(
  cardRef: RefObject<HTMLElement | null>,
  isWanted: boolean,
  mayTakeIdleField: boolean,
) {
  const Dialog = useLazy(dialog, isWanted)?.ModalDialog;
  const [stage, setStage] = useState<'waiting' | 'open' | 'left'>('waiting');
  if (!isWanted && stage !== 'waiting') setStage('waiting');

  useEffect(() => {
    if (!Dialog || stage !== 'open') return;
    modalCards.add(cardRef);
    return () => void modalCards.delete(cardRef);
  }, [Dialog, stage, cardRef]);

  useEffect(() => {
    if (!Dialog || stage !== 'waiting') return;
    const tryToOpen = (wasIdle: boolean) => {
      const focused = getFocused();
      const typed = typedTextOf(focused);
      // Someone who has begun to answer inline goes on there.
      if (cardRef.current?.contains(focused) && !focused?.matches('[data-part=title]')) {
        return setStage('left');
      }
      const isTyping = typed || (typed === '' && !(wasIdle && mayTakeIdleField));
      if (isTyping || modalCards.size || isInIdleFrame()) return;
      // Claimed at once, since another card may try before this one has rendered.
      modalCards.add(cardRef);
      setStage('open');
    };
    tryToOpen(false);
    const stop = watchKeyboard(tryToOpen);
    return () => {
      stop();
      modalCards.delete(cardRef);
    };
  }, [Dialog, stage, cardRef, mayTakeIdleField]);

  // Focus that stopped at the inline card first would have the question read twice.
  return {
    isComing: isWanted && !!Dialog && stage === 'waiting',
    Dialog: stage === 'open' ? Dialog : undefined,
    leave: () => setStage('left'),
  };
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
  if (target.matches('button:focus-visible')) bringIntoView(target);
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
      onFocus={revealFocus}
      onEscapeKeyDown={keepOpenIfTaken}
    >
      <PortalContext.Provider value={element ?? undefined}>{children}</PortalContext.Provider>
      {/* A modal hides every live region outside it. */}
      <StatusRegion />
    </Dialog>
  );
}
