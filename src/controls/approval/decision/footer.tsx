import { useRef } from 'react';
import {
  useDecision,
  type ApprovalField,
  type DecisionState,
} from '../../../hooks/decision/use-decision.js';
import { flag } from '../../../hooks/dom.js';
import { isBlank } from '../../../model/json.js';
import { editableText, isExact } from '../../../model/kinds/approval/edit.js';
import {
  isPlainConsent,
  type ApprovalChoice,
  type ApprovalQuestion,
} from '../../../model/kinds/approval/types.js';
import { Action } from '../../../parts/actions.js';
import { Icon, useLook, useSlot } from '../../../parts/common/look.js';
import { useRegistry } from '../../../parts/common/registry.js';
import { useAnswer, useCardContext, useField } from '../../../parts/context.js';
import { TextArea } from '../../../parts/fields.js';
import { offerOf } from '../../../state/kinds/approval/offer.js';
import { labelOf } from '../../../strings/kinds/approval.js';
import { ChoiceButton, isWide } from './choice-button.js';
import { useIsTall } from './use-is-tall.js';

interface RowProps {
  field: ApprovalField;
  decision: DecisionState;
}

function Reason({ field, decision: { pending, onReasonKeyDown } }: RowProps) {
  const words = field.strings.approval;
  const isRequired = pending?.reason === 'required';
  const name = pending
    ? `${labelOf(pending, field.question, words)}: ${isRequired ? words.reason : words.optionalReason}`
    : words.denialReason;
  const allows = pending?.effect === 'allow';
  return (
    <TextArea
      // Orca keeps a field's first placeholder, and would ask "Why not" of an allow.
      key={pending?.id}
      part="note"
      rows={1}
      aria-label={name}
      aria-required={isRequired || undefined}
      placeholder={name}
      enterKeyHint={allows ? 'enter' : 'send'}
      data-reason={allows ? 'allow' : 'deny'}
      onKeyDown={onReasonKeyDown}
    />
  );
}

/** Starts an edit, or takes back an edit or a first press. */
function StepButton({ field, decision }: RowProps) {
  const registry = useRegistry();
  const { question, strings } = field;
  const { edit, omitted } = field.getAnswer();
  const [detail] = question.details;
  const undo = (label: string, change: object) => (
    <Action
      key="undo"
      name="undo"
      onPress={() => {
        // The button is about to go, and the title would scroll the card to its top.
        registry.find(['form'])?.focus({ preventScroll: true });
        field.update((answer) => ({ ...answer, value: undefined, ...change }));
      }}
    >
      {label}
    </Action>
  );
  if (decision.pending) return undo(strings.back, {});
  if (edit !== undefined || omitted) {
    return undo(strings.approval.undoEdit, {
      edit: undefined,
      omitted: undefined,
      form: undefined,
    });
  }

  // An edit would send back a number that may be rounded.
  const isTyped = detail?.type !== 'diff' && (detail?.type !== 'call' || isExact(detail.input));
  if (!isTyped || !question.choices.some((choice) => choice.edit)) return null;
  const start = () => {
    registry.want(`${field.id}-edit`);
    field.update((answer) => ({ ...answer, edit: editableText(detail) }));
  };
  return (
    <Action name="edit" onPress={start}>
      {strings.approval.edit}
    </Action>
  );
}

/** An approval's reason, and a button for each choice that is on offer. */
export function Footer() {
  const field = useField<ApprovalQuestion>();
  const { session, snapshot, shortcuts } = useCardContext();
  const registry = useRegistry();
  const slot = useSlot();
  const Button = useLook().components?.Button ?? 'button';
  const { edit, note, omitted } = useAnswer(field, (answer) => [
    offerOf(field.question, answer),
    answer.edit === undefined,
    answer.omitted,
    isBlank(answer.note),
  ]);
  const mainRef = useRef<HTMLDivElement>(null);
  const isTall = useIsTall(mainRef);
  const find = () => ({
    details: registry.find(['details'], field.id),
    footer: isTall ? mainRef.current : mainRef.current?.parentElement,
  });
  const decision = useDecision({ session, snapshot, field, shortcuts, find })!;
  const { choices, denial, pending, isRisky } = decision;

  const allowing = choices.filter(({ effect }) => effect === 'allow');
  const allow =
    pending?.effect === 'allow'
      ? pending
      : allowing.find((each) => isPlainConsent({ ...each, edit: undefined }));
  const render = (choice: ApprovalChoice) => (
    <ChoiceButton
      key={choice.id}
      {...{ choice, field, decision }}
      isMain={choice === (isRisky ? denial : allow)}
    />
  );
  const others = choices.filter((choice) => choice !== denial && choice !== allow);
  const main = allow ? [allow] : [];
  const short = [...others, ...main].filter((choice) => !isWide(choice));
  const wide = [...main, ...others].filter(isWide);
  // An edit needs the room, and its fields must not be taken for the reason's.
  const isEditing = edit !== undefined && !omitted && !pending && isBlank(note);
  const hasReason = decision.hasReason && !isEditing;
  const showRest = decision.getShowRestProps();

  return (
    <>
      <div
        {...slot('decisionMain')}
        ref={mainRef}
        data-tall={flag(isTall)}
        data-more={flag(!showRest.hidden)}
      >
        {hasReason && (
          <div {...slot('decisionRow')}>
            <Reason field={field} decision={decision} />
            {render(denial)}
          </div>
        )}
        <div {...slot('decisionRow')}>
          <StepButton field={field} decision={decision} />
          {!hasReason && render(denial)}
          {short.map(render)}
          {!showRest.hidden && (
            <Button {...slot('showRest')} {...showRest} data-variant="quiet">
              {field.strings.approval.showRest} <Icon name="down" />
            </Button>
          )}
        </div>
      </div>
      {wide.some((choice) => !decision.getChoiceProps(choice).hidden) && (
        <div {...slot('wideChoices')}>{wide.map(render)}</div>
      )}
    </>
  );
}
