import { isContentId } from '../model/ids.js';
import { firstDraftKey, migrateDraft } from '../model/migrate.js';
import type { ClarificationRequest } from '../model/types.js';
import {
  hashContent,
  isForEarlierVersion,
  isSameRequest,
  restoreDraft,
  type ClarificationDraft,
} from './draft.js';
import type { CardState } from './reducer.js';
import type { Store } from './store.js';

type KeyValueStore = {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** A function keeps a server render, or a browser that blocks storage, from touching it. */
export type DraftStorage = KeyValueStore | (() => KeyValueStore);

/** Keeps each request's draft while another is on show. */
export function createMemoryStorage(): KeyValueStore {
  const drafts = new Map<string, string>();
  return {
    getItem: (key) => drafts.get(key) ?? null,
    setItem: (key, draft) => drafts.set(key, draft),
    removeItem: (key) => drafts.delete(key),
  };
}

export interface StorageOptions {
  /**
   * Keeps the draft through a reload and across tabs, until the card sees its request settle or
   * change. With server rendering, pass a function: `() => localStorage`. The draft is stored in
   * the clear, under a key that starts with `clarification-ui:`. It never restores a yes or an
   * allow. Storage that is full or blocked stops nothing.
   */
  draftStorage?: DraftStorage;
  /**
   * Names the chat, so that its stored drafts reach no other. A request with no id needs it.
   * Without it, the draft of a request that changed between two page loads is never removed.
   */
  draftScope?: string;
}

/** Where one request's draft is stored. */
export function openDraftSlot(
  request: ClarificationRequest,
  { draftStorage, draftScope }: StorageOptions,
) {
  // Within a chat, an id names one request, and a draft for other content shows that it changed.
  // With no chat to go by, two requests may share an id, and must not overwrite each other.
  const name = draftScope ? [draftScope, request.id] : ['', request.id, hashContent(request)];
  const key = `clarification-ui:draft-2:${JSON.stringify(name)}`;
  const firstKey = firstDraftKey(request.id);
  // The same words, asked in another chat, would have the same content id.
  const mayStore = !!draftScope || !isContentId(request.id);

  /** A draft is a convenience, so storage that is full, blocked or corrupt must stop nothing. */
  function attempt(act: (store: KeyValueStore) => unknown): unknown {
    try {
      return (
        draftStorage && act(typeof draftStorage === 'function' ? draftStorage() : draftStorage)
      );
    } catch {
      return undefined;
    }
  }
  const read = (from: string) => attempt((store) => JSON.parse(store.getItem(from) ?? 'null'));
  const remove = (from: string) => void attempt((store) => store.removeItem(from));
  const hasFirstDraft = () => !!migrateDraft(request, read(firstKey));

  return {
    key,
    load: () => read(key) ?? read(firstKey),
    remove() {
      remove(key);
      if (hasFirstDraft()) remove(firstKey);
    },
    save(draft: ClarificationDraft) {
      const isSaved = attempt((store) => {
        if (mayStore) store.setItem(key, JSON.stringify(draft));
        return true;
      });
      // An older draft would bring back a choice that the person has since taken back.
      if (!isSaved) remove(key);
    },
    /** Moves a draft of version 1 to its new key. */
    adopt(draft: ClarificationDraft) {
      if (!hasFirstDraft()) return;
      this.save(draft);
      remove(firstKey);
    },
  };
}

/** Whether one request is the other's next version. A content id changes with the content. */
const isSameAsking = (a: ClarificationRequest, b: ClarificationRequest) =>
  a.id === b.id || (isContentId(a.id) && isContentId(b.id));

/**
 * Follows what other tabs store for the request on show, and removes its draft once it has settled.
 * The draft of an `earlier` version goes at once.
 */
export function keepStorageInStep(
  store: Store,
  getSlot: (request: ClarificationRequest) => ReturnType<typeof openDraftSlot>,
  earlier: CardState | undefined,
) {
  const { request, behaviourOf } = store.getSnapshot();
  if (
    earlier &&
    !isSameRequest(earlier.request, request) &&
    isSameAsking(earlier.request, request)
  ) {
    getSlot(earlier.request).remove();
  }
  const slot = getSlot(request);
  if (isForEarlierVersion(request, slot.load())) slot.remove();
  const { draft, hasChanged } = store.getState();
  slot.adopt(draft);
  // Or a reload would bring the defaults that the change has kept away.
  if (hasChanged && request.questions.some((each) => 'defaultValue' in each)) slot.save(draft);

  const removeIfSettled = () => {
    if (store.getSnapshot().reply) getSlot(request).remove();
  };
  const followOtherTab = ({ key }: StorageEvent) => {
    const draft = key === slot.key && restoreDraft(request, behaviourOf, getSlot(request).load());
    if (!draft) return;
    // Each tab keeps its own yes or no, so that neither changes behind the person's back.
    for (const question of request.questions.filter((each) => 'isConsent' in behaviourOf(each))) {
      draft.answers[question.id] = store.getState().draft.answers[question.id]!;
    }
    store.dispatch({ type: 'adopt', draft });
  };

  removeIfSettled();
  const unsubscribe = store.subscribe(removeIfSettled);
  window.addEventListener('storage', followOtherTab);
  return () => {
    unsubscribe();
    window.removeEventListener('storage', followOtherTab);
  };
}
