import { useState } from 'react';
import { describeChoice } from '../../kinds/choice/rules.js';
import type { Field } from '../../hooks/field-props.js';
import { spaced } from '../common/dom.js';
import { Icon } from '../common/icon.js';
import { getOtherChoices } from './choices.js';
import { FilterPanel } from './filter-panel.js';
import { useDisclosure } from './use-disclosure.js';

const MAX_SUMMARY_LABELS = 5;

/** A button that names what is chosen, and discloses the options under a filter. */
export function FilterList({ field, onPicked }: { field: Field; onPicked: () => void }) {
  const { id, question, answer, strings } = field;
  const [isOpen, setIsOpen] = useState(false);
  const { close, buttonProps, panelProps } = useDisclosure(isOpen, setIsOpen);
  // After the click has been handled and rendered, which closing the list would cut short.
  const finishPick = () =>
    setTimeout(() => {
      close();
      onPicked();
    });
  const labels = 'options' in question ? describeChoice(question, answer) : [];
  if (answer.other !== undefined) labels.push(...getOtherChoices(field).map(({ label }) => label));
  const hidden = labels.length - MAX_SUMMARY_LABELS;
  const summary =
    labels.slice(0, MAX_SUMMARY_LABELS).join(', ') + (hidden > 0 ? ` +${hidden}` : '');

  return (
    <>
      <button
        {...buttonProps}
        id={id}
        className="clarify-input clarify-trigger"
        disabled={field.disabled}
        aria-labelledby={spaced(field.labelledBy, `${id}-summary`)}
        aria-describedby={field.describedBy}
        data-invalid={field.isInvalid && !field.invalidPart ? '' : undefined}
        data-placeholder={summary ? undefined : ''}
      >
        <bdi id={`${id}-summary`} className="clarify-trigger-text">
          {summary || strings.choose}
        </bdi>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && (
        <div {...panelProps} className="clarify-panel">
          <FilterPanel field={field} onPick={finishPick} />
        </div>
      )}
    </>
  );
}
