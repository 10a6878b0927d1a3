import { useEffect, useRef, useState, type MouseEvent, type PointerEvent } from 'react';

const HOLD_MS = 500;
/** How far apart, in pixels, two presses at one spot can be. */
const WOBBLE = { mouse: 3, finger: 48 };

/** Holds presses back for half a second of quiet, whenever `key` changes. With no key, never. */
export function useHold(key: string | undefined) {
  const [state, setState] = useState({ key, isOver: false });
  if (state.key !== key) setState({ key, isOver: false });
  const isHeld = key !== undefined && !state.isOver;
  const beganHeld = useRef(false);
  const pagedAt = useRef<{ x: number; y: number }>(undefined);

  useEffect(() => {
    if (!isHeld) return undefined;
    const timer = setTimeout(() => setState({ ...state, isOver: true }), HOLD_MS);
    return () => clearTimeout(timer);
  }, [state, isHeld]);

  const restart = () => setState({ key, isOver: false });
  return {
    isHeld,
    /** A press that begins during the hold is ignored, however late it ends. */
    onPointerDown: ({ clientX, clientY, pointerType }: PointerEvent) => {
      const { x, y } = pagedAt.current ?? { x: Infinity, y: Infinity };
      const wobble = pointerType === 'mouse' ? WOBBLE.mouse : WOBBLE.finger;
      beganHeld.current = isHeld || Math.hypot(clientX - x, clientY - y) < wobble;
    },
    /**
     * Someone who pages at a reading pace outlasts the hold. So a button that appears at the spot
     * where they paged is held until the pointer has moved, or the finger has lifted from it once.
     */
    holdSpot: ({ clientX, clientY, detail }: MouseEvent) => {
      pagedAt.current = detail ? { x: clientX, y: clientY } : undefined;
    },
    onPointerLeave: () => {
      pagedAt.current = undefined;
    },
    /** Whether this press is ignored, which starts the hold again. */
    ignores(isByPointer: boolean, getScreenTime: () => number): boolean {
      const isEarly = isByPointer
        ? beganHeld.current
        : key !== undefined && getScreenTime() < HOLD_MS;
      const isIgnored = isHeld || isEarly;
      beganHeld.current = false;
      if (isIgnored) restart();
      return isIgnored;
    },
  };
}
