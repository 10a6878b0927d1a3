'use client';

import { forwardRef, memo, type CSSProperties } from 'react';
import type { UseClarificationOptions } from '../hooks/clarification-types.js';
import { useHydrationBoundary } from '../hooks/use-awaited.js';
import type { CardOptions } from '../parts/root/card-provider.js';
import type { Components } from './components.js';
import { mayWait } from './kinds/use-card-session.js';
import { StyledCard } from './styled-card.js';

export interface ClarificationCardProps extends UseClarificationOptions, CardOptions {
  /** Asks in a modal dialog, once that interrupts no typing. Escape returns to the inline card. */
  modal?: boolean;
  /** Replaces any of `Chips`, `Dropdown`, `Input`, `Button` and `Footer`. */
  components?: Components;
  /**
   * More options than this go in a dropdown.
   * @default 4
   */
  maxChips?: number;
  /**
   * `compact` has tighter rows and smaller targets, except on a touch screen.
   * @default 'comfortable'
   */
  density?: 'comfortable' | 'compact';
  /** The direction of the card's layout. By default, the page's. */
  dir?: 'ltr' | 'rtl';
  /** The language of the card's text. By default `locale`, if that is given. */
  lang?: string;
  /** Added to the root's classes. */
  className?: string;
  style?: CSSProperties;
}

/** Asks a request's questions, checks the answers, and shows the outcome once it has settled. */
export const ClarificationCard = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationCardProps>(
    function ClarificationCard(props, ref) {
      return useHydrationBoundary(<StyledCard {...props} ref={ref} />, () => mayWait(props));
    },
  ),
);
