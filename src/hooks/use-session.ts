import { useEffect, useInsertionEffect, useMemo, useState } from 'react';
import type { ClarificationReply, ClarificationRequest, Issue } from '../model/types.js';
import { createActions, type Actions } from '../state/actions.js';
import type { BehaviourOf } from '../state/behaviour.js';
import type { ClarificationDraft } from '../state/draft.js';
import { keepStorageInStep, openDraftSlot, type StorageOptions } from '../state/storage.js';
import { createStore, createView, type Store, type View } from '../state/store.js';
import { reportInDevelopment } from './development.js';
import { useIsHydrated, useLatest } from './react-utils.js';
import { useWording, type WordingOptions } from './use-wording.js';

export interface SessionOptions extends WordingOptions, StorageOptions {
  /**
   * Receives the checked reply, and may return a promise. One call is in flight at a time and none
   * follows a success. A rejection keeps the draft and offers a retry, unless it has the fields of
   * a `ClarificationError`:
   *
   * - `issues` whose paths start `['answers', index]` show at their questions, and any other
   *   `invalid_reply` shows its `message`.
   * - `already_settled` shows the `reply` that won.
   * - `unknown_request`, or a reply to another revision, closes the card as "No longer open".
   */
  onReply: (reply: ClarificationReply) => unknown;
  /**
   * A reply from elsewhere, such as a store or another tab. It overrides the card's own, and the
   * summary shows anything that the person entered and it doesn't hold. One to another request is
   * ignored, and one to another `revision` closes the card with no answers.
   */
  reply?: ClarificationReply | null;
  /**
   * A draft from `onDraftChange`, to start from. It restores no yes, and one for another request is
   * ignored.
   */
  defaultDraft?: ClarificationDraft | null;
  /** Called after each change that the person makes. */
  onDraftChange?: (draft: ClarificationDraft) => void;
  /**
   * Called when the request can't be shown, with the reasons. The card then offers "Dismiss", which
   * replies `cancelled`.
   */
  onInvalid?: (issues: Issue[]) => void;
  /**
   * Several questions one at a time, with a review, or all at once. In a form, an optional question
   * that is left empty is skipped.
   * @default 'steps'
   */
  layout?: 'steps' | 'form';
  /** The request is still arriving: what is there shows, and nothing can be done. */
  streaming?: boolean;
  /** Shows the question, and lets nothing be done. */
  disabled?: boolean;
  /**
   * For your own tests: plain controls, none of which loads on demand. One choice among 5 to 15 is a
   * `<select>`, dates are typed, Markdown shows as written and a modal stays inline. A patch is
   * text with no ticks, an allow doesn't wait, and patterns are left to the server.
   */
  native?: boolean;
}

/** A card's state and actions. Holding one subscribes to nothing. */
export interface Session {
  /** For rendering. It belongs to this render's props, which may never be committed. */
  view: View;
  /** For handlers. It goes by the last committed props, and sees each action at once. */
  store: Store;
  actions: Actions;
  /** Code that the request needs is on its way. */
  isLoading?: boolean;
  /** Present if the request is invalid only because that code could not be fetched. */
  retryLoading?: () => void;
}

/** A request as far as it could be read. */
export interface ReadRequest extends Pick<Session, 'isLoading' | 'retryLoading'> {
  request: ClarificationRequest;
  issues: Issue[];
}

/** Stands in for what can't be asked. It keeps the id, so that it can be dismissed. */
export const createPlaceholder = (id: string): ClarificationRequest => ({
  version: 1,
  id,
  questions: [],
});

/** How `Provider` finds the session behind what `useClarification` returned, or a copy of that. */
export const SESSION = Symbol();

export type WithSession = { [SESSION]: Session };

export function useSession(
  options: SessionOptions,
  { request, issues, isLoading, retryLoading }: ReadRequest,
  behaviourOf: BehaviourOf,
  english: object,
): Session {
  const { reply, layout, draftScope, disabled = false, native = false } = options;
  const streaming = !!(options.streaming || isLoading);
  const { locale, strings } = useWording(options, english);
  const latestOptions = useLatest(options);
  const [{ store, actions, commit, defaultDraft }] = useState(() => {
    let committed: View;
    const commit = (view: View) => void (committed = view);
    const store: Store = createStore(
      () => committed,
      (draft, isFromHere) => {
        if (isFromHere) openDraftSlot(store.getState().request, latestOptions.current).save(draft);
        latestOptions.current.onDraftChange?.(draft);
      },
    );
    const actions = createActions(store, (sent) => latestOptions.current.onReply(sent));
    return { store, actions, commit, defaultDraft: options.defaultDraft };
  });

  const isHydrated = useIsHydrated();
  // What is stored is unknown to a server, so it waits for hydration.
  const isStorageReady = isHydrated && !!options.draftStorage;
  const session = useMemo(() => {
    const setup = {
      request,
      issues,
      reply,
      layout,
      draftScope,
      streaming,
      disabled,
      isHydrated,
      native,
      locale,
      strings,
      behaviourOf,
    };
    const getSavedDraft = () => {
      const { draftStorage } = latestOptions.current;
      const stored = isStorageReady && openDraftSlot(request, { draftStorage, draftScope }).load();
      return stored || (store.getStored() ? undefined : defaultDraft);
    };
    return {
      view: createView(setup, store.getStored, getSavedDraft),
      store,
      actions,
      isLoading,
      retryLoading,
    };
  }, [
    isLoading,
    retryLoading,
    draftScope,
    request,
    issues,
    reply,
    layout,
    streaming,
    disabled,
    isHydrated,
    native,
    locale,
    strings,
    behaviourOf,
    isStorageReady,
    store,
    actions,
    defaultDraft,
    latestOptions,
  ]);

  useInsertionEffect(() => commit(session.view));

  // A thread takes its reply back when the request is asked anew.
  const hasReply = !!reply;
  useEffect(() => (hasReply ? store.reopen : undefined), [hasReply, store]);

  useEffect(() => {
    if (issues.length) {
      reportInDevelopment({ issues });
      latestOptions.current.onInvalid?.(issues);
    }
  }, [issues, latestOptions]);

  useEffect(() => {
    if (native || reply) return;
    for (const question of request.questions) void behaviourOf(question).prepare?.(question);
  }, [request, native, reply, behaviourOf]);

  useEffect(() => {
    // What is still arriving is no other request yet, and must cost the person nothing.
    if (!isHydrated || streaming || issues.length) return undefined;
    const getSlot = (asked: ClarificationRequest) => openDraftSlot(asked, latestOptions.current);
    const stored = session.store.getStored();
    const earlier = stored?.scope === draftScope ? stored : undefined;
    session.store.keep();
    return isStorageReady ? keepStorageInStep(session.store, getSlot, earlier) : undefined;
  }, [session, isHydrated, streaming, issues, draftScope, isStorageReady, latestOptions]);

  return session;
}
