import { useRef, useState, type KeyboardEvent } from 'react';
import { flag, spaced } from '../../../hooks/dom.js';
import { spellHidden } from '../../../model/hidden.js';
import { Hidden, Icon, useSlot } from '../../../parts/common/look.js';
import { useDisclosure } from '../../../parts/common/use-disclosure.js';
import { useField, type QuestionField } from '../../../parts/context.js';
import { isMultiple, type DraftAnswer } from '../../../state/answer.js';
import { FilterPanel } from './filter-panel.js';
import { Picks, usePicks } from './picks.js';
import type { ListProps } from './select.js';

/** More picks than this are left out of the button's name. `Picks` shows them all. */
const MAX_SPOKEN_PICKS = 5;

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
  const picks = usePicks();
  const names = spellHidden(
    picks
      .slice(0, MAX_SPOKEN_PICKS)
      .map(({ label }) => label)
      .join(', '),
  );
  const hasChips = isMultiple(field) && picks.length > 0;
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
        data-placeholder={flag(!picks.length)}
        onKeyDownCapture={browsing.onKeyDown}
      >
        <bdi id={`${id}-summary`} className="clarify-trigger-text">
          {hasChips ? strings.pickCount(picks.length) : names || strings.choose}
          {hasChips && <Hidden>: {names}</Hidden>}
        </bdi>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && (
        <div {...slot('panel')} {...panelProps} onKeyDownCapture={browsing.onKeyDown}>
          <FilterPanel onPick={finishPick} />
        </div>
      )}
      {/* After the list, whose rows must not move as they are ticked. */}
      {hasChips && <Picks picks={picks} onEmpty={() => buttonProps.ref.current?.focus()} />}
    </>
  );
}
