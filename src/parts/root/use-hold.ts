import { useCallback, useEffect, useRef } from 'react';

const HOLD_MS = 500;

/** Gives a function that says whether `subject` has been on show for less than half a second. */
export function useHold(subject: object | false | undefined) {
  const released = useRef<object>(undefined);
  useEffect(() => {
    if (!subject) return;
    const timer = setTimeout(() => (released.current = subject), HOLD_MS);
    return () => {
      clearTimeout(timer);
      released.current = undefined;
    };
  }, [subject]);
  return useCallback(() => !!subject && released.current !== subject, [subject]);
}
