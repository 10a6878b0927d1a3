import type { Clarification } from '../../hooks/clarification-types.js';
import { onSingleClick } from '../common/button.js';
import { Icon } from '../common/icon.js';

/** More segments than this would be slivers. */
const MAX_SEGMENTS = 8;

interface HeaderProps {
  card: Clarification;
  disabled: boolean;
  isCollapsed: boolean;
  onToggle: () => void;
}

export function Header({ card, disabled, isCollapsed, onToggle }: HeaderProps) {
  const { request, question, step, strings } = card;
  const total = request.questions.length;
  const topic = question?.header ?? request.relatedTo;

  return (
    <div className="clarify-header">
      <div className="clarify-meta">
        {request.priority === 'high' && (
          <span className="clarify-badge" data-variant="important">
            {strings.important}
          </span>
        )}
        {question && total > 1 && (
          <>
            <Progress step={step} total={total} />
            <span className="clarify-topic">{strings.progress(step + 1, total)}</span>
          </>
        )}
        {topic && (
          <span className="clarify-topic">
            <bdi>{topic}</bdi>
          </span>
        )}
        {request.asker && <span className="clarify-topic">{strings.askedBy(request.asker)}</span>}
      </div>
      <button
        type="button"
        className="clarify-icon-button"
        aria-label={isCollapsed ? strings.expand : strings.collapse}
        aria-expanded={!isCollapsed}
        disabled={disabled}
        onClick={onToggle}
      >
        <Icon name={isCollapsed ? 'down' : 'up'} />
      </button>
      <button
        type="button"
        className="clarify-icon-button"
        aria-label={strings.dismiss}
        disabled={disabled}
        onClick={onSingleClick(card.dismiss)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function Progress({ step, total }: { step: number; total: number }) {
  const segments = Math.min(total, MAX_SEGMENTS);
  return (
    <span className="clarify-progress" aria-hidden="true">
      {Array.from({ length: segments }, (_, index) => (
        <span
          key={index}
          className="clarify-segment"
          data-state={index / segments <= step / total ? 'reached' : 'ahead'}
        />
      ))}
    </span>
  );
}
