import { useAnswer, useField } from '../../parts/context.js';
import { Remark } from '../../parts/fields.js';
import { createKind } from '../../parts/kind.js';
import { Options } from '../../parts/options.js';
import type { Choice } from '../../state/behaviour.js';
import { approvalBehaviour } from '../../state/kinds/approval.js';
import { findChoice } from '../../model/kinds/approval/choices.js';
import { Covers } from './covers.js';
import { DetailList, spokenIds } from './details.js';
import { Edit, keepEnter } from './edit-field.js';
import { findMissingPart, hasCovers } from './missing-part.js';
import { ApprovalRecord, approvalOutcome } from './record.js';
import type { ApprovalQuestion } from '../../model/kinds/approval/rules.js';

function Details() {
  const { id, question } = useField<ApprovalQuestion>();
  return <DetailList id={id} details={question.approval.details} />;
}

function ChoiceDetails({ choice }: { choice: Choice }) {
  const { question, strings } = useField<ApprovalQuestion>();
  return <Covers choice={findChoice(question.approval, choice.value)!} strings={strings} />;
}

/** The text that goes with the chosen choice: a reason, or the whole edited detail. */
function Note() {
  const field = useField<ApprovalQuestion>();
  const words = field.strings.approval;
  const { value } = useAnswer(field, (answer) => answer.value);
  const choice = findChoice(field.question.approval, value);
  if (choice?.edit) return <Edit />;
  const isRequired = choice?.reason === 'required';
  return (
    <Remark
      part="note"
      label={isRequired ? words.reason : words.optionalReason}
      aria-required={isRequired}
      data-reason={choice?.effect}
      // Typed words can only deny.
      onKeyDown={choice?.effect === 'deny' ? undefined : keepEnter}
    />
  );
}

export const approval = /* @__PURE__ */ createKind(approvalBehaviour, {
  Control: Options,
  Details,
  hasDetails: (question) => question.approval.details.length > 0,
  spokenDetails: (question, id) => spokenIds(id, question.approval.details),
  Note,
  hasNote(question, { value, note }) {
    const choice = findChoice(question.approval, value);
    return !!choice?.edit || !!choice?.reason || (!!choice && note !== undefined);
  },
  ChoiceDetails,
  hasChoiceDetails: (question, { value }) => hasCovers(question, value),
  Record: ApprovalRecord,
  outcome: approvalOutcome,
  isConsent: (question, value) => findChoice(question.approval, value)?.effect === 'allow',
  findMissingPart,
  isDecision: true,
});
