import * as Select from '@radix-ui/react-select';
import type { ReactNode } from 'react';
import type { FieldProps } from '../../hooks/field-props.js';

interface RadixSelectProps {
  attributes: Omit<FieldProps, 'role'>;
  items: { label: string; content: ReactNode }[];
  /** The chosen item's position, or empty. */
  value: string;
  onValueChange: (value: string) => void;
  placeholder: string;
  arrow: ReactNode;
  tick: ReactNode;
  disabled?: boolean;
}

// There is no portal, so the list inherits the card's variables and direction, also inside a
// shadow root. `dir={undefined}` takes back the "ltr" that Radix would set.
export function RadixSelect({
  attributes,
  items,
  placeholder,
  arrow,
  tick,
  ...root
}: RadixSelectProps) {
  const chosen = root.value ? items[Number(root.value)] : undefined;
  return (
    <Select.Root {...root}>
      <Select.Trigger {...attributes} className="clarify-input clarify-trigger" dir={undefined}>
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
        dir={undefined}
        aria-labelledby={attributes['aria-labelledby']}
      >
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
