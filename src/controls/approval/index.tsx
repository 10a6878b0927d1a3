import { hasDetails } from '../../hooks/decision/use-decision.js';
import { spellHidden } from '../../model/hidden.js';
import { findChoice, type ApprovalQuestion } from '../../model/kinds/approval/types.js';
import { Hidden, Icon, useSlot } from '../../parts/common/look.js';
import { useAnswer, useField } from '../../parts/context.js';
import { DefaultDecision } from '../../parts/decision.js';
import { createKind } from '../../parts/kind.js';
import { approvalBehaviour } from '../../state/kinds/approval/index.js';
import { approvalWording } from '../../strings/kinds/approval.js';
import { Footer } from './decision/footer.js';
import { DetailList, spokenIds } from './details.js';
import { Editor, useCallEditor } from './editor/editor.js';
import { useReview } from './patch/use-review.js';
import { approvalOutcome, ApprovalRecord } from './record.js';

export function Warning() {
  const { id, question, strings } = useField<ApprovalQuestion>();
  const slot = useSlot();
  return (
    !!question.warning && (
      <div {...slot('warning')} id={`${id}-warning`} data-variant="risk">
        <Icon name="alert" />
        <Hidden>{strings.approval.warning}</Hidden> <bdi>{spellHidden(question.warning)}</bdi>
      </div>
    )
  );
}

/** What is to be allowed, as the person has made it so far. */
export function Subject() {
  const field = useField<ApprovalQuestion>();
  const { id, question, strings } = field;
  const slot = useSlot();
  const { edit } = useAnswer(field, (answer) => answer.edit === undefined);
  const CallEditor = useCallEditor(field);
  const editor = edit !== undefined && <Editor field={field} CallEditor={CallEditor} />;
  return (
    <>
      <DetailList id={id} details={question.details} editor={editor} review={useReview(field)} />
      {question.details.length > 0 && (
        <div {...slot('detailsEnd')} data-end="" hidden>
          <Hidden>{strings.approval.end}</Hidden>
        </div>
      )}
    </>
  );
}

function Details() {
  return (
    <>
      <Warning />
      <Subject />
    </>
  );
}

export const approval = /* @__PURE__ */ createKind(approvalWording, approvalBehaviour, {
  Control: DefaultDecision,
  Decision: Footer,
  needsDecision: (question, { value, note }) =>
    note !== undefined || !!findChoice(question, value)?.covers?.length,
  Details,
  hasDetails,
  spokenDetails: ({ details }, id) => spokenIds(id, details),
  Record: ApprovalRecord,
  outcome: approvalOutcome,
});
