import { useEffect, useState, type RefObject } from 'react';
import { lazyModule } from '../model/lazy.js';
import { useLazy } from '../hooks/use-lazy.js';
import { getFocused } from '../parts/common/dom.js';
import { isInIdleFrame, typedTextOf, watchKeyboard } from '../parts/root/focus.js';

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
