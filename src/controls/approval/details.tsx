import { inputText } from '../../model/kinds/approval/edit.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { Label, useSlot } from '../../parts/common/look.js';
import { useCardContext } from '../../parts/context.js';
import { useMarkdown } from '../../parts/markdown/markdown.js';
import { Code, CopyButton, DetailBox, Name } from './detail-box.js';
import { Diff } from './diff/diff.js';

/** Longer text is left for a screen reader's user to walk through at their own pace. */
const MAX_SPOKEN_PLAN = 600;

const detailId = (id: string, index: number) => `${id}-detail-${index}`;

const hasTitle = (detail: ApprovalDetail) =>
  detail.type === 'command' ? !!detail.cwd : detail.type !== 'text' || !!detail.label;

/** The ids of what is read out with the question. A diff gives its path and counts. */
export const spokenIds = (id: string, details: ApprovalDetail[]) =>
  details
    .flatMap((detail, index) => {
      const isLongPlan =
        detail.type === 'text' && detail.markdown && detail.text.length > MAX_SPOKEN_PLAN;
      const own = detailId(id, index);
      return [hasTitle(detail) && `${own}-title`, !isLongPlan && own].filter(Boolean);
    })
    .join(' ');

function Plan({ id, children }: { id: string; children: string }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <div {...useSlot()('plan')} id={id} dir="auto" tabIndex={0}>
      {useMarkdown(children, true)}
    </div>
  );
}

interface DetailProps {
  id: string;
  detail: ApprovalDetail;
}

export function Detail({ id, detail }: DetailProps) {
  const { strings, reply } = useCardContext().snapshot;
  switch (detail.type) {
    case 'command': {
      const title = detail.cwd && (
        <>
          {strings.approval.directory} <Name>{detail.cwd}</Name>
        </>
      );
      return (
        <DetailBox
          id={id}
          type="command"
          title={title}
          aside={!reply && <CopyButton text={detail.command} />}
        >
          <Code id={id}>{detail.command}</Code>
        </DetailBox>
      );
    }
    case 'call':
      return (
        <DetailBox id={id} type="call" title={<Name>{detail.name}</Name>}>
          <Code id={id} tabIndex={0}>
            {inputText(detail.input)}
          </Code>
        </DetailBox>
      );
    case 'text':
      return (
        <DetailBox id={id} type="text" title={detail.label && <Label>{detail.label}</Label>}>
          {detail.markdown ? (
            <Plan id={id}>{detail.text}</Plan>
          ) : (
            <Code id={id} tabIndex={0} isProse>
              {detail.text}
            </Code>
          )}
        </DetailBox>
      );
    case 'diff':
      return <Diff id={id} detail={detail} />;
  }
}

export function DetailList({ id, details }: { id: string; details: ApprovalDetail[] }) {
  return details.map((detail, index) => (
    <Detail key={index} id={detailId(id, index)} detail={detail} />
  ));
}
