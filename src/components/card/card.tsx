'use client';

import {
  forwardRef,
  memo,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import type { UseClarificationOptions } from '../../hooks/clarification-types.js';
import { useClarification } from '../../hooks/use-clarification.js';
import { Summary } from '../response.js';
import { Boundary } from '../common/boundary.js';
import { spaced } from '../common/dom.js';
import { SettingsContext, type Components } from '../common/settings.js';
import { StatusRegion, useAnnouncer } from './announcer.js';
import { CardForm, titleOf } from './card-form.js';
import { FocusKeeper } from './focus-keeper.js';
import { Notice } from './notice.js';

import { useArrival } from './use-arrival.js';
import { useModal } from './use-modal.js';

export interface ClarificationCardProps extends UseClarificationOptions {
  /** Asks in a modal dialog, once that interrupts no typing. Escape returns to the inline card. */
  modal?: boolean;
  /** Makes single-choice chips into buttons that send, unless the request has `requireReview`. */
  sendOnSelect?: boolean;
  /**
   * Whether a new question may take focus from the body, a settled card or an empty, idle composer.
   * @default true
   */
  focusOnArrival?: boolean;
  /**
   * Turn this off if the transcript is a live region, which announces new cards already.
   * @default true
   */
  announceArrival?: boolean;
  /** The chat's composer, which gets focus back once the card has settled. */
  returnFocus?: RefObject<HTMLElement | null>;
  /** Replaces the Markdown rendering of questions, context and descriptions. */
  renderText?: (text: string) => ReactNode;
  /** Replaces any of `Chips`, `Dropdown`, `Input` and `Button`. */
  components?: Components;
  /** The direction of the card's layout. By default, the page's. */
  dir?: 'ltr' | 'rtl';
  /** The language of the card's text. By default `locale`, if that is given. */
  lang?: string;
  /** Added to the root's classes. */
  className?: string;
}

const Card = /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationCardProps>(
  function ClarificationCard(props, ref) {
    const {
      returnFocus,
      components,
      renderText,
      native,
      focusOnArrival = true,
      announceArrival = true,
    } = props;
    const card = useClarification(props);
    const { status, request, reply, strings, locale } = card;
    const cardRef = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => cardRef.current!, []);
    const titleId = useId();

    const disabled = !!props.disabled || status === 'streaming';
    const isWaiting = !disabled && !reply;
    const isInvalid = status === 'invalid';
    const { announce, regions } = useAnnouncer(card);
    // A card that was settled from the start is history, and has nothing to announce.
    const [historyId] = useState(reply && request.id);
    const { Modal, modalProps } = useModal(
      cardRef,
      !!props.modal && !native && isWaiting && !isInvalid,
    );

    useArrival({
      cardRef,
      composerRef: returnFocus,
      waitingId: isWaiting ? request.id : undefined,
      mayFocus: focusOnArrival,
      onArrive(tookFocus) {
        // Focus reads the question out, so the announcement need not.
        const arrival = tookFocus ? strings.arrival : `${strings.arrival}: ${titleOf(card)}`;
        if (announceArrival) announce(isInvalid ? strings.invalidRequest : arrival);
      },
    });

    const notice = <Notice card={card} disabled={disabled} />;
    const form = (
      <CardForm
        card={card}
        titleId={titleId}
        disabled={disabled}
        sendOnSelect={props.sendOnSelect}
        onLeaveModal={Modal && modalProps.onLeave}
      />
    );
    const renderContent = () => {
      if (reply) return <Summary {...{ request, reply, strings, locale }} />;
      if (isInvalid) return notice;
      if (!Modal) return form;
      return (
        <Modal {...modalProps} titleId={titleId}>
          {form}
          {/* A modal hides every live region outside it. */}
          <StatusRegion regions={regions} />
        </Modal>
      );
    };

    return (
      <FocusKeeper cardRef={cardRef} returnFocus={returnFocus} isSettled={!!reply} step={card.step}>
        <div
          ref={cardRef}
          className={spaced('clarify-root clarify-card', props.className)}
          dir={props.dir}
          lang={props.lang ?? (props.locale && locale)}
          aria-busy={status === 'streaming' || undefined}
          data-state={status}
          data-priority={request.priority ?? 'medium'}
          data-disabled={props.disabled ? '' : undefined}
          data-modal={Modal ? '' : undefined}
        >
          <SettingsContext.Provider
            value={{ components, renderText, native, announce, plainText: request.plainText }}
          >
            <Boundary resetKey={reply ?? request} fallback={notice}>
              {renderContent()}
            </Boundary>
          </SettingsContext.Provider>
          {!(reply && request.id === historyId) && <StatusRegion regions={regions} />}
        </div>
      </FocusKeeper>
    );
  },
);

/** Asks a request's questions, checks the answers, and shows the outcome once it has settled. */
export const ClarificationCard = /* @__PURE__ */ memo(Card);
