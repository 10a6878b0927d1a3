import { useContext, useRef, type Ref } from 'react';
import { spellHidden } from '../../format/hidden.js';
import { getFieldProps, getOptionProps, isChosen } from '../../hooks/field-props.js';
import { Label, useSlot } from '../../parts/common/look.js';
import { RegistryContext } from '../../parts/common/registry.js';
import { useAnswer, useField } from '../../parts/context.js';
import { Preview, toGroups } from '../../parts/options.js';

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

export function NativeSelect({ selectRef }: { selectRef?: Ref<HTMLSelectElement> }) {
  const { id, choices, strings, disabled } = useField();
  const { attributes, value, choose } = useSelect();
  const registry = useContext(RegistryContext)!;
  // Arrow keys change a closed select while passing over "Other", and must keep their focus.
  const isArrowing = useRef(false);

  const groups = toGroups(choices).map(({ name, start, choices: members }) => {
    const options = members.map(({ label, recommended, description, unavailable }, index) => (
      <option key={index} value={start + index} disabled={unavailable}>
        {spellHidden(
          [label, recommended && strings.recommended, description].filter(Boolean).join(' – '),
        )}
      </option>
    ));
    return name ? (
      <optgroup key={start} label={spellHidden(name)}>
        {options}
      </optgroup>
    ) : (
      options
    );
  });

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
      {groups}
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
