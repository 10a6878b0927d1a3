import { useEffect } from 'react';
import { useNow } from '../hooks/use-now.js';
import { spellHidden } from '../model/hidden.js';
import type { ClarificationRequest } from '../model/types.js';
import { formatMoment, formatSpan, MINUTE_MS } from '../strings/time.js';
import { createPart } from './common/part.js';
import { useCardContext } from './context.js';
import { useAnnouncer } from './root/announcer.js';

/** Outside the part, which is mounted anew when a card moves into its modal or out of it. */
const announced = /* @__PURE__ */ new WeakSet<ClarificationRequest>();

/**
 * "Expires in 4 min", which is announced once, in the last minute. This device's clock may be
 * wrong, so it closes nothing: only the asker does.
 */
export const Expiry = /* @__PURE__ */ createPart<'span'>('expiry', function useExpiry() {
  const { request, reply, strings, locale, isInert, isHydrated } = useCardContext().snapshot;
  const announcer = useAnnouncer();
  const end = Date.parse(request.expiresAt ?? '');
  // A server's clock would give other words than the browser's.
  const isShown = isHydrated && !reply && !isNaN(end);
  const left = end - useNow(isShown);
  const isNear = left < MINUTE_MS;

  useEffect(() => {
    if (!isShown || !isNear || isInert || announced.has(request)) return;
    announced.add(request);
    announcer?.announce(strings.expiresSoon, 'expiry');
  });

  if (!isShown) return undefined;
  const children = isNear ? strings.expiresSoon : strings.expiresIn(formatSpan(left, locale));
  return { tag: 'span', props: { children } };
});

/** Who settled the request and when, to follow the outcome. */
export function Resolution() {
  const { by, resolvedAt, snapshot } = useCardContext();
  const { strings, locale, isHydrated } = snapshot;
  const moment = new Date(resolvedAt ?? '');
  return (
    <>
      {by && ` · ${strings.decidedBy(spellHidden(by.name || by.id))}`}
      {/* A server doesn't know the person's time zone. */}
      {isHydrated && !isNaN(+moment) && (
        <>
          {' · '}
          <time dateTime={resolvedAt} dir="auto">
            {formatMoment(moment, locale)}
          </time>
        </>
      )}
    </>
  );
}
