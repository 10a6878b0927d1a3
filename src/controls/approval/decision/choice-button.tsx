import { useId } from 'react';
import type { ApprovalField, DecisionState } from '../../../hooks/decision/use-decision.js';
import { spaced } from '../../../hooks/dom.js';
import { readEdit } from '../../../model/kinds/approval/edit.js';
import type { ApprovalChoice, PatchEdit } from '../../../model/kinds/approval/types.js';
import { Label, useLook, useSlot } from '../../../parts/common/look.js';
import { descriptionOf, labelOf } from '../../../strings/kinds/approval.js';
import { Covers } from '../covers.js';
import { spokenIds } from '../details.js';

/** A longer label would not fit beside another button on a phone. */
const MAX_SHORT_LABEL = 28;

/** Such a choice has a line to itself, where all its words can wrap. */
export const isWide = ({ label = '', description, scope, covers }: ApprovalChoice) =>
  !!(description || scope || covers?.length) || label.length > MAX_SHORT_LABEL;

/** An edit's button says how much it allows, unless the host has named it. */
function wordChoice(choice: ApprovalChoice, field: ApprovalField, isChanged: boolean): string {
  const { question, strings } = field;
  const words = strings.approval;
  const { edit, omitted } = field.getAnswer();
  if (!choice.edit || choice.label || choice.scope) return labelOf(choice, question, words);
  if (!omitted) return isChanged ? words.allowEdited : words.allow;

  const diffs = question.details.filter(({ type }) => type === 'diff');
  if (diffs.length > 1 || omitted.some((part) => part.includes('.'))) return words.allowPart;
  const kept = (readEdit(diffs[0], edit!) as PatchEdit | undefined)?.keep?.length ?? 0;
  return words.allowFiles(kept, kept + omitted.length);
}

interface ChoiceButtonProps {
  choice: ApprovalChoice;
  field: ApprovalField;
  decision: DecisionState;
  isMain: boolean;
}

export function ChoiceButton({ choice, field, decision, isMain }: ChoiceButtonProps) {
  const id = useId();
  const slot = useSlot();
  const Button = useLook().components?.Button ?? 'button';
  const label = <Label>{wordChoice(choice, field, decision.isChanged)}</Label>;
  const description = descriptionOf(choice, field.strings.approval);
  const hasMore = !!(description || choice.covers?.length);
  // Tab can reach a choice without passing the details. An edit has none to be read by.
  const isOriginal = choice.effect === 'allow' && !decision.isChanged;
  const props = {
    ...decision.getChoiceProps(choice),
    'data-variant': isMain ? ('primary' as const) : ('quiet' as const),
    'aria-describedby': spaced(
      hasMore && `${id}-about`,
      isOriginal && spokenIds(field.id, field.question.details),
    ),
  };
  if (props.hidden) return null;
  if (!isWide(choice)) {
    return (
      <Button {...slot('choice')} {...props}>
        {label}
      </Button>
    );
  }

  // Not the host's `Button`, which may cut off what a choice covers. That is heard as the button's
  // description, so it is kept out of its name.
  return (
    <button {...slot('wideChoice')} {...props}>
      <span {...slot('optionLabel')}>{label}</span>{' '}
      {hasMore && (
        <span {...slot('optionDescription')} id={`${id}-about`} aria-hidden>
          {description && <Label>{description}</Label>}
          <Covers choice={choice} />
        </span>
      )}
    </button>
  );
}
