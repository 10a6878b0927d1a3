import { useEffect, useRef, useState } from 'react';
import { getFocused } from '../dom.js';
import { useLatest } from '../react-utils.js';
import { createScreenTimer } from './screen-time.js';
import { hiddenLength, isLaidOut, scrollTowardsEnd, watchEnd } from './scrolling.js';

/** `unknown` is for details that are absent, hidden or have no layout, which other checks judge. */
type Rest = 'unknown' | 'loading' | 'unseen' | 'seen';

export interface DecisionElements {
  details?: HTMLElement | null;
  /** What may lie over the details. */
  footer?: HTMLElement | null;
}

const END = '[data-end]';

function measure({ details, footer }: DecisionElements): Rest {
  if (details?.querySelector('[aria-busy=true]')) return 'loading';
  if (!details || !isLaidOut(details)) return 'unknown';
  return hiddenLength(details, footer) > 1 && !getFocused()?.matches(END) ? 'unseen' : 'seen';
}

/** Whether the end of an approval's details has been in view, since `key` last changed. */
export function useRest(key: string, find: () => DecisionElements) {
  const start = () => ({ key, rest: 'unknown' as Rest, screenTimer: createScreenTimer() });
  const [state, setState] = useState(start);
  if (state.key !== key) setState(start());
  const { rest, screenTimer } = state;
  const latestFind = useLatest(find);
  const hasGrown = useRef(false);

  const check = useLatest((): Rest => {
    const elements = find();
    screenTimer.look(elements.details);
    if (rest === 'seen') return rest;
    const now = measure(elements);
    if (now === rest) return now;
    const end = elements.details?.querySelector<HTMLElement>(END);
    // Only long details have an end for Tab to reach.
    if (end && now === 'unseen') Object.assign(end, { hidden: false, tabIndex: 0 });
    // The button is about to go, and one press too many must find no other in its place.
    if (rest === 'unseen' && getFocused()?.matches('[data-action=showRest]')) {
      (end ?? elements.details)?.focus({ preventScroll: true });
    }
    hasGrown.current = rest === 'unseen';
    setState({ key, rest: now, screenTimer });
    return now;
  });

  const [details, setDetails] = useState<HTMLElement | null>();
  // oxlint-disable-next-line react/exhaustive-deps, react/set-state-in-effect -- a host may mount them at any time
  useEffect(() => setDetails(find().details));

  useEffect(() => {
    if (!details) return undefined;
    function uncover({ target }: FocusEvent) {
      const { footer } = latestFind.current();
      const element = target as Element;
      const isByKeyboard = element.matches(':focus-visible:not([tabindex="-1"], textarea)');
      if (isByKeyboard && isLaidOut(element)) scrollTowardsEnd(element, footer);
      check.current();
    }
    check.current();
    details.addEventListener('focusin', uncover);
    const stop = watchEnd(details, () => check.current());
    return () => {
      details.removeEventListener('focusin', uncover);
      stop();
    };
  }, [key, details, check, latestFind]);

  // The allowing buttons make the footer taller, and must not cover the last line.
  useEffect(() => {
    const { details: shown, footer } = latestFind.current();
    if (rest === 'seen' && hasGrown.current && shown) scrollTowardsEnd(shown, footer);
  }, [rest, latestFind]);

  return {
    rest,
    /** Looks again, and says whether an allow may go on. */
    isClear: () => ['seen', 'unknown'].includes(check.current()),
    /** For how many milliseconds the end has been on the screen. If it isn't yet, this scrolls on. */
    getScreenTime: () => {
      const { details: shown } = find();
      screenTimer.look(shown);
      const time = screenTimer.elapsed();
      if (shown && time < 0) scrollTowardsEnd(shown, null);
      return time;
    },
    showMore: () => {
      const { details: shown, footer } = find();
      if (shown) scrollTowardsEnd(shown, footer);
      check.current();
    },
  };
}
