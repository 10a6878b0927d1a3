import { useMemo, useState } from 'react';
import type { ClarificationDraft } from '../draft/draft.js';
import {
  createState,
  reduce,
  withRequest,
  type CardAction,
  type CardState,
} from '../draft/reducer.js';
import type { ClarificationRequest } from '../format/types.js';
import { useLatest } from './use-latest.js';

export interface DraftOptions {
  /** A draft from `onDraftChange`, to start from. One for another request is ignored. */
  defaultDraft?: ClarificationDraft | null;
  /** Called after each change that the person makes. */
  onDraftChange?: (draft: ClarificationDraft) => void;
}

export interface CardStore {
  /** Includes what was dispatched since the last render, so that `setValue` then `send` works. */
  getState: () => CardState;
  dispatch: (action: CardAction) => void;
}

export function useCardState(
  request: ClarificationRequest,
  { defaultDraft, onDraftChange }: DraftOptions,
): [CardState, CardStore] {
  // Nothing is stored until the person acts, so a request that is still arriving can't cost
  // them a stored draft, or hide a default that arrives late.
  const [stored, setStored] = useState<CardState>();
  const [initialDraft] = useState(defaultDraft);
  const state = useMemo(
    () => (stored ? withRequest(stored, request) : createState(request, initialDraft)),
    [stored, request, initialDraft],
  );

  const latestRef = useLatest(state);
  const store: CardStore = {
    getState: () => latestRef.current,
    dispatch(action) {
      const before = latestRef.current;
      const after = reduce(before, action);
      if (after === before) return;
      latestRef.current = after;
      setStored(after);
      if (after.draft !== before.draft) onDraftChange?.(after.draft);
    },
  };
  return [state, store];
}
