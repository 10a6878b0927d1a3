import { useMemo } from 'react';

const HOLD_MS = 500;

export interface Hold {
  /** The subject has been on show for less than half a second. */
  isOn: () => boolean;
  /** An effect for the part that shows it, which a modal or a collapse may mount anew. */
  start: () => (() => void) | undefined;
}

function createHold(subject: unknown): Hold {
  let isOn = !!subject;
  return {
    isOn: () => isOn,
    start() {
      if (!subject) return undefined;
      const timer = setTimeout(() => (isOn = false), HOLD_MS);
      return () => {
        clearTimeout(timer);
        isOn = true;
      };
    },
  };
}

export const useHold = (subject: object | false | undefined) =>
  useMemo(() => createHold(subject), [subject]);
