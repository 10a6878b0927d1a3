'use client';

import { forwardRef, useEffect, useRef, useState } from 'react';
import { isOverruled } from '../state/rejection.js';
import type { DraftStorage } from '../state/storage.js';
import type { ClarificationReply } from '../model/types.js';
import type { AnyEntry, ClarificationThread } from '../hooks/use-thread.js';
import { useWording } from '../hooks/use-wording.js';
import { english } from '../strings/english.js';
import { kindOf } from '../model/kinds/kind.js';
import { KINDS } from './presets.js';
import { parseRequest } from '../parse/parse-request.js';
import { getFocused, spaced } from '../parts/common/dom.js';
import { Icon, LookContext } from '../parts/common/look.js';
import { outcomeOf } from '../parts/outcome.js';
import { AnnouncerContext, createAnnouncer, StatusRegion } from '../parts/root/announcer.js';
import type { Strings } from '../strings/types.js';
import { ClarificationCard, type ClarificationCardProps } from './card.js';
import { useStyledLook } from './look.js';
import { WaitingContext } from './settings.js';

export interface ClarificationDockProps extends Omit<
  ClarificationCardProps,
  'request' | 'requestId' | 'reply' | 'onReply'
> {
  /** From `useClarificationThread` or `useAskUser`. */
  thread: Pick<ClarificationThread<AnyEntry>, 'entries' | 'active'> & {
    getCardProps(
      entry: AnyEntry,
    ): Pick<ClarificationCardProps, 'request' | 'onReply' | 'returnFocus' | 'disabled'>;
  };
}

/** Keeps each request's draft while another is on show. */
function createMemoryStorage(): DraftStorage {
  const drafts = new Map<string, string>();
  return {
    // An empty draft, where none would let the card carry over the last request's answers.
    getItem: (key) => drafts.get(key) ?? '{}',
    setItem: (key, draft) => drafts.set(key, draft),
    removeItem: (key) => drafts.delete(key),
  };
}

function wordOutcome(input: unknown, reply: ClarificationReply, strings: Strings): string {
  const parsed = parseRequest(input, { id: reply.requestId, source: 'host' });
  if (!parsed.ok) return strings.outcomes[reply.outcome];
  return outcomeOf(
    { request: parsed.request, reply },
    (question) => KINDS[kindOf(question)],
    strings,
  ).words;
}

/** The request that waits for the person, for the place above the composer. */
export const ClarificationDock = /* @__PURE__ */ forwardRef<HTMLDivElement, ClarificationDockProps>(
  function ClarificationDock({ thread, className, style, ...props }, ref) {
    const { entries, active } = thread;
    const { strings } = useWording(props, english);
    const [memory] = useState(createMemoryStorage);
    // The dock outlives each card, so it is what can say how one ended.
    const [announcer] = useState(createAnnouncer);
    const [sent, setSent] = useState<ClarificationReply>();
    const stored = entries.find(({ id }) => id === sent?.requestId)?.reply;
    const wasOverruled = !!stored && isOverruled(stored, { sent });

    const shownId = useRef(active?.id);
    useEffect(() => {
      const ended =
        shownId.current !== active?.id && entries.find(({ id }) => id === shownId.current);
      shownId.current = active?.id;
      if (!ended || !ended.reply) return;
      announcer.announce(
        wasOverruled ? strings.answeredElsewhere : wordOutcome(ended.request, ended.reply, strings),
      );
    });

    const returnFocus =
      props.returnFocus ?? (entries[0] && thread.getCardProps(entries[0]).returnFocus);
    function closeNotice() {
      setSent(undefined);
      returnFocus?.current?.focus();
    }

    const waiting = entries.filter(({ reply }) => !reply).length - 1;
    const queue = waiting > 0 ? strings.waiting(waiting) : '';
    useEffect(() => {
      if (queue) announcer.announce(queue, 'queue');
    }, [queue, announcer]);

    // An agent that cancels its turn empties a whole queue at once, with focus still in the card.
    const hadQueue = useRef(false);
    useEffect(() => {
      if (hadQueue.current && !active && getFocused() === document.body) {
        returnFocus?.current?.focus();
      }
      hadQueue.current = waiting > 0;
    });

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
            {wasOverruled && (
              <div className="clarify-warning">
                <Icon name="alert" />
                <span>{strings.answeredElsewhere}</span>
                <button
                  type="button"
                  className="clarify-icon-button"
                  data-action="close"
                  aria-label={`${strings.dismiss}: ${strings.answeredElsewhere}`}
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
                  // Focus stays in the dock until the last request has been answered.
                  returnFocus={waiting ? undefined : returnFocus}
                  draftStorage={props.draftStorage ?? memory}
                  disabled={props.disabled || card.disabled}
                  onReply={(reply) => {
                    setSent(reply);
                    return card.onReply(reply);
                  }}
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
