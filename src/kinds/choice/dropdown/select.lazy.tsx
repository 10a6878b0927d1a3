import * as Select from '@radix-ui/react-select';
import { useLayoutEffect, useState } from 'react';
import type { Choice } from '../../../draft/behaviour.js';
import { flag } from '../../../parts/common/dom.js';
import { Icon, Label, useSlot } from '../../../parts/common/look.js';
import { useField } from '../../../parts/context.js';
import { ChoiceLabel } from '../../../parts/option.js';
import { OptionList } from '../../../parts/options.js';
import { useSelect } from '../native-select.js';

interface RadixSelectProps {
  onCloseAutoFocus: (event: Event) => void;
  triggerRef: (trigger: HTMLElement | null) => void;
}

/** Radix hides the rest of the page from screen readers while its list is open, but leaves it focusable. */
function createInertPage() {
  const held: HTMLElement[] = [];
  return {
    hold: () => {
      for (const element of document.querySelectorAll<HTMLElement>(
        '[data-aria-hidden]:not([inert])',
      )) {
        element.inert = true;
        held.push(element);
      }
    },
    release: () => {
      for (const element of held.splice(0)) element.inert = false;
    },
  };
}

/** Radix remounts a list's children on closing. This runs before anyone moves focus back. */
function OnUnmount({ run }: { run: () => void }) {
  useLayoutEffect(() => run, [run]);
  return null;
}

function Item({ choice }: { choice: Choice }) {
  const slot = useSlot();
  return (
    <Select.Item
      {...slot('option')}
      value={String(useField().choices.indexOf(choice))}
      textValue={choice.label}
      disabled={choice.unavailable}
      data-variant="item"
      data-unavailable={flag(choice.unavailable)}
      aria-labelledby={undefined}
    >
      <span className="clarify-indicator">
        <Select.ItemIndicator>
          <Icon name="check" />
        </Select.ItemIndicator>
      </span>
      <span {...slot('optionText')}>
        <span {...slot('optionLabel')}>
          <ChoiceLabel choice={choice} />
        </span>{' '}
        {choice.description && (
          <span {...slot('optionDescription')}>
            <Label>{choice.description}</Label>
          </span>
        )}
      </span>
    </Select.Item>
  );
}

// There is no portal, so the list inherits the card's variables and direction.
// `dir={undefined}` takes back the "ltr" that Radix would set.
export function RadixSelect({ onCloseAutoFocus, triggerRef }: RadixSelectProps) {
  const { choices, strings, disabled } = useField();
  const { attributes, chosen, value, choose } = useSelect();
  const slot = useSlot();
  const [page] = useState(createInertPage);
  return (
    <Select.Root value={value} onValueChange={choose} disabled={disabled}>
      <Select.Trigger
        {...slot('trigger')}
        {...attributes}
        ref={triggerRef}
        dir={undefined}
        data-action="open"
      >
        <span className="clarify-trigger-text">
          <Select.Value placeholder={strings.choose}>
            <Label>{chosen?.label ?? ''}</Label>
          </Select.Value>
        </span>
        <Icon name="down" />
      </Select.Trigger>
      <Select.Content
        {...slot('listbox')}
        position="popper"
        sideOffset={6}
        collisionPadding={8}
        onCloseAutoFocus={onCloseAutoFocus}
        dir={undefined}
        aria-labelledby={attributes['aria-labelledby']}
        // Not before the list has focus: an inert trigger would drop it.
        onFocus={page.hold}
      >
        <OnUnmount run={page.release} />
        {/* The list itself scrolls, since Radix hides its viewport's scrollbar. */}
        <Select.Viewport style={{ flex: 'none', overflow: 'visible' }}>
          <OptionList choices={choices} render={(choice) => <Item choice={choice} />} />
        </Select.Viewport>
      </Select.Content>
    </Select.Root>
  );
}
