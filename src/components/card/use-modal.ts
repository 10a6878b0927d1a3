import { useEffect, useState, type RefObject } from 'react';
import { lazyModule, useLazy } from '../../hooks/use-lazy.js';
import { getFocused } from '../shared/dom.js';
import { isInIdleFrame, RESTING_PLACE, typedTextOf, watchKeyboard } from './focus.js';

const dialog = lazyModule(() => import('./modal.lazy.js'));

/** The dialog to put the card in, from when it has loaded and interrupts no one until `leave`. */
export function useModal(cardRef: RefObject<HTMLElement | null>, isWanted: boolean) {
  const Modal = useLazy(dialog, isWanted)?.Modal;
  const [stage, setStage] = useState<'waiting' | 'open' | 'left'>('waiting');
  if (!isWanted && stage !== 'waiting') setStage('waiting');

  useEffect(() => {
    if (!Modal || stage !== 'waiting') return;
    const tryToOpen = (wasIdle: boolean) => {
      const focused = getFocused();
      const typed = typedTextOf(focused);
      // Someone who has begun to answer inline goes on there.
      if (cardRef.current?.contains(focused) && !focused?.matches(RESTING_PLACE))
        return setStage('left');
      const isBusy = typed || (typed === '' && !wasIdle) || focused?.closest('.clarify-dialog');
      if (!isBusy && !isInIdleFrame()) setStage('open');
    };
    tryToOpen(false);
    return watchKeyboard(tryToOpen);
  }, [Modal, stage, cardRef]);

  return { Modal: stage === 'open' ? Modal : undefined, leave: () => setStage('left') };
}
