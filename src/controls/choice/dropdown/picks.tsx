import type { MouseEvent } from 'react';
import { getOptionProps } from '../../../hooks/field-props.js';
import { spellHidden } from '../../../model/hidden.js';
import { chosenValues } from '../../../model/kinds/choice.js';
import { Icon, Label, useSlot } from '../../../parts/common/look.js';
import { useAnswer, useField } from '../../../parts/context.js';
import type { Choice } from '../../../state/behaviour.js';

/** What is chosen, in the order of the options, "Other" among it. */
export function usePicks(): Choice[] {
  const field = useField();
  const answer = useAnswer(field, ({ value, other }) => [value, other !== undefined]);
  const values = new Set<unknown>(
    Array.isArray(answer.value) ? chosenValues(answer) : [answer.value],
  );
  return field.choices.filter(({ value }) =>
    value === undefined ? answer.other !== undefined : values.has(value),
  );
}

/** Every pick from a long list, as a button that takes it back. */
export function Picks({ picks, onEmpty }: { picks: Choice[]; onEmpty: () => void }) {
  const field = useField();
  const slot = useSlot();

  function remove({ value }: Choice, { currentTarget }: MouseEvent) {
    const neighbour = currentTarget.nextElementSibling ?? currentTarget.previousElementSibling;
    if (neighbour) (neighbour as HTMLElement).focus();
    else onEmpty();
    getOptionProps(field, value).onChange();
  }

  return (
    <div {...slot('picks')}>
      {picks.map((pick) => (
        <button
          key={JSON.stringify([pick.value])}
          {...slot('pick')}
          type="button"
          data-action="remove"
          data-variant="quiet"
          disabled={field.disabled}
          aria-label={field.strings.removePick(spellHidden(pick.label))}
          onClick={(event) => remove(pick, event)}
        >
          <Label>{pick.label}</Label>
          <Icon name="close" />
        </button>
      ))}
    </div>
  );
}
