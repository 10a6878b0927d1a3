import { useCallback, useRef, useState } from 'react';
import { getFieldProps, type Field } from '../../hooks/field-props.js';
import { lazyModule, useLazy } from '../../hooks/use-lazy.js';
import { Boundary } from '../common/boundary.js';
import { hasFocusWithin } from '../common/dom.js';
import { Icon } from '../common/icon.js';
import { ChoiceText } from './choice.js';
import { getChoiceProps, getOptions, getOtherChoices, type Choice } from './choices.js';

const radixSelect = lazyModule(() => import('./select.lazy.js'));

interface SelectProps {
  field: Field;
  native?: boolean;
  /** Called once the list has closed. Says whether it has moved focus. */
  onPicked: () => boolean;
}

/** Radix Select once it has loaded, and the browser's own until then. */
export function Select({ field, native, onPicked }: SelectProps) {
  // Arrow keys change a native select while passing over "Other", and must keep their focus.
  const isArrowing = useRef(false);
  const nativeRef = useRef<HTMLSelectElement>(null);
  const canSwap = useCallback(() => !hasFocusWithin(nativeRef.current), []);
  // Radix finds its way by `document.activeElement`, which in a shadow root is always the host.
  const [isInShadow, setIsInShadow] = useState(false);
  const findShadow = useCallback((element: Element | null) => {
    if (element?.getRootNode() instanceof ShadowRoot) setIsInShadow(true);
  }, []);
  const RadixSelect = useLazy(radixSelect, !native && !isInShadow, canSwap)?.RadixSelect;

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

  const oneLine = ({ label, recommended, description }: Choice) =>
    [label, recommended && strings.recommended, description].filter(Boolean).join(' – ');
  const nativeSelect = (
    <div ref={findShadow} className="clarify-adorned">
      <select
        {...attributes}
        ref={nativeRef}
        className="clarify-input clarify-select"
        value={value}
        disabled={disabled}
        onKeyDown={({ key }) => (isArrowing.current = key !== 'Enter' && key !== ' ')}
        onKeyUp={() => (isArrowing.current = false)}
        onChange={(event) => {
          onValueChange(event.target.value);
          if (!isArrowing.current) setTimeout(onPicked);
        }}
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
  if (!RadixSelect) return nativeSelect;

  const items = choices.map((choice, index) => ({
    label: choice.label,
    content: <ChoiceText id={`${field.id}-option-${index}`} choice={choice} strings={strings} />,
  }));
  return (
    // Radix writes a <style> through innerHTML, which throws on a page that requires Trusted Types.
    <Boundary fallback={nativeSelect}>
      <RadixSelect
        {...{ attributes, items, value, onValueChange, disabled }}
        triggerRef={findShadow}
        placeholder={strings.choose}
        onCloseAutoFocus={(event) => onPicked() && event.preventDefault()}
        arrow={<Icon name="down" />}
        tick={<Icon name="check" />}
      />
    </Boundary>
  );
}
