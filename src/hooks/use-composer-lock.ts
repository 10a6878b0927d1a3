import { useState, useSyncExternalStore } from 'react';

/** Longer than the gap between two letters, or two words, of someone who is typing. */
const PAUSE_MS = 1000;

function watchTyping() {
  const composerRef: { current: HTMLElement | null } = { current: null };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let notify = () => {};

  function onInput() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      notify();
    }, PAUSE_MS);
  }

  return {
    composerRef,
    setComposer: (element: HTMLElement | null) => {
      composerRef.current?.removeEventListener('input', onInput);
      element?.addEventListener('input', onInput);
      composerRef.current = element;
    },
    subscribe: (listener: () => void) => {
      notify = listener;
      return () => (notify = () => {});
    },
    isTyping: () => {
      const composer = composerRef.current as HTMLInputElement | null;
      // A composer that was emptied by sending holds no word to be cut off.
      return timer !== undefined && !!(composer?.value ?? composer?.textContent);
    },
  };
}

/** Locks the composer once typing in it has paused, so that no word is cut off. */
export function useComposerLock(isBlocked: boolean) {
  const [{ composerRef, setComposer, subscribe, isTyping }] = useState(watchTyping);
  const isLocked = useSyncExternalStore(
    subscribe,
    () => isBlocked && !isTyping(),
    () => isBlocked,
  );
  return { composerRef, setComposer, isLocked };
}
