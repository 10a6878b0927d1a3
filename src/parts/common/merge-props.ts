import type { SyntheticEvent } from 'react';
import { spaced } from './dom.js';

export type Props = Record<string, unknown>;

type Handler = (event: SyntheticEvent) => void;

/** The host's props win. Its handler runs first, and can stop ours with `preventDefault`. */
export function mergeProps(ours: Props, theirs: Props): Props {
  const merged = { ...ours };
  for (const [key, given] of Object.entries(theirs)) {
    const own = ours[key];
    if (given === undefined) continue;
    if (!own) merged[key] = given;
    else if (key === 'className' || key === 'aria-describedby') {
      merged[key] = spaced(own as string, given as string);
    } else if (key === 'style') merged[key] = { ...own, ...given };
    else if (/^on[A-Z]/.test(key)) {
      merged[key] = (event: SyntheticEvent) => {
        (given as Handler | null)?.(event);
        if (!event.defaultPrevented) (own as Handler)(event);
      };
    } else merged[key] = given;
  }
  return merged;
}
