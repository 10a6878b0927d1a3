import { useContext } from 'react';
import { Dismiss } from '../parts/actions.js';
import { Icon, useSlot } from '../parts/common/look.js';
import { useCardContext, WaitingContext } from '../parts/context.js';
import { Progress, Topic, useTopics } from '../parts/form.js';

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
  const { snapshot } = useCardContext();
  const { request, strings } = snapshot;
  const slot = useSlot();
  const waiting = useContext(WaitingContext);
  const topics = useTopics();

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
        {topics.map((topic, index) => (
          <Topic key={index}>
            <bdi>{topic}</bdi>
          </Topic>
        ))}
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
        disabled={snapshot.isInert}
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
