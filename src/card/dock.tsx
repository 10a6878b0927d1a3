'use client';

import { forwardRef, useEffect, useRef, useState } from 'react';
import { spaced } from '../hooks/dom.js';
import type { AnyEntry, ClarificationThread } from '../hooks/use-thread.js';
import { useWording } from '../hooks/use-wording.js';
import { kindOf } from '../model/kinds/kind.js';
import type { ClarificationReply } from '../model/types.js';
import { Icon, LookContext } from '../parts/common/look.js';
import { WaitingContext } from '../parts/context.js';
import { AnnouncerContext, createAnnouncer, StatusRegion } from '../parts/root/announcer.js';
import { Value } from '../parts/review.js';
import { outcomeOf } from '../parts/summary.js';
import { isNoLongerOpen, isOverruled, reasonOf } from '../state/rejection.js';
import { createMemoryStorage } from '../state/storage.js';
import { english } from '../strings/kinds/index.js';
import type { Strings } from '../strings/types.js';
import { sentences } from '../strings/wording.js';
import { ClarificationCard, type ClarificationCardProps } from './card.js';
import { ALL_KINDS, provideAllKinds } from './kinds/bundled.js';
import { useStyledLook } from './look.js';
import { useLeftDraft } from './use-left-draft.js';

export interface ClarificationDockProps extends Omit<
  ClarificationCardProps,
  'request' | 'requestId' | 'reply' | 'onReply'
> {
  /** From `useConversation`, `useClarificationThread` or `useAskUser`. */
  thread: Pick<ClarificationThread<AnyEntry>, 'entries' | 'active'> & {
    getCardProps(
      entry: AnyEntry,
    ): Pick<
      ClarificationCardProps,
      'request' | 'onReply' | 'returnFocus' | 'disabled' | 'draftStorage' | 'draftScope'
    >;
  };
}

export function wordOutcome(
  { request }: AnyEntry,
  reply: ClarificationReply,
  strings: Strings,
): string {
  if (!request) return strings.outcomes[reply.outcome];
  return outcomeOf({ request, reply, strings }, (question) => ALL_KINDS[kindOf(question)]).words;
}

/**
 * The request that waits for the person, with the number behind it, for the place above the
 * composer. Its card is compact by default, and each request keeps its draft. Leave it mounted
 * while it is empty, so that it can announce how the last request ended, and show a notice if the
 * person's reply lost to another or its request is gone.
 */
export const ClarificationDock = /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationDockProps>(
  function ClarificationDock({ thread, className, style, ...props }, ref) {
    provideAllKinds();
    const { entries, active } = thread;
    const wording = useWording(props, english);
    const { strings } = wording;
    const [memory] = useState(createMemoryStorage);
    // The dock outlives each card, so it is what can say how one ended.
    const [announcer] = useState(createAnnouncer);
    const [sent, setSent] = useState<ClarificationReply>();
    const stored = entries.find(({ id }) => id === sent?.requestId)?.reply;
    const [error, setError] = useState<unknown>();
    const wasOverruled = !!stored && isOverruled(stored, sent);
    const wasClosed = stored?.outcome === 'withdrawn' && isNoLongerOpen(error);
    const ofThread = entries[0] && thread.getCardProps(entries[0]);
    const draftStorage = props.draftStorage ?? ofThread?.draftStorage ?? memory;
    const draftScope = props.draftScope ?? ofThread?.draftScope;
    const left = useLeftDraft({ draftStorage, draftScope }, wording);
    const [unused, setUnused] = useState<string>();
    const refusal = wasClosed
      ? sentences(`${strings.noLongerOpen}:`, strings.sendFailed, reasonOf(error))
      : wasOverruled && strings.answeredElsewhere;
    const notice = refusal || (unused && strings.notUsed);

    const shownId = useRef(active?.id);
    // oxlint-disable-next-line react/exhaustive-deps -- it acts once for each request that ends
    useEffect(() => {
      const ended =
        shownId.current !== active?.id && entries.find(({ id }) => id === shownId.current);
      shownId.current = active?.id;
      if (!ended || !ended.reply) return;
      const words = ended.request && left.take(ended.request, ended.reply, sent);
      if (words) setUnused(words);
      const outcome = wordOutcome(ended, ended.reply, strings);
      announcer.announce(refusal || (words ? `${outcome}. ${strings.notUsed}` : outcome));
    });

    const returnFocus = props.returnFocus ?? ofThread?.returnFocus;
    function closeNotice() {
      setSent(undefined);
      setUnused(undefined);
      returnFocus?.current?.focus();
    }

    const waiting = entries.filter(({ reply }) => !reply).length - 1;
    const queue = waiting > 0 ? strings.waiting(waiting) : '';
    useEffect(() => {
      if (queue) announcer.announce(queue, 'queue');
    }, [queue, announcer]);

    async function send(onReply: ClarificationCardProps['onReply'], reply: ClarificationReply) {
      left.onSend();
      setSent(reply);
      setUnused(undefined);
      setError(undefined);
      try {
        await onReply(reply);
      } catch (thrown) {
        setError(thrown);
        throw thrown;
      }
    }

    const card = active && thread.getCardProps(active);
    return (
      <div
        ref={ref}
        className={spaced('clarify-root clarify-dock', className)}
        style={style}
        dir={props.dir}
        data-state={active ? 'open' : 'empty'}
      >
        <AnnouncerContext.Provider value={announcer}>
          <LookContext.Provider value={useStyledLook(props)}>
            {notice && (
              <div className="clarify-warning">
                <Icon name="alert" />
                <div>
                  {notice} {unused && <Value>{unused}</Value>}
                </div>
                <button
                  type="button"
                  className="clarify-icon-button"
                  data-action="close"
                  aria-label={`${strings.dismiss}: ${notice}`}
                  onClick={closeNotice}
                >
                  <Icon name="close" />
                </button>
              </div>
            )}
            {card && (
              <WaitingContext.Provider value={waiting}>
                {/* One card for every request, so that focus passes from each to the next. */}
                <ClarificationCard
                  {...card}
                  density="compact"
                  {...props}
                  returnFocus={returnFocus}
                  draftStorage={draftStorage}
                  onDraftChange={(draft) => {
                    left.onChange(draft);
                    props.onDraftChange?.(draft);
                  }}
                  disabled={props.disabled || card.disabled}
                  onReply={(reply) => send(card.onReply, reply)}
                />
              </WaitingContext.Provider>
            )}
            <StatusRegion />
          </LookContext.Provider>
        </AnnouncerContext.Provider>
      </div>
    );
  },
);
