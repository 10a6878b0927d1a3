import {
  forwardRef,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { flag } from '../hooks/dom.js';
import { Fallback } from '../parts/errors.js';
import { CardProvider } from '../parts/root/card-provider.js';
import { Summary } from '../parts/summary.js';
import { CardForm } from './card-form.js';
import type { ClarificationCardProps } from './card.js';
import { createCardKinds, SettingsContext } from './components.js';
import { useCardSession } from './kinds/use-card-session.js';
import { useStyledLook } from './look.js';
import { Modal, useModal } from './modal.js';

/** The card inside its boundary. */
export const StyledCard = /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationCardProps>(
  function StyledCard(props, ref) {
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
    const { session, loadedKinds } = useCardSession(props);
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
      () => ({ components: { Chips, Dropdown, Input, Footer }, maxChips, kinds: loadedKinds }),
      [Chips, Dropdown, Input, Footer, maxChips, loadedKinds],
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
