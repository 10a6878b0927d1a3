import { useEffect, useState, type RefObject } from 'react';
import { scrollerOf } from '../../../hooks/decision/scrolling.js';

/** A footer that took more of its scroller would leave no room to read in. */
const MAX_SHARE = 0.5;

/** Whether the rows around `mainRef` are too many for all of them to stick. */
export function useIsTall(mainRef: RefObject<HTMLElement | null>): boolean {
  const [isTall, setIsTall] = useState(false);
  useEffect(() => {
    const main = mainRef.current!;
    const footer = main.parentElement!;
    const observer =
      globalThis.ResizeObserver &&
      new ResizeObserver(() => {
        const height = [...footer.children].reduce((sum, row) => sum + row.clientHeight, 0);
        setIsTall(height > (scrollerOf(main)?.clientHeight ?? Infinity) * MAX_SHARE);
      });
    for (const each of [main, main.closest('form'), main.closest('[data-part=root]')]) {
      if (each) observer?.observe(each);
    }
    return () => observer?.disconnect();
  }, [mainRef]);
  return isTall;
}
