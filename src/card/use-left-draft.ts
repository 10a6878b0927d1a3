import { useRef } from 'react';
import type { ClarificationReply, ClarificationRequest } from '../model/types.js';
import { hashContent, restoreDraft, type ClarificationDraft } from '../state/draft.js';
import { behaviourOf } from '../state/kinds/index.js';
import { isFromCard, isOverruled } from '../state/rejection.js';
import { openDraftSlot, type StorageOptions } from '../state/storage.js';
import { wordUnused } from '../state/unused.js';
import type { Wording } from '../strings/types.js';

/** The dock's card leaves before it sees its request settle, so the dock sees to its draft. */
export function useLeftDraft(storage: StorageOptions, wording: Required<Wording>) {
  const last = useRef<{ draft?: ClarificationDraft; isSent?: boolean }>({});
  return {
    onChange(draft: ClarificationDraft) {
      const isEdit = draft.answers !== last.current.draft?.answers;
      last.current = { draft, isSent: last.current.isSent && !isEdit };
    },
    onSend() {
      last.current.isSent = true;
    },
    /** Removes the stored draft, and words what `reply` doesn't hold of it. */
    take(request: ClarificationRequest, reply: ClarificationReply, lastSent?: ClarificationReply) {
      const slot = openDraftSlot(request, storage);
      const { draft: entered, isSent } = last.current;
      const draft =
        entered?.content === hashContent(request)
          ? entered
          : restoreDraft(request, behaviourOf, slot.load());
      slot.remove();
      last.current = {};
      const sent = lastSent?.requestId === request.id ? lastSent : undefined;
      const isUsed = isSent && isFromCard(reply, sent) && !isOverruled(reply, sent);
      return isUsed ? undefined : draft && wordUnused(request, draft, reply, behaviourOf, wording);
    },
  };
}
