import {
  forwardRef,
  useContext,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
} from 'react';
import { flag, getFocused } from '../../hooks/dom.js';
import { focusError } from '../../hooks/form-props.js';
import { useLatest } from '../../hooks/react-utils.js';
import type { Status } from '../../state/snapshot.js';
import { useElement, type PartProps } from '../common/part.js';
import { useRegistry } from '../common/registry.js';
import { useCardContext, WaitingContext } from '../context.js';
import { StatusRegion, useAnnouncer } from './announcer.js';
import { FocusKeeper, useArrival } from './focus.js';
import { readTitle, useAnnouncements } from './use-announcements.js';
import { useClickGuard } from './use-click-guard.js';
import { useSwapGuard } from './use-swap-guard.js';
import { useVisibility } from './use-visibility.js';

export interface ArrivalProps {
  /**
   * Whether a new question may take focus from the body or a settled card.
   * @default true
   */
  focusOnArrival?: boolean;
  /**
   * Turn this off if you announce new questions yourself. Inside a live region it stays on, since
   * the card keeps that region from reading it.
   * @default true
   */
  announceArrival?: boolean;
  /** The chat's composer, which gets focus back once the card has settled. */
  returnFocus?: RefObject<HTMLElement | null>;
}

export type ElementProps = Omit<PartProps<'div', { status: Status }>, 'onInvalid'>;

type RootElementProps = ArrivalProps & ElementProps & { hasOwnRegion: boolean };

const LIVE_REGION = '[role=log], [aria-live=polite], [aria-live=assertive]';

/** The card's outermost element, which owns focus and announcements. */
export const RootElement = /* @__PURE__ */ forwardRef<HTMLDivElement, RootElementProps>(
  function RootElement(
    {
      focusOnArrival = true,
      announceArrival = true,
      returnFocus,
      hasOwnRegion,
      children,
      ...props
    },
    ref,
  ) {
    const card = useCardContext();
    const { snapshot, isBroken } = card;
    const { request, reply, status, strings, invalidAttempts } = snapshot;
    const registry = useRegistry();
    const announcer = useAnnouncer()!;
    const waiting = useContext(WaitingContext);
    const place = `${snapshot.key} ${snapshot.step}`;
    const clickGuard = useClickGuard(`${place} ${!reply}`);
    const waitingKey = snapshot.isInert ? undefined : snapshot.key;
    const swapGuard = useSwapGuard(waitingKey, card.session.store);
    // A card that was settled from the start is history, and has nothing to announce.
    const [historyId] = useState(reply && request.id);
    const isHistory = !!reply && request.id === historyId;

    const isApproval = snapshot.question?.type === 'approval';
    // Orca says nothing of where focus goes when what had it is removed.
    const lostFocus = useRef(false);

    useVisibility(card, registry);
    useAnnouncements(card, announcer, registry, lostFocus);
    useArrival({
      registry,
      waitingKey,
      mayFocus: focusOnArrival,
      onArrive(isReadByFocus) {
        if (!announceArrival && !registry.find(['root'])?.closest(LIVE_REGION)) return;
        const words = [
          request.priority === 'high' && strings.important,
          snapshot.notice ?? strings.arrival,
          (!isReadByFocus || lostFocus.current) &&
            readTitle(registry, snapshot, lostFocus.current || isApproval),
        ];
        const arrival = words.filter(Boolean).join(': ');
        announcer.announce(isBroken ? strings.invalidRequest : arrival, 'arrival');
      },
    });

    // Dialog libraries leave whatever has `aria-live` exposed behind a modal, so it stays only where needed.
    const hasOwnLiveness = 'aria-live' in props;
    useEffect(() => {
      const root = registry.find(['root']);
      const mayBeInRegion =
        root?.parentElement?.closest(LIVE_REGION) || root?.getRootNode() instanceof ShadowRoot;
      if (!mayBeInRegion && !hasOwnLiveness) root?.removeAttribute('aria-live');
    }, [registry, hasOwnLiveness]);

    const showError = useLatest(() => {
      const before = getFocused();
      focusError(registry.find(['form']) ?? document, card.session, snapshot, card.baseId);
      const field = getFocused();
      // A field that is described by its error reads it out as focus arrives.
      const saysError = field !== before && field?.matches('[aria-describedby$=-error]');
      if (saysError && !lostFocus.current && snapshot.problems.size === 1) announcer.announce('');
    });
    useEffect(() => {
      if (invalidAttempts) showError.current();
    }, [invalidAttempts, showError]);

    const element = useElement('root', props, ref, {
      register: {},
      state: { status },
      props: {
        // A transcript that is a live region would read each change to the card, in fragments.
        'aria-live': 'off',
        'aria-busy': status === 'streaming' || undefined,
        'data-state': status,
        'data-priority': request.priority ?? 'medium',
        'data-disabled': flag(snapshot.disabled),
        onMouseDownCapture: clickGuard.onMouseDownCapture,
        onClickCapture(event: MouseEvent) {
          clickGuard.onClickCapture(event);
          swapGuard.onClick(event);
        },
        onPointerDownCapture: announcer.clear,
        onKeyDownCapture(event: KeyboardEvent) {
          announcer.clear();
          swapGuard.onKeyDown(event);
        },
        children: (
          <>
            {children}
            {hasOwnRegion && !isHistory && <StatusRegion />}
          </>
        ),
      },
    });

    return (
      <FocusKeeper
        {...{ registry, returnFocus, place }}
        isDone={!!reply && !waiting}
        onUpdate={(isLost) => (lostFocus.current = isLost)}
      >
        {element}
      </FocusKeeper>
    );
  },
);
