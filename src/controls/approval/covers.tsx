import { Fragment } from 'react';
import type { ApprovalChoice } from '../../model/kinds/approval/types.js';
import { useSlot } from '../../parts/common/look.js';
import { useCardContext } from '../../parts/context.js';
import { coversLabel } from '../../strings/kinds/approval.js';
import { Name } from './exact.js';

/** All else that a choice applies to. */
export function Covers({ choice }: { choice: ApprovalChoice }) {
  const slot = useSlot();
  const { strings } = useCardContext().snapshot;
  if (!choice.covers?.length) return null;
  return (
    <span {...slot('covers')}>
      {' '}
      {coversLabel(choice, strings.approval)}
      {choice.covers.map((rule, index) => (
        <Fragment key={index}>
          {index ? ', ' : ' '}
          <Name>{rule}</Name>
        </Fragment>
      ))}
    </span>
  );
}
