import { startTransition, useEffect, useRef, useState, type Ref } from 'react';
import { getFieldProps, getOptionProps, isChosen } from '../../hooks/field-props.js';
import { useIsHydrated } from '../../hooks/react-utils.js';
import { spellHidden } from '../../model/hidden.js';
import { Label, useSlot } from '../../parts/common/look.js';
import { useRegistry } from '../../parts/common/registry.js';
import { useAnswer, useField, type QuestionField } from '../../parts/context.js';
import { Preview, toGroups } from '../../parts/options.js';
import type { Choice } from '../../state/behaviour.js';

/** Options go by position, since a select reserves the empty value and an option may have it. */
export function useSelect() {
  const field = useField();
  const { choices } = field;
  const answer = useAnswer(field, ({ value, other }) => [value, other !== undefined]);
  const position = choices.findIndex(({ value }) => isChosen(field, answer, value));
  const { role: _, ...attributes } = getFieldProps(field);
  return {
    attributes,
    chosen: choices[position],
    value: position < 0 ? '' : String(position),
    choose: (next: string) => {
      const choice = next && choices[Number(next)];
      if (choice) getOptionProps(field, choice.value).onChange();
    },
  };
}

const MAX_OPTIONS_AT_ONCE = 100;

/** A browser lays out every option of a closed select, so a long list follows the first paint. */
function useIsFilled({ choices, native }: QuestionField) {
  const isDeferred = useIsHydrated() && !native && choices.length > MAX_OPTIONS_AT_ONCE;
  const [isFilled, setIsFilled] = useState(!isDeferred);
  useEffect(() => {
    if (!isFilled) startTransition(() => setIsFilled(true));
  }, [isFilled]);
  return isFilled;
}

function SelectOption({ choice, value }: { choice: Choice; value: number | string }) {
  const { label, recommended, description, unavailable } = choice;
  const { strings } = useField();
  return (
    <option value={value} disabled={unavailable}>
      {spellHidden(
        [label, recommended && strings.recommended, description].filter(Boolean).join(' – '),
      )}
    </option>
  );
}

function SelectOptions({ choices }: { choices: Choice[] }) {
  return toGroups(choices).map(({ name, start, choices: members }) => {
    const options = members.map((choice, index) => (
      <SelectOption key={index} choice={choice} value={start + index} />
    ));
    return name ? (
      <optgroup key={start} label={spellHidden(name)}>
        {options}
      </optgroup>
    ) : (
      options
    );
  });
}

export function NativeSelect({ selectRef }: { selectRef?: Ref<HTMLSelectElement> }) {
  const field = useField();
  const { id, choices, strings, disabled } = field;
  const { attributes, chosen, value, choose } = useSelect();
  const isFilled = useIsFilled(field);
  const registry = useRegistry();
  // Arrow keys change a closed select while passing over "Other", and must keep their focus.
  const isArrowing = useRef(false);

  return (
    <select
      {...useSlot()('select')}
      {...attributes}
      ref={selectRef}
      value={value}
      disabled={disabled}
      onKeyDown={({ key }) => (isArrowing.current = key !== 'Enter' && key !== ' ')}
      onKeyUp={() => (isArrowing.current = false)}
      onChange={({ target }) => {
        const isOther = choices[Number(target.value)]?.value === undefined;
        if (isOther && !isArrowing.current) registry.want(`${id}-other`);
        choose(target.value);
      }}
    >
      <option value="" disabled>
        {strings.choose}
      </option>
      {isFilled ? (
        <SelectOptions choices={choices} />
      ) : (
        chosen && <SelectOption choice={chosen} value={value} />
      )}
    </select>
  );
}

/** What a closed list has no room for: the description and the preview of what is chosen. */
export function ChosenDetails() {
  const { chosen } = useSelect();
  const slot = useSlot();
  return (
    <>
      {chosen?.description && (
        <div {...slot('hint')}>
          <Label>{chosen.description}</Label>
        </div>
      )}
      <Preview />
    </>
  );
}
