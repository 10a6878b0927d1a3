'use client';

import { useCallback, useRef } from 'react';
import { getFieldProps, type Field } from '../../hooks/field-props.js';
import { lazyModule, useLazy } from '../../hooks/use-lazy.js';
import { hasFocusWithin } from '../shared/dom.js';
import { Icon } from '../shared/icon.js';
import { ChoiceText } from './choice.js';
import { getChoiceProps, getOptions, getOtherChoices, type Choice } from './choices.js';
import { createControl, type ControlBodyProps } from './control.js';
import { FilterList } from './filter-list.js';
import { OtherField } from './text-area.js';

/** Past this, scanning a list is slower than typing, and Radix Select pays for every item. */
const MAX_SELECT_OPTIONS = 15;

const radixSelect = lazyModule(() => import('./select.lazy.js'));

function Dropdown({ field, native }: ControlBodyProps) {
  const needsFilter =
    field.question.type === 'multi_select' || getOptions(field).length > MAX_SELECT_OPTIONS;
  return (
    <>
      {needsFilter ? <FilterList field={field} /> : <Select field={field} native={native} />}
      <OtherField field={field} />
    </>
  );
}

function Select({ field, native }: { field: Field; native?: boolean }) {
  const nativeRef = useRef<HTMLSelectElement>(null);
  const canSwap = useCallback(() => !hasFocusWithin(nativeRef.current), []);
  const RadixSelect = useLazy(radixSelect, !native, canSwap)?.RadixSelect;

  const { strings, disabled } = field;
  const choices = [...getOptions(field), ...getOtherChoices(field)];
  const { role: _, ...attributes } = getFieldProps(field);
  // Options go by position, since a select reserves the empty value and an option may have it.
  const position = choices.findIndex((choice) => getChoiceProps(field, choice).checked);
  const value = position < 0 ? '' : String(position);
  const onValueChange = (next: string) => {
    const choice = next && choices[Number(next)];
    if (choice) getChoiceProps(field, choice).onChange();
  };

  if (RadixSelect) {
    const items = choices.map((choice, index) => ({
      label: choice.label,
      content: <ChoiceText id={`${field.id}-option-${index}`} choice={choice} strings={strings} />,
    }));
    return (
      <RadixSelect
        {...{ attributes, items, value, onValueChange, disabled }}
        placeholder={strings.choose}
        arrow={<Icon name="down" />}
        tick={<Icon name="check" />}
      />
    );
  }

  const oneLine = ({ label, recommended, description }: Choice) =>
    [label, recommended && strings.recommended, description].filter(Boolean).join(' – ');
  return (
    <div className="clarify-adorned">
      <select
        {...attributes}
        ref={nativeRef}
        className="clarify-input clarify-select"
        value={value}
        disabled={disabled}
        onChange={(event) => onValueChange(event.target.value)}
      >
        <option value="" disabled>
          {strings.choose}
        </option>
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {oneLine(choice)}
          </option>
        ))}
      </select>
      <span className="clarify-adornment">
        <Icon name="down" />
      </span>
    </div>
  );
}

/** Many options: a select for one choice among up to 15, and otherwise a list with a filter. */
export const ClarificationDropdown = /* @__PURE__ */ createControl(
  'ClarificationDropdown',
  Dropdown,
);
