import { useCallback, useRef, useState, type ComponentType } from 'react';
import { flag, hasFocusWithin } from '../../../hooks/dom.js';
import { useLazy } from '../../../hooks/react-utils.js';
import { lazyModule } from '../../../model/lazy.js';
import { Boundary } from '../../../parts/common/boundary.js';
import { Icon, Label, useSlot } from '../../../parts/common/look.js';
import { useField } from '../../../parts/context.js';
import { ChoiceText } from '../../../parts/option.js';
import { OptionList } from '../../../parts/options.js';
import type { Choice } from '../../../state/behaviour.js';
import { NativeSelect, useSelect } from '../native-select.js';
import type { ItemProps } from './select.lazy.js';

const radixSelect = /* @__PURE__ */ lazyModule(() => import('./select.lazy.js'));

export interface ListProps {
  /** Called once the list has closed, with its button. Says whether it has moved focus. */
  onPicked: (trigger: Element | null) => boolean;
}

/** Radix Select once it has loaded, and the browser's own until then. */
export function Select({ onPicked }: ListProps) {
  const { native, choices, strings, disabled } = useField();
  const { attributes, chosen, value, choose } = useSelect();
  const slot = useSlot();
  const controlRef = useRef<HTMLElement>(null);
  const canSwap = useCallback(() => !hasFocusWithin(controlRef.current), []);
  // Radix finds its way by `document.activeElement`, which in a shadow root is always the host.
  const [isInShadow, setIsInShadow] = useState(false);
  const setControl = useCallback((element: HTMLElement | null) => {
    controlRef.current = element;
    if (element?.getRootNode() instanceof ShadowRoot) setIsInShadow(true);
  }, []);
  const RadixSelect = useLazy(radixSelect, !native && !isInShadow, canSwap)?.RadixSelect;

  const nativeSelect = (
    <div className="clarify-adorned">
      <NativeSelect selectRef={setControl} />
      <span className="clarify-adornment">
        <Icon name="down" />
      </span>
    </div>
  );
  if (!RadixSelect) return nativeSelect;

  const renderItem = (Item: ComponentType<ItemProps>, choice: Choice) => (
    <Item
      {...slot('option')}
      value={String(choices.indexOf(choice))}
      textValue={choice.label}
      disabled={choice.unavailable}
      data-variant="item"
      data-unavailable={flag(choice.unavailable)}
      tick={<Icon name="check" />}
    >
      <ChoiceText choice={choice} />
    </Item>
  );
  return (
    // Radix writes a <style> through innerHTML, which throws on a page that requires Trusted Types.
    <Boundary fallback={nativeSelect}>
      <RadixSelect
        value={value}
        onValueChange={choose}
        disabled={disabled}
        trigger={{ ...slot('trigger'), ...attributes, ref: setControl }}
        list={{
          ...slot('listbox'),
          onCloseAutoFocus: (event) => onPicked(controlRef.current) && event.preventDefault(),
        }}
        placeholder={strings.choose}
        chosen={<Label>{chosen?.label ?? ''}</Label>}
        arrow={<Icon name="down" />}
        renderItems={(Item) => (
          <OptionList choices={choices} render={(choice) => renderItem(Item, choice)} />
        )}
      />
    </Boundary>
  );
}
