'use client';

import { forwardRef, memo, type CSSProperties } from 'react';
import type { UseClarificationOptions } from '../hooks/clarification-types.js';
import { useHydrationBoundary } from '../hooks/use-awaited.js';
import type { CardOptions } from '../parts/root/card-provider.js';
import type { Components } from './components.js';
import { mayWait } from './kinds/use-card-session.js';
import { StyledCard } from './styled-card.js';

/** The props of `ClarificationCard`. Only `request` and `onReply` are required. */
export interface ClarificationCardProps extends UseClarificationOptions, CardOptions {
  /**
   * Asks in a modal dialog, once that interrupts no typing. With `shortcuts`, or for an approval,
   * it stays inline while any text field has focus. Escape, "Collapse" and a click outside return
   * to the inline card, with the draft.
   */
  modal?: boolean;
  /** Replaces any of `Chips`, `Dropdown`, `Input`, `Button`, `Radio`, `Checkbox` and `Footer`. */
  components?: Components;
  /**
   * More options than this go in a dropdown. A ranking and an approval always show all of theirs.
   * @default 4
   */
  maxChips?: number;
  /**
   * `compact` has tighter rows and targets of 30 px, which stay 44 px on a touch screen.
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

/**
 * Asks a request's questions, checks the answers, and shows the outcome once it has settled. It
 * holds a `<form>`, so don't put it inside another. Its ref is its root element.
 */
export const ClarificationCard = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationCardProps>(
    function ClarificationCard(props, ref) {
      return useHydrationBoundary(<StyledCard {...props} ref={ref} />, () => mayWait(props));
    },
  ),
);
