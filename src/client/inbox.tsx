'use client';

import { forwardRef, useId, useMemo, useRef, useState } from 'react';
import { ClarificationCard, type ClarificationCardProps } from '../card/card.js';
import { wordOutcome } from '../card/dock.js';
import { provideAllKinds } from '../card/kinds/bundled.js';
import { useStyledLook } from '../card/look.js';
import { getFocused, hasFocusWithin, spaced } from '../hooks/dom.js';
import { useLatest } from '../hooks/react-utils.js';
import { useWording } from '../hooks/use-wording.js';
import type { ClarificationReply } from '../model/types.js';
import { Label, LookContext } from '../parts/common/look.js';
import { AnnouncerContext, createAnnouncer, StatusRegion } from '../parts/root/announcer.js';
import { englishInbox, type InboxStrings } from '../strings/inbox.js';
import { english } from '../strings/kinds/index.js';
import type { ServerOptions } from './http.js';
import { InboxList, type InboxWording } from './inbox-list.js';
import { InboxNotices } from './inbox-notices.js';
import type { InboxItem } from './inbox-source.js';
import { useInboxFocus } from './use-inbox-focus.js';
import { useInbox, type Inbox } from './use-inbox.js';

type OfOneRequest = 'requestId' | 'source' | 'streaming' | 'defaultDraft' | 'modal';

export interface ClarificationInboxProps
  extends
    ServerOptions,
    Omit<
      ClarificationCardProps,
      | Exclude<keyof ReturnType<Inbox['getCardProps']>, 'draftStorage'>
      | OfOneRequest
      | 'returnFocus'
      | 'strings'
    > {
  /** The words of the list and of its cards, such as `deInbox` from `clarification-ui/locales`. */
  strings?: InboxStrings;
}

const ENGLISH = { ...english, inbox: englishInbox };

/**
 * The person's open requests from every conversation, beside the card of the one they open. Under
 * `44rem` the two take turns. An arrival never changes which card is open. After a reply the next
 * one opens, and a card that someone else settles stays and says who did. `className`, `style` and
 * the ref go to its own element, and the other props to the card.
 */
export const ClarificationInbox = /* @__PURE__ */ forwardRef<HTMLElement, ClarificationInboxProps>(
  function ClarificationInbox({ url, fetch, className, style, ...props }, ref) {
    provideAllKinds();
    const inbox = useInbox({ url, fetch });
    const { items, status, hasMore } = inbox;
    const wording = useWording(props, ENGLISH) as InboxWording;
    const { strings, locale } = wording;
    const words = strings.inbox;
    const headingId = useId();
    const [announcer] = useState(createAnnouncer);
    const focus = useInboxFocus();
    const paneRef = useRef<HTMLDivElement>(null);

    // The list has started from nothing, perhaps for another person.
    const isReset = status === 'loading' || status === 'signed-out';
    // The item itself, so that nothing which happens to the list can put another in its place.
    const [open, setOpen] = useState<InboxItem>();
    if (open && isReset) setOpen(undefined);

    const latest = useLatest({ items, open });
    // Only its card can say that a reply failed or came too late, so leaving waits for the result.
    const sending = useRef<{ leave?: () => void }>(undefined);
    function whenSent(leave: () => void) {
      if (sending.current) sending.current.leave = leave;
      else leave();
    }

    async function decide(item: InboxItem, reply: ClarificationReply) {
      const place = items.findIndex(({ key }) => key === item.key);
      const own: typeof sending.current = (sending.current = {});
      await inbox
        .getCardProps(item)
        .onReply(reply)
        .finally(() => (sending.current = undefined));
      if (latest.current.open?.key !== item.key) return;
      if (own.leave) return own.leave();
      const others = latest.current.items.filter(({ key }) => key !== item.key);
      const next = others[Math.max(place, 0)] ?? others.at(-1);
      // The last card stays, as its record.
      if (!next) return;
      announcer.announce(wordOutcome({ id: item.key, request: item.request }, reply, strings));
      if (hasFocusWithin(paneRef.current) || getFocused() === document.body) focus.moveTo('pane');
      setOpen(next);
    }

    function show(item: InboxItem) {
      focus.moveTo('pane');
      // A copy, so that the row of the card on show leads to it too.
      setOpen({ ...item });
    }

    function close() {
      focus.moveTo(
        focus.headingRef.current?.parentElement?.querySelector('[aria-current]') ?? 'list',
      );
      setOpen(undefined);
    }

    const card = open && inbox.getCardProps(open);
    // An item may leave the list with no event, as when its audience changes.
    const isUnexplained = !!card?.reply && !card.resolvedAt;
    const cardStrings = useMemo(
      () =>
        isUnexplained
          ? { ...strings, outcomes: { ...strings.outcomes, withdrawn: strings.noLongerOpen } }
          : strings,
      [isUnexplained, strings],
    );

    return (
      <section
        {...focus.rootProps}
        ref={ref}
        className={spaced('clarify-root clarify-inbox', className)}
        style={style}
        dir={props.dir}
        lang={props.lang ?? (props.locale && locale)}
        aria-labelledby={headingId}
        data-state={status}
      >
        <AnnouncerContext.Provider value={announcer}>
          <LookContext.Provider value={useStyledLook(props)}>
            <div className="clarify-inbox-columns" data-state={open ? 'open' : 'closed'}>
              <div className="clarify-inbox-side">
                <h2
                  ref={focus.headingRef}
                  id={headingId}
                  className="clarify-inbox-heading"
                  tabIndex={-1}
                >
                  {words.heading}{' '}
                  {items.length > 0 && (
                    <span className="clarify-inbox-count">
                      {items.length.toLocaleString(locale)}
                      {hasMore && '+'}
                    </span>
                  )}
                </h2>
                <InboxNotices inbox={inbox} strings={strings} />
                {items.length > 0 ? (
                  <InboxList
                    {...wording}
                    items={items}
                    openKey={open?.key}
                    labelledBy={headingId}
                    onOpen={(item) => whenSent(() => show(item))}
                  />
                ) : (
                  (status === 'loading' || status === 'live') && (
                    <p className="clarify-inbox-note">
                      {status === 'loading' || hasMore ? words.loading : words.empty}
                    </p>
                  )
                )}
                {hasMore && items.length > 0 && (
                  <button
                    type="button"
                    className="clarify-button"
                    data-variant="quiet"
                    data-action="page"
                    onClick={inbox.loadMore}
                  >
                    {words.more}
                  </button>
                )}
              </div>
              <div ref={paneRef} className="clarify-inbox-pane">
                {open && card ? (
                  <>
                    <div className="clarify-inbox-bar">
                      <div ref={focus.paneTitleRef} className="clarify-inbox-title" tabIndex={-1}>
                        <Label>{open.title}</Label>
                      </div>
                      <button
                        type="button"
                        className="clarify-button"
                        data-variant="quiet"
                        data-action="back"
                        onClick={() => whenSent(close)}
                      >
                        {words.back}
                      </button>
                    </div>
                    {/* A new card for each, since two conversations may ask the very same. */}
                    <ClarificationCard
                      key={open.key}
                      {...props}
                      {...card}
                      draftStorage={props.draftStorage ?? card.draftStorage}
                      strings={cardStrings}
                      onReply={(reply) => decide(open, reply)}
                    />
                  </>
                ) : (
                  items.length > 0 && <p className="clarify-inbox-note">{words.choose}</p>
                )}
              </div>
            </div>
            <StatusRegion />
          </LookContext.Provider>
        </AnnouncerContext.Provider>
      </section>
    );
  },
);
