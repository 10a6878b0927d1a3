import { useId, useMemo } from 'react';
import { readDecision } from '../../model/kinds/approval/decision.js';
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
import { Changes, isChanged } from './changes.js';
import { Covers } from './covers.js';
import { DetailList } from './details.js';

/** The edit, if it makes the first detail any different. */
function changeIn({ questions }: RecordProps['request'], decision: ApprovalDecision) {
  if (!decision.allowed || decision.edited === undefined) return undefined;
  const [detail] = (questions[0] as ApprovalQuestion).details;
  return isChanged(detail!, decision.edited)
    ? { detail: detail!, edit: decision.edited }
    : undefined;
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
    words: changeIn(request, decision) ? words.allowedEdited : words.allowed,
    icon: 'check',
  };
}

const MAX_BRIEF_LENGTH = 500;

/** Short enough to stay open in a transcript. */
const isBrief = (detail: ApprovalDetail) =>
  detail.type !== 'diff' &&
  !('markdown' in detail) &&
  JSON.stringify({ ...detail, fields: undefined }).length <= MAX_BRIEF_LENGTH;

/** What was decided, about what, and what was changed or why. */
export function ApprovalRecord({ request, reply }: RecordProps) {
  const { strings } = useCardContext().snapshot;
  const id = useId();
  const approval = request.questions[0] as ApprovalQuestion;
  const { question: title, details, description, warning } = approval;
  const decision = readDecision(request, reply);
  const { choice } = decision;
  const note = reply.answers[0]?.note;
  const change = changeIn(request, decision);
  const about = choice && descriptionOf(choice, strings.approval);
  const isInView = !change && details.length > 0 && details.every(isBrief);
  const skipped = change ? 1 : 0;
  const diffs = useMemo(
    () => details.slice(skipped).filter(({ type }) => type === 'diff'),
    [details, skipped],
  );
  const saysMore =
    choice && (choice.label || choice.scope || choice.stops || choice.covers?.length);

  return (
    <>
      {!isInView && <Paragraph>{title}</Paragraph>}
      {change && <Changes {...change} />}
      {isInView ? (
        <DetailList id={id} details={details} />
      ) : (
        <DetailList id={`${id}-files`} details={diffs} review={{ isListOnly: true }} />
      )}
      {saysMore && (
        <div>
          <Value>{labelOf(choice, approval, strings.approval)}</Value>
          {about && <Label>{about}</Label>}
          <Covers choice={choice} />
        </div>
      )}
      {note && <Aside label={strings.reason}>{note}</Aside>}
      <Words reply={reply} />
      {(details.length > 0 || description || warning) && (
        <WhatWasAsked heavy={!isInView && <DetailList id={id} details={details} />}>
          {isInView && <Paragraph>{title}</Paragraph>}
          {warning && <Paragraph>{warning}</Paragraph>}
          {description && <Paragraph>{description}</Paragraph>}
        </WhatWasAsked>
      )}
    </>
  );
}
