import type { ClarificationDraft } from 'clarification-ui';

// Storage may be full or switched off. The card then still holds the draft until a reload.

export function loadDraft(requestId: string): ClarificationDraft | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`draft:${requestId}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(draft: ClarificationDraft) {
  try {
    sessionStorage.setItem(`draft:${draft.requestId}`, JSON.stringify(draft));
  } catch {}
}
