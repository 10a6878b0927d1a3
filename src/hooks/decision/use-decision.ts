import {
  useEffect,
  useRef,
  type ButtonHTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
} from 'react';
import { isBlank } from '../../model/json.js';
import {
  isPlainConsent,
  type ApprovalChoice,
  type ApprovalQuestion,
} from '../../model/kinds/approval/types.js';
import { offerOf } from '../../state/kinds/approval/offer.js';
import type { Snapshot } from '../../state/snapshot.js';
import { isComposing } from '../dom.js';
import type { Field } from '../field.js';
import type { Session } from '../use-session.js';
import { ALLOW_KEYS } from '../use-stray-keys.js';
import { useHold } from './use-hold.js';
import { useRest, type DecisionElements } from './use-rest.js';

/** Fits a `<button>`. It is `hidden` while it is not on offer. */
export interface DecisionButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  'data-action': string;
  'data-effect'?: ApprovalChoice['effect'];
}

export type ApprovalField = Field & { question: ApprovalQuestion };

export const hasDetails = ({ details, warning }: ApprovalQuestion) =>
  details.length > 0 || !!warning;

interface DecisionOptions {
  session: Session;
  snapshot: Snapshot;
  /** Absent unless an approval is on show. */
  field: ApprovalField | undefined;
  shortcuts: boolean | undefined;
  find: () => DecisionElements;
}

/** The rules of an approval's buttons, for the parts and the hook alike. */
export function useDecision({ session, snapshot, field, shortcuts, find }: DecisionOptions) {
  const { key, request, status, native } = snapshot;
  const offer = field && offerOf(field.question, field.getAnswer());
  const { rest, isClear, getScreenTime, showMore } = useRest(key, find);
  const allowing = offer?.choices.filter(({ effect }) => effect === 'allow') ?? [];
  const isBlocked = rest === 'loading' || rest === 'unseen';
  const appearance = JSON.stringify([key, field?.disabled, isBlocked, offer?.pending, allowing]);
  const hold = useHold(native || !field || field.disabled || isBlocked ? undefined : appearance);

  const pressedIn = useRef<Document>(undefined);
  const reasonId = `${field?.id}-note`;
  const pendingId = offer?.pending?.id;
  useEffect(() => {
    if (pendingId) pressedIn.current?.getElementById?.(reasonId)?.focus();
    pressedIn.current = undefined;
  }, [pendingId, reasonId]);

  if (!field || !offer) return undefined;
  const { question } = field;
  const isRisky = !!(question.warning || request.requireReview);
  const takesReasons = request.allowNote !== false;
  const [plainAllow, otherPlainAllow] = allowing.filter(isPlainConsent);
  const hasShortcut = shortcuts && !isRisky && !otherPlainAllow;

  function decide(choice: ApprovalChoice) {
    field!.update((answer) => ({ ...answer, value: choice.id }));
    session.actions.send();
  }

  function press(choice: ApprovalChoice, event: MouseEvent) {
    if (status === 'sending' || !offer!.choices.includes(choice)) return;
    if (choice.effect === 'deny') return decide(choice);
    if (hold.ignores(event.detail > 0, getScreenTime) || !isClear() || isBlocked) return;
    if (hasDetails(question) && !find().details && !session.store.visibilities.size) {
      const problems = new Map([[question.id, { code: 'details_missing' as const }]]);
      return session.store.dispatch({ type: 'refuse', problems });
    }
    if (!choice.reason || !takesReasons || offer!.pending === choice) return decide(choice);
    pressedIn.current = event.currentTarget.getRootNode() as Document;
    field!.update((answer) => ({ ...answer, value: choice.id }));
  }

  return {
    ...offer,
    isRisky,
    hasReason:
      takesReasons &&
      (!!offer.pending ||
        !isBlank(field.getAnswer().note) ||
        offer.choices.some(({ effect, reason }) => effect === 'deny' && reason)),

    getChoiceProps(choice: ApprovalChoice): DecisionButtonProps {
      const allows = choice.effect === 'allow';
      const isWaiting = status === 'sending' || (allows && (hold.isHeld || isBlocked));
      return {
        type: 'button',
        hidden: !offer.choices.includes(choice) || (allows && rest === 'unseen') || undefined,
        disabled: field.disabled,
        // Not `disabled`, so that the button keeps focus, and hears of a press that it ignores.
        'aria-disabled': isWaiting || undefined,
        'aria-keyshortcuts': hasShortcut && choice === plainAllow ? ALLOW_KEYS : undefined,
        'data-action': 'decide',
        'data-effect': choice.effect,
        onPointerDown: allows ? hold.onPointerDown : undefined,
        onPointerLeave: allows ? hold.onPointerLeave : undefined,
        onClick: (event) => press(choice, event),
      };
    },

    getShowRestProps: (): DecisionButtonProps => ({
      type: 'button',
      hidden: rest !== 'unseen' || undefined,
      'data-action': 'showRest',
      onClick(event) {
        hold.holdSpot(event);
        showMore();
      },
    }),

    /** Typed words can only deny, so in the reason for an allow, Enter is a new line. */
    onReasonKeyDown: (event: KeyboardEvent) => {
      const choice = offer.pending ?? offer.denial;
      const isEnter = event.key === 'Enter' && !event.shiftKey && !isComposing(event.nativeEvent);
      if (!isEnter || choice.effect === 'allow') return;
      event.preventDefault();
      // Ctrl or ⌘ with Enter means "allow" elsewhere in the card, so alone it is no denial.
      const meansAllow = (event.ctrlKey || event.metaKey) && isBlank(field.getAnswer().note);
      if (!event.repeat && !meansAllow && status !== 'sending') decide(choice);
    },
  };
}

export type DecisionState = NonNullable<ReturnType<typeof useDecision>>;
