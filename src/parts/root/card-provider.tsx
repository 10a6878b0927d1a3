import { forwardRef, useCallback, useId, useMemo, useState, useSyncExternalStore } from 'react';
import type { Session } from '../../hooks/use-session.js';
import type { Resolved } from '../../hooks/use-thread.js';
import type { Question } from '../../model/types.js';
import { LookContext, type Look, type LookProps } from '../common/look.js';
import { createRegistry, RegistryContext } from '../common/registry.js';
import { CardContext, type CardContextValue } from '../context.js';
import { findKind, type QuestionKind } from '../kind.js';
import { AnnouncerContext, createAnnouncer, useAnnouncer } from './announcer.js';
import { RootElement, type ArrivalProps, type ElementProps } from './root-element.js';

export interface CardOptions extends LookProps, ArrivalProps, Resolved {
  /**
   * Makes single-choice options into buttons that send, or go to the next step. It doesn't apply to
   * an approval, a dropdown, a widget, options with previews or a request with `requireReview`.
   */
  sendOnSelect?: boolean;
  /** Digits choose and Enter sends. In an approval, Ctrl or ⌘ with Enter allows. `requireReview` turns both off. */
  shortcuts?: boolean;
}

export interface CardProviderProps extends CardOptions, ElementProps {
  /** The kinds of question that this card can ask. */
  kinds: readonly QuestionKind[];
}

/** What `Root` and `Provider` share: the contexts that the parts read. */
export const CardProvider = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  CardProviderProps & Look & { session: Session }
>(function CardProvider(props, ref) {
  const {
    session,
    kinds,
    sendOnSelect,
    shortcuts,
    by,
    resolvedAt,
    styledClassOf,
    classNames,
    icons,
    components,
    renderText,
    renderAnswer,
    widgets,
    ...rest
  } = props;
  const { view, store } = session;
  const snapshot = useSyncExternalStore(store.subscribe, view.getSnapshot, view.getSnapshot);
  const { request, question, reply } = snapshot;
  const baseId = useId();
  const [registry] = useState(createRegistry);
  const [ownAnnouncer] = useState(createAnnouncer);
  const outerAnnouncer = useAnnouncer();

  // Another request, or its reply, gives markup that failed another try.
  const [failed, setFailed] = useState<object>();
  const shown = reply ?? request;
  const lacksKind = request.questions.some((each) => !findKind(kinds, each));
  // "Answered" alone would pass for a yes.
  const lacksAnswers =
    reply?.outcome === 'answered' && !!(session.isLoading || session.retryLoading);
  const isBroken = snapshot.status === 'invalid' || lacksKind || lacksAnswers || failed === shown;

  const kind = question && findKind(kinds, question);
  const isQuick = !request.requireReview && question?.type !== 'approval';
  const isOneTap = !!sendOnSelect && isQuick && !question?.widget && !!kind?.isOneTap?.(question!);
  const hasShortcuts = !!shortcuts && isQuick;

  const kindOf = useCallback((each: Question) => findKind(kinds, each)!, [kinds]);
  const card = useMemo(
    (): CardContextValue => ({
      ...{ session, snapshot, baseId, isBroken, isOneTap, hasShortcuts, shortcuts, by, resolvedAt },
      kindOf,
      onRenderError: () => setFailed(shown),
    }),
    [
      session,
      snapshot,
      baseId,
      isBroken,
      isOneTap,
      hasShortcuts,
      shortcuts,
      by,
      resolvedAt,
      kindOf,
      shown,
    ],
  );
  const render = request.plainText ? undefined : renderText;
  const look = useMemo(
    () => ({
      styledClassOf,
      classNames,
      icons,
      components,
      renderText: render,
      renderAnswer,
      widgets,
    }),
    [styledClassOf, classNames, icons, components, render, renderAnswer, widgets],
  );

  return (
    <CardContext.Provider value={card}>
      <LookContext.Provider value={look}>
        <RegistryContext.Provider value={registry}>
          <AnnouncerContext.Provider value={outerAnnouncer ?? ownAnnouncer}>
            <RootElement {...rest} ref={ref} hasOwnRegion={!outerAnnouncer} />
          </AnnouncerContext.Provider>
        </RegistryContext.Provider>
      </LookContext.Provider>
    </CardContext.Provider>
  );
});
