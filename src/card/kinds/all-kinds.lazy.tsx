import { approval, Subject, Warning } from '../../controls/approval/index.js';
import { list } from '../../controls/list.js';
import { ranked } from '../../controls/ranked.js';
import type { KindName } from '../../model/kinds/kind.js';
import type { Question as Asked } from '../../model/types.js';
import { useSlot } from '../../parts/common/look.js';
import { Decision } from '../../parts/decision.js';
import { QuestionError, SendError } from '../../parts/errors.js';
import { Description, Details, Title } from '../../parts/prompt.js';
import { Question } from '../../parts/question.js';
import { FIRST_KINDS, toKindSet, type CardKind } from './first.js';

// esbuild cuts the first load wherever this chunk shares only a part of it, which costs 3 kB.
// Through this export it shares all of it.
export { StyledCard } from '../styled-card.js';

/** The warning stands above the description, and `Decision` is the card's footer. */
function CardApproval({ question }: { question: Asked }) {
  return (
    <Question id={question.id}>
      <div {...useSlot()('prompt')}>
        <Title />
        <Warning />
        <Description />
      </div>
      <Details />
      <Decision>
        <QuestionError />
        <SendError />
      </Decision>
    </Question>
  );
}

export const ALL_KINDS: Record<KindName, CardKind> = {
  ...FIRST_KINDS,
  ranked,
  list,
  approval: {
    ...approval,
    Layout: CardApproval,
    Details: Subject,
    hasDetails: (question) => question.type === 'approval' && question.details.length > 0,
  },
};

export const FULL_SET = /* @__PURE__ */ toKindSet(ALL_KINDS);
