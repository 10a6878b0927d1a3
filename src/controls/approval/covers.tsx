import { Fragment } from 'react';
import { useSlot } from '../../parts/common/look.js';
import type { Strings } from '../../strings/types.js';
import { coversLabel } from '../../model/kinds/approval/choices.js';
import { Name } from './detail-box.js';
import type { ApprovalChoice } from '../../model/kinds/approval/types.js';

/** All else that a choice applies to. */
export function Covers({ choice, strings }: { choice: ApprovalChoice; strings: Strings }) {
  const slot = useSlot();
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
