import { useId, useRef, type KeyboardEvent } from 'react';
import { isComposing } from '../../hooks/dom.js';

/** A button and the panel that it shows. Closing the panel gives focus back to the button. */
export function useDisclosure(isOpen: boolean, setIsOpen: (isOpen: boolean) => void) {
  const buttonRef = useRef<HTMLButtonElement>(null);
  const panelId = useId();

  function close() {
    setIsOpen(false);
    buttonRef.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!isOpen || event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
    event.stopPropagation();
    close();
  }

  return {
    close,
    buttonProps: {
      ref: buttonRef,
      type: 'button' as const,
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? panelId : undefined,
      'data-action': 'open',
      'data-state': isOpen ? 'open' : 'closed',
      onClick: () => (isOpen ? close() : setIsOpen(true)),
      onKeyDown,
    },
    panelProps: { id: panelId, onKeyDown },
  };
}
