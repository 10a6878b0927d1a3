import * as Select from '@radix-ui/react-select';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { FieldProps } from '../../hooks/field-props.js';

interface RadixSelectProps {
  attributes: Omit<FieldProps, 'role'>;
  items: { label: string; content: ReactNode }[];
  /** The chosen item's position, or empty. */
  value: string;
  onValueChange: (value: string) => void;
  onCloseAutoFocus: (event: Event) => void;
  triggerRef: (trigger: HTMLElement | null) => void;
  placeholder: string;
  arrow: ReactNode;
  tick: ReactNode;
  disabled?: boolean;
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

// There is no portal, so the list inherits the card's variables and direction.
// `dir={undefined}` takes back the "ltr" that Radix would set.
export function RadixSelect({
  attributes,
  items,
  placeholder,
  arrow,
  tick,
  onCloseAutoFocus,
  triggerRef,
  ...root
}: RadixSelectProps) {
  const [page] = useState(createInertPage);
  const chosen = root.value ? items[Number(root.value)] : undefined;
  return (
    <Select.Root {...root}>
      <Select.Trigger
        {...attributes}
        ref={triggerRef}
        className="clarify-input clarify-trigger"
        dir={undefined}
      >
        <span className="clarify-trigger-text">
          <Select.Value placeholder={placeholder}>
            <bdi>{chosen?.label}</bdi>
          </Select.Value>
        </span>
        {arrow}
      </Select.Trigger>
      <Select.Content
        className="clarify-listbox"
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
          {items.map(({ label, content }, index) => (
            <Select.Item
              key={index}
              value={String(index)}
              textValue={label}
              className="clarify-option"
              data-variant="item"
              aria-labelledby={undefined}
            >
              <span className="clarify-indicator">
                <Select.ItemIndicator>{tick}</Select.ItemIndicator>
              </span>
              {content}
            </Select.Item>
          ))}
        </Select.Viewport>
      </Select.Content>
    </Select.Root>
  );
}
