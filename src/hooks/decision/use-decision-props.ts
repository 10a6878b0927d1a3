import { useCallback, useEffect, useRef } from 'react';
import { findChoice } from '../../model/kinds/approval/types.js';
import type { Snapshot } from '../../state/snapshot.js';
import { getFocused } from '../dom.js';
import type { Field } from '../field.js';
import type { Session } from '../use-session.js';
import { useDecision, type ApprovalField, type DecisionButtonProps } from './use-decision.js';
import type { DecisionElements } from './use-rest.js';

type ElementRef = (element: HTMLElement | null) => void;

/** For an approval in markup of your own. */
export interface DecisionGetters {
  /** For a choice's button. It sends, and holds back an allow that can't have been meant. */
  getChoiceProps: (choiceId: string) => DecisionButtonProps;
  /** For the element around the warning and the details. Nothing is allowed without it. */
  getDetailsProps: () => { ref: ElementRef; tabIndex: number };
  /** For the element around the buttons, which may be sticky. */
  getDecisionProps: () => { ref: ElementRef };
  /** For the button that stands in for the allowing ones until the details' end has been in view. */
  getShowRestProps: () => DecisionButtonProps;
}

const NO_BUTTON: DecisionButtonProps = { type: 'button', hidden: true, 'data-action': 'decide' };

export function useDecisionProps(
  session: Session,
  snapshot: Snapshot,
  field: Field | undefined,
  shortcuts: boolean | undefined,
) {
  const elements = useRef<DecisionElements>({});
  const setDetails = useCallback<ElementRef>(
    (element) => void (elements.current.details = element),
    [],
  );
  const setFooter = useCallback<ElementRef>(
    (element) => void (elements.current.footer = element),
    [],
  );
  const approval = field?.question.type === 'approval' ? (field as ApprovalField) : undefined;
  const find = () => elements.current;
  const decision = useDecision({ session, snapshot, field: approval, shortcuts, find });

  // A button may outlive its request, and focus that stayed on it would have arrived on an allow.
  const { key } = snapshot;
  useEffect(() => {
    const { details } = elements.current;
    const focused = getFocused();
    const form = details?.closest('form');
    if (focused?.matches('[data-effect=allow]') && form?.contains(focused)) details?.focus();
  }, [key]);

  const getters: DecisionGetters = {
    getChoiceProps(choiceId) {
      const choice = approval && findChoice(approval.question, choiceId);
      return choice ? decision!.getChoiceProps(choice) : NO_BUTTON;
    },
    getDetailsProps: () => ({ ref: setDetails, tabIndex: -1 }),
    getDecisionProps: () => ({ ref: setFooter }),
    getShowRestProps: () => decision?.getShowRestProps() ?? NO_BUTTON,
  };
  return { getters, onReasonKeyDown: decision?.onReasonKeyDown };
}
