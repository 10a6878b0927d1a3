import { useEffect, useRef, useState } from 'react';

const HOLD_MS = 500;

/** Holds presses back for half a second of quiet, whenever `key` changes. With no key, never. */
export function useHold(key: string | undefined) {
  const [state, setState] = useState({ key, isOver: false });
  if (state.key !== key) setState({ key, isOver: false });
  const isHeld = key !== undefined && !state.isOver;
  const beganHeld = useRef(false);

  useEffect(() => {
    if (!isHeld) return undefined;
    const timer = setTimeout(() => setState({ ...state, isOver: true }), HOLD_MS);
    return () => clearTimeout(timer);
  }, [state, isHeld]);

  const restart = () => setState({ key, isOver: false });
  return {
    isHeld,
    /** A press that begins during the hold is ignored, however late it ends. */
    onPointerDown: () => {
      beganHeld.current = isHeld;
    },
    /** Whether this press is ignored, which starts the hold again. */
    ignores(isByPointer: boolean): boolean {
      const isIgnored = isHeld || (isByPointer && beganHeld.current);
      beganHeld.current = false;
      if (isIgnored) restart();
      return isIgnored;
    },
  };
}
