'use client';

import {
  forwardRef,
  memo,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type CSSProperties,
} from 'react';
import type { UseClarificationOptions } from '../hooks/clarification-types.js';
import { flag } from '../hooks/dom.js';
import { useLooseSession, useParserBoundary } from '../hooks/use-request.js';
import { Fallback } from '../parts/errors.js';
import { CardProvider, type CardOptions } from '../parts/root/card-provider.js';
import { Summary } from '../parts/summary.js';
import { CardForm } from './card-form.js';
import { createCardKinds, SettingsContext, type Components } from './card-kinds.js';
import { useStyledLook } from './look.js';
import { Modal, useModal } from './modal.js';

export interface ClarificationCardProps extends UseClarificationOptions, CardOptions {
  /** Asks in a modal dialog, once that interrupts no typing. Escape returns to the inline card. */
  modal?: boolean;
  /** Replaces any of `Chips`, `Dropdown`, `Input`, `Button`, `Radio`, `Checkbox` and `Footer`. */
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

const Card = /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationCardProps>(
  function Card(props, ref) {
    const {
      sendOnSelect,
      shortcuts,
      focusOnArrival,
      announceArrival,
      returnFocus,
      dir,
      className,
      style,
      maxChips = 4,
    } = props;
    const session = useLooseSession(props);
    const { view, store } = session;
    const { request, key, status, locale, isInert, native } = useSyncExternalStore(
      store.subscribe,
      view.getSnapshot,
      view.getSnapshot,
    );
    const cardRef = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => cardRef.current!, []);

    const { Chips, Dropdown, Input, Footer } = props.components ?? {};
    const settings = useMemo(
      () => ({ components: { Chips, Dropdown, Input, Footer }, maxChips }),
      [Chips, Dropdown, Input, Footer, maxChips],
    );
    const kinds = useMemo(() => createCardKinds(settings), [settings]);
    const look = useStyledLook(props);

    const { Dialog, isComing, leave } = useModal(
      cardRef,
      !!props.modal && !native && !isInert && status !== 'invalid',
      !shortcuts && !request.questions.some(({ type }) => type === 'approval'),
    );
    const [collapsedKey, setCollapsedKey] = useState<string>();
    const isCollapsed = collapsedKey === key && !Dialog;
    const toggle = () => setCollapsedKey(isCollapsed ? undefined : key);
    const content = (
      <>
        <CardForm isCollapsed={isCollapsed} onToggle={Dialog ? leave : toggle} />
        <Summary />
        <Fallback />
      </>
    );

    return (
      <SettingsContext.Provider value={settings}>
        <CardProvider
          {...look}
          {...{
            session,
            kinds,
            sendOnSelect,
            announceArrival,
            returnFocus,
            dir,
            className,
            style,
          }}
          ref={cardRef}
          by={props.by}
          resolvedAt={props.resolvedAt}
          focusOnArrival={!isComing && focusOnArrival}
          // No key answers what is out of sight.
          shortcuts={shortcuts && !isCollapsed}
          lang={props.lang ?? (props.locale && locale)}
          data-modal={flag(Dialog)}
          data-density={props.density === 'compact' ? 'compact' : undefined}
        >
          {Dialog ? (
            <Modal Dialog={Dialog} onLeave={leave}>
              {content}
            </Modal>
          ) : (
            content
          )}
        </CardProvider>
      </SettingsContext.Provider>
    );
  },
);

/** Asks a request's questions, checks the answers, and shows the outcome once it has settled. */
export const ClarificationCard = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationCardProps>(
    function ClarificationCard(props, ref) {
      return useParserBoundary(<Card {...props} ref={ref} />, props);
    },
  ),
);
