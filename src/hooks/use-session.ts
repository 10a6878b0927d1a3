import { useEffect, useInsertionEffect, useMemo, useState } from 'react';
import type { BehaviourOf } from '../state/behaviour.js';
import { restoreDraft, type ClarificationDraft } from '../state/draft.js';
import { createFlow, type Flow } from '../state/actions.js';
import {
  draftKey,
  loadDraft,
  removeDraft,
  saveDraft,
  type DraftStorage,
} from '../state/storage.js';
import { createStore, type Store } from '../state/store.js';
import { createView, type View } from '../state/view.js';
import { reportInDevelopment } from './development.js';
import type { ClarificationReply, ClarificationRequest, Issue } from '../model/types.js';
import { useLatest } from './use-latest.js';
import { useIsHydrated, useWording, type WordingOptions } from './use-wording.js';

export interface SessionOptions extends WordingOptions {
  /**
   * Receives the checked reply, and may return a promise. One call is in flight at a time and
   * none follows a success. A rejection keeps the draft and offers a retry.
   */
  onReply: (reply: ClarificationReply) => unknown;
  /** A reply from elsewhere, such as a store or another tab. It overrides the card's own. */
  reply?: ClarificationReply | null;
  /** A draft from `onDraftChange`, to start from. One for another request is ignored. */
  defaultDraft?: ClarificationDraft | null;
  /** Called after each change that the person makes. */
  onDraftChange?: (draft: ClarificationDraft) => void;
  /**
   * Keeps the draft through a reload and across tabs, until the request settles. With server
   * rendering, pass a function: `() => localStorage`.
   */
  draftStorage?: DraftStorage;
  /** Called when the request can't be shown, with the reasons. */
  onInvalid?: (issues: Issue[]) => void;
  /**
   * Several questions one at a time, with a review, or all at once.
   * @default 'steps'
   */
  layout?: 'steps' | 'form';
  /** The request is still arriving: what is there shows, and nothing can be done. */
  streaming?: boolean;
  /** Shows the question, and lets nothing be done. */
  disabled?: boolean;
  /** Plain controls and nothing loaded on demand, for your own tests. Patterns are left to the server. */
  native?: boolean;
}

/** A card's state and actions. Holding one subscribes to nothing. */
export interface Session {
  /** For rendering. It belongs to this render's props, which may never be committed. */
  view: View;
  /** For handlers. It goes by the last committed props, and sees each action at once. */
  store: Store;
  flow: Flow;
}

export function useSession(
  options: SessionOptions,
  { request, issues }: { request: ClarificationRequest; issues: Issue[] },
  behaviourOf: BehaviourOf,
  english: object,
): Session {
  const { reply, layout, streaming = false, disabled = false, native = false } = options;
  const { locale, strings } = useWording(options, english);
  const latestOptions = useLatest(options);
  const [{ store, flow, commit, defaultDraft }] = useState(() => {
    let committed: View;
    const commit = (view: View) => void (committed = view);
    const store = createStore(
      () => committed,
      (draft, isFromHere) => {
        if (isFromHere) saveDraft(latestOptions.current.draftStorage, draft);
        latestOptions.current.onDraftChange?.(draft);
      },
    );
    const flow = createFlow(store, (sent) => latestOptions.current.onReply(sent));
    return { store, flow, commit, defaultDraft: options.defaultDraft };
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
      streaming,
      disabled,
      isHydrated,
      native,
      locale,
      strings,
      behaviourOf,
    };
    const getSavedDraft = () =>
      (isStorageReady && loadDraft(latestOptions.current.draftStorage, request.id)) ||
      (store.getStored() ? undefined : defaultDraft);
    return { view: createView(setup, store.getStored, getSavedDraft), store, flow };
  }, [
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
    flow,
    defaultDraft,
    latestOptions,
  ]);

  useInsertionEffect(() => commit(session.view));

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
    if (isStorageReady) {
      return keepStorageInStep(session.store, () => latestOptions.current.draftStorage);
    }
  }, [session, isStorageReady, latestOptions]);

  return session;
}

/** Follows what other tabs store, and removes the draft once its request has settled. */
function keepStorageInStep(store: Store, getStorage: () => DraftStorage | undefined) {
  const { request, behaviourOf } = store.getFrame();
  const removeIfSettled = () => {
    if (store.getFrame().reply) removeDraft(getStorage(), request.id);
  };
  const adopt = ({ key }: StorageEvent) => {
    const saved = key === draftKey(request.id) && loadDraft(getStorage(), request.id);
    if (!saved) return;
    const draft = restoreDraft(request, behaviourOf, saved);
    // A no that is on show here must not turn into a yes behind the person's back.
    for (const question of request.questions) {
      if ('consentWords' in behaviourOf(question)) {
        draft.answers[question.id] = store.getState().draft.answers[question.id]!;
      }
    }
    store.dispatch({ type: 'adopt', draft });
  };

  removeIfSettled();
  const unsubscribe = store.subscribe(removeIfSettled);
  window.addEventListener('storage', adopt);
  return () => {
    unsubscribe();
    window.removeEventListener('storage', adopt);
  };
}
