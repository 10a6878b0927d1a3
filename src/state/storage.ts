import type { ClarificationDraft } from './draft.js';

type DraftStore = {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** A function keeps a server render, or a browser that blocks storage, from touching it. */
export type DraftStorage = DraftStore | (() => DraftStore);

export const draftKey = (requestId: string) => `clarification-ui:draft:${requestId}`;

/** A draft is a convenience, so storage that is full, blocked or corrupt must stop nothing. */
function attempt(storage: DraftStorage | undefined, act: (store: DraftStore) => unknown): unknown {
  try {
    return storage && act(typeof storage === 'function' ? storage() : storage);
  } catch {
    return undefined;
  }
}

export const loadDraft = (storage: DraftStorage | undefined, requestId: string) =>
  attempt(storage, (store) => JSON.parse(store.getItem(draftKey(requestId)) ?? 'null'));

export function removeDraft(storage: DraftStorage | undefined, requestId: string) {
  attempt(storage, (store) => store.removeItem(draftKey(requestId)));
}

export function saveDraft(storage: DraftStorage | undefined, draft: ClarificationDraft) {
  const isSaved = attempt(storage, (store) => {
    store.setItem(draftKey(draft.requestId), JSON.stringify(draft));
    return true;
  });
  // An older draft would bring back a choice that the person has since taken back.
  if (!isSaved) removeDraft(storage, draft.requestId);
}
