import { useContext } from 'react';
import { spellHidden } from '../format/hidden.js';
import { Dismiss } from '../parts/actions.js';
import { Icon, Label, useSlot } from '../parts/common/look.js';
import { useCardContext } from '../parts/context.js';
import { Progress } from '../parts/form.js';
import { WaitingContext } from './settings.js';

/** More segments than this would be slivers. */
const MAX_SEGMENTS = 8;

function Segments({ step, total }: { step: number; total: number }) {
  const segments = Math.min(total, MAX_SEGMENTS);
  return (
    <span className="clarify-progress" aria-hidden="true">
      {Array.from({ length: segments }, (_, index) => (
        <span
          key={index}
          className="clarify-segment"
          data-state={index / segments <= (step - 1) / total ? 'reached' : 'ahead'}
        />
      ))}
    </span>
  );
}

export function Header({ isCollapsed, onToggle }: { isCollapsed: boolean; onToggle: () => void }) {
  const { frame, kindOf } = useCardContext();
  const { request, question, strings } = frame;
  const slot = useSlot();
  const waiting = useContext(WaitingContext);
  const topic = question?.header ?? request.relatedTo;
  const asker = request.asker && spellHidden(request.asker);
  // An approval's asker is the tool that would run.
  const isDecision = question && kindOf(question).isDecision;

  return (
    <div {...slot('header')}>
      <div {...slot('meta')}>
        {request.priority === 'high' && (
          <span {...slot('badge')} data-variant="important">
            {strings.important}
          </span>
        )}
        <Progress
          render={(props, state) => (
            <>
              <Segments {...state} />
              <span {...props} />
            </>
          )}
        />
        {topic && (
          <span {...slot('topic')}>
            <Label>{topic}</Label>
          </span>
        )}
        {asker && <span {...slot('topic')}>{isDecision ? asker : strings.askedBy(asker)}</span>}
        {waiting > 0 && (
          <span {...slot('topic')} data-variant="waiting">
            {strings.waiting(waiting)}
          </span>
        )}
      </div>
      <button
        {...slot('collapse')}
        type="button"
        data-action="collapse"
        aria-label={isCollapsed ? strings.expand : strings.collapse}
        aria-expanded={!isCollapsed}
        disabled={frame.isInert}
        onClick={onToggle}
      >
        <Icon name={isCollapsed ? 'down' : 'up'} />
      </button>
      <Dismiss
        aria-label={strings.dismiss}
        render={(props) => <button {...props} data-variant={undefined} />}
      >
        <Icon name="close" />
      </Dismiss>
    </div>
  );
}
