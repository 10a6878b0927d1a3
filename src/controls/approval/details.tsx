import { useContext, type ReactNode } from 'react';
import { spellBlankLines } from '../../model/blank-lines.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { Label, useSlot } from '../../parts/common/look.js';
import { useCardContext } from '../../parts/context.js';
import { RichText } from '../../parts/markdown/rich-text.js';
import { Call } from './call.js';
import { CopyButton, DetailBox } from './detail-box.js';
import { Code, MAX_ELEMENTS, Name, ShareContext } from './exact.js';
import { Diffs } from './patch/diffs.js';
import type { Review } from './patch/kit.js';

/** Longer text is left for a screen reader's user to walk through at their own pace. */
const MAX_SPOKEN_PLAN = 600;
/** With a smaller share of the elements than this, a plan stays text. */
const MIN_PLAN_SHARE = 200;

const detailId = (id: string, index: number) => `${id}-detail-${index}`;
const isDiff = ({ type }: ApprovalDetail) => type === 'diff';

const hasTitle = (detail: ApprovalDetail) =>
  detail.type === 'command' ? !!detail.cwd : detail.type !== 'text' || !!detail.label;

/** The ids of what is read out with the question. Diffs give their files and counts, once. */
export function spokenIds(id: string, details: ApprovalDetail[]) {
  const firstDiff = details.findIndex(isDiff);
  return details
    .flatMap((detail, index) => {
      const own = detailId(id, index);
      if (isDiff(detail)) return index === firstDiff ? own : [];
      const isLongPlan =
        detail.type === 'text' && detail.markdown && detail.text.length > MAX_SPOKEN_PLAN;
      return [hasTitle(detail) && `${own}-title`, !isLongPlan && own].filter(Boolean);
    })
    .join(' ');
}

function Plan({ id, children }: { id: string; children: string }) {
  const { blankLines } = useCardContext().snapshot.strings.approval;
  return (
    <div {...useSlot()('plan')} id={id} dir="auto">
      <RichText text={spellBlankLines(children, blankLines)} isDocument />
    </div>
  );
}

interface DetailProps {
  id: string;
  detail: Exclude<ApprovalDetail, { type: 'diff' }>;
  /** Stands in for the detail's content. */
  editor?: ReactNode;
}

function Detail({ id, detail, editor }: DetailProps) {
  const { strings, reply } = useCardContext().snapshot;
  const mayBePlan = useContext(ShareContext) >= MIN_PLAN_SHARE;
  switch (detail.type) {
    case 'command': {
      const title = detail.cwd && (
        <>
          {strings.approval.directory} <Name>{detail.cwd}</Name>
        </>
      );
      const aside = !reply && !editor && <CopyButton text={detail.command} />;
      return (
        <DetailBox id={id} type="command" title={title} aside={aside}>
          {editor || <Code id={id}>{detail.command}</Code>}
        </DetailBox>
      );
    }
    case 'call':
      return editor ? (
        <DetailBox id={id} type="call" title={<Name>{detail.name}</Name>}>
          {editor}
        </DetailBox>
      ) : (
        <Call id={id} call={detail} />
      );
    case 'text':
      return (
        <DetailBox id={id} type="text" title={detail.label && <Label>{detail.label}</Label>}>
          {editor ||
            (detail.markdown && mayBePlan ? (
              <Plan id={id}>{detail.text}</Plan>
            ) : (
              <Code id={id} isProse>
                {detail.text}
              </Code>
            ))}
        </DetailBox>
      );
  }
}

interface DetailListProps {
  id: string;
  details: ApprovalDetail[];
  /** Stands in for the first detail's content. */
  editor?: ReactNode;
  review?: Review;
}

/** The details in their order. From the first diff to the last, they share one list of files. */
export function DetailList({ id, details, editor, review }: DetailListProps) {
  const shown = details.map(
    (detail, index) =>
      detail.type !== 'diff' && (
        <Detail key={index} id={detailId(id, index)} detail={detail} editor={!index && editor} />
      ),
  );
  const [first, last] = [details.findIndex(isDiff), details.findLastIndex(isDiff)];
  return (
    <ShareContext.Provider value={MAX_ELEMENTS / details.length}>
      {shown.slice(0, Math.max(first, 0))}
      {first >= 0 && (
        <Diffs
          id={detailId(id, first)}
          details={details}
          between={shown.map((each, index) => index > first && index < last && each)}
          review={review}
        />
      )}
      {shown.slice(last + 1)}
    </ShareContext.Provider>
  );
}
