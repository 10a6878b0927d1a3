import type { KeyboardEvent } from 'react';
import { getFieldProps } from '../../hooks/field-props.js';
import { spellHidden, splitHidden } from '../../model/hidden.js';
import { findChoice, type ApprovalQuestion } from '../../model/kinds/approval/types.js';
import { useAnswer, useField } from '../../parts/context.js';
import { Notice } from '../../parts/errors.js';
import { Remark } from '../../parts/fields.js';
import { createKind } from '../../parts/kind.js';
import { Options } from '../../parts/options.js';
import type { Choice } from '../../state/behaviour.js';
import { approvalBehaviour } from '../../state/kinds/approval.js';
import { approvalWording } from '../../strings/kinds/approval.js';
import { Code, Covers, DetailBox } from './detail-box.js';
import { DetailList, spokenIds } from './details.js';
import { approvalOutcome, ApprovalRecord } from './record.js';

function Details() {
  const { id, question } = useField<ApprovalQuestion>();
  return (
    <>
      <Notice>{question.warning && spellHidden(question.warning)}</Notice>
      <DetailList id={id} details={question.details} />
    </>
  );
}

function ChoiceDetails({ choice }: { choice: Choice }) {
  const { question, strings } = useField<ApprovalQuestion>();
  return <Covers choice={findChoice(question, choice.value)!} strings={strings} />;
}

/** Makes Enter a new line. Left to the form, it would allow. */
function keepEnter(event: KeyboardEvent) {
  if (event.key === 'Enter') event.stopPropagation();
}

/** The person's version of the first detail. */
function Edit() {
  const field = useField();
  useAnswer(field, (answer) => answer.edit);
  const text = getFieldProps(field, 'edit').value!;
  // A text field shows no marks, so a version with hidden characters is shown again with them.
  const hasHidden = splitHidden(text, 'code').length > 1;
  return (
    <>
      <Remark
        part="edit"
        data-code=""
        onKeyDown={keepEnter}
        dir="ltr"
        // A keyboard's corrections would change what runs.
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
      />
      {hasHidden && (
        <DetailBox id={`${field.id}-edit`} type="command">
          <Code>{text}</Code>
        </DetailBox>
      )}
    </>
  );
}

/** The edit, and the reason. A reason that holds words stays, whatever is chosen afterwards. */
function Note() {
  const field = useField<ApprovalQuestion>();
  const words = field.strings.approval;
  const { value, note } = useAnswer(field, (answer) => [answer.value, answer.note === undefined]);
  const choice = findChoice(field.question, value);
  const isRequired = choice?.reason === 'required';
  return (
    <>
      {choice?.edit && <Edit />}
      {(choice?.reason || note !== undefined) && (
        <Remark
          part="note"
          label={isRequired ? words.reason : words.optionalReason}
          aria-required={isRequired}
          data-reason={choice?.effect}
          // Typed words can only deny.
          onKeyDown={choice?.effect === 'deny' ? undefined : keepEnter}
        />
      )}
    </>
  );
}

const hasCovers = (question: ApprovalQuestion, value: unknown) =>
  !!findChoice(question, value)?.covers?.length;

export const approval = /* @__PURE__ */ createKind(approvalWording, approvalBehaviour, {
  Control: Options,
  Details,
  hasDetails: ({ details, warning }) => details.length > 0 || !!warning,
  spokenDetails: ({ details, warning }, id) => (warning ? `${id}-details` : spokenIds(id, details)),
  Note,
  notePart(question, { value, note }) {
    const choice = findChoice(question, value);
    if (choice?.edit) return 'edit';
    return choice?.reason || note !== undefined ? 'note' : undefined;
  },
  ChoiceDetails,
  hasChoiceDetails: (question, { value }) => hasCovers(question, value),
  Record: ApprovalRecord,
  outcome: approvalOutcome,
  findHiddenPart(question, { value, note, edit }, isOnShow) {
    if (hasCovers(question, value) && !isOnShow('optionDescription', value)) {
      return 'OptionDescription';
    }
    return (note ?? edit) === undefined || isOnShow('note') ? undefined : 'Note';
  },
});
