import { useRef, useState, type KeyboardEvent } from 'react';
import { flag, spaced } from '../../../hooks/dom.js';
import { spellHidden } from '../../../model/hidden.js';
import { Icon, useSlot } from '../../../parts/common/look.js';
import { useDisclosure } from '../../../parts/common/use-disclosure.js';
import { useAnswer, useField, type QuestionField } from '../../../parts/context.js';
import type { DraftAnswer } from '../../../state/answer.js';
import { FilterPanel } from './filter-panel.js';
import type { ListProps } from './select.js';

const MAX_SUMMARY_LABELS = 5;

function summarize(field: QuestionField, { value, other }: DraftAnswer): string {
  const labels = value === undefined ? [] : field.kind.describe(field.question, { value }, field);
  const otherChoice =
    other !== undefined && field.choices.findLast((each) => each.value === undefined);
  if (otherChoice) labels.push(otherChoice.label);
  const hidden = labels.length - MAX_SUMMARY_LABELS;
  return (
    spellHidden(labels.slice(0, MAX_SUMMARY_LABELS).join(', ')) + (hidden > 0 ? ` +${hidden}` : '')
  );
}

/** Arrow keys check each radio that they pass, so Escape takes back what only they have chosen. */
function useEscapeFromBrowsing(field: QuestionField) {
  const before = useRef<DraftAnswer>(undefined);
  return {
    forget: () => (before.current = undefined),
    onKeyDown: ({ key, target }: KeyboardEvent) => {
      const isRadio = (target as HTMLInputElement).type === 'radio';
      const restored = key === 'Escape' && before.current;
      if (restored) field.update(({ note }) => ({ ...restored, note }));
      else if (isRadio && key === ' ') before.current = undefined;
      else if (isRadio && key.startsWith('Arrow')) before.current ??= field.getAnswer();
    },
  };
}

/** A button that names what is chosen, and discloses the options under a filter. */
export function FilterList({ onPicked }: ListProps) {
  const field = useField();
  const { id, strings } = field;
  const slot = useSlot();
  const summary = summarize(
    field,
    useAnswer(field, ({ value, other }) => [value, other !== undefined]),
  );
  const browsing = useEscapeFromBrowsing(field);
  const [isOpen, setIsOpen] = useState(false);
  const { close, buttonProps, panelProps } = useDisclosure(isOpen, (opens) => {
    browsing.forget();
    setIsOpen(opens);
  });
  // After the click has been handled and rendered, which closing the list would cut short.
  const finishPick = () =>
    setTimeout(() => {
      close();
      onPicked(buttonProps.ref.current);
    });

  return (
    <>
      <button
        {...slot('trigger')}
        {...buttonProps}
        id={id}
        disabled={field.disabled}
        aria-labelledby={spaced(field.labelledBy, `${id}-summary`)}
        aria-describedby={field.describedBy}
        data-invalid={flag(field.error !== undefined && !field.errorPart)}
        data-placeholder={flag(!summary)}
        onKeyDownCapture={browsing.onKeyDown}
      >
        <bdi id={`${id}-summary`} className="clarify-trigger-text">
          {summary || strings.choose}
        </bdi>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && (
        <div {...slot('panel')} {...panelProps} onKeyDownCapture={browsing.onKeyDown}>
          <FilterPanel onPick={finishPick} />
        </div>
      )}
    </>
  );
}
