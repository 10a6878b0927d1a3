import { useId } from 'react';
import { readDecision } from '../../model/kinds/approval/decision.js';
import { editableText, editText } from '../../model/kinds/approval/edit.js';
import type {
  ApprovalDecision,
  ApprovalDetail,
  ApprovalQuestion,
} from '../../model/kinds/approval/types.js';
import { Label, Paragraph } from '../../parts/common/look.js';
import type { IconName } from '../../parts/common/names.js';
import { useCardContext } from '../../parts/context.js';
import type { RecordProps } from '../../parts/kind.js';
import { Aside, Value } from '../../parts/review.js';
import { WhatWasAsked, Words } from '../../parts/summary.js';
import { descriptionOf, labelOf } from '../../strings/kinds/approval.js';
import type { Strings } from '../../strings/types.js';
import { Code, Covers, DetailBox, Name } from './detail-box.js';
import { DetailList } from './details.js';

/** What runs in place of the first detail, if the person made it any different. */
function changedText({ questions }: RecordProps['request'], decision: ApprovalDecision) {
  if (!decision.allowed || decision.edited === undefined) return undefined;
  const [detail] = (questions[0] as ApprovalQuestion).details;
  const text = editText(detail, decision.edited);
  return text === editableText(detail) ? undefined : text;
}

/** A reply that `getDecision` would not allow never reads as allowed. */
export function approvalOutcome(
  { request, reply }: RecordProps,
  { approval: words }: Strings,
): { words: string; icon: IconName } | undefined {
  if (reply.outcome !== 'answered') return undefined;
  const decision = readDecision(request, reply);
  if (!decision.allowed) return { words: words.denied, icon: 'close' };
  return {
    words: changedText(request, decision) ? words.allowedEdited : words.allowed,
    icon: 'check',
  };
}

const MAX_BRIEF_LENGTH = 500;

/** Short enough to stay open in a transcript. */
const isBrief = (detail: ApprovalDetail) =>
  detail.type !== 'diff' &&
  !('markdown' in detail) &&
  JSON.stringify(detail).length <= MAX_BRIEF_LENGTH;

/** What was decided, about what, and the edit or the reason. */
export function ApprovalRecord({ request, reply }: RecordProps) {
  const { strings } = useCardContext().snapshot;
  const id = useId();
  const approval = request.questions[0] as ApprovalQuestion;
  const { question: title, details, description, warning } = approval;
  const decision = readDecision(request, reply);
  const { choice } = decision;
  const note = reply.answers[0]?.note;
  const edit = changedText(request, decision);
  const about = choice && descriptionOf(choice, strings.approval);
  const isInView = !edit && details.length > 0 && details.every(isBrief);
  const paths = details.flatMap((detail) => (detail.type === 'diff' ? (detail.path ?? []) : []));
  const saysMore =
    choice && (choice.label || choice.scope || choice.stops || choice.covers?.length);

  return (
    <>
      {!isInView && !edit && <Paragraph>{title}</Paragraph>}
      {paths.map((path, index) => (
        <Name key={index}>{path}</Name>
      ))}
      {isInView && <DetailList id={id} details={details} />}
      {edit && (
        <DetailBox id={`${id}-edit`} type="command">
          <Code>{edit}</Code>
        </DetailBox>
      )}
      {saysMore && (
        <div>
          <Value>{labelOf(choice, approval, strings.approval)}</Value>
          {about && <Label>{about}</Label>}
          <Covers choice={choice} strings={strings} />
        </div>
      )}
      {note && <Aside label={strings.reason}>{note}</Aside>}
      <Words reply={reply} />
      {(details.length > 0 || description || warning) && (
        <WhatWasAsked heavy={!isInView && <DetailList id={id} details={details} />}>
          {(isInView || edit) && <Paragraph>{title}</Paragraph>}
          {warning && <Paragraph>{warning}</Paragraph>}
          {description && <Paragraph>{description}</Paragraph>}
        </WhatWasAsked>
      )}
    </>
  );
}
