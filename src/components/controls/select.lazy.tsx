import * as Select from '@radix-ui/react-select';
import type { CardStrings } from '../../core/strings/types.js';
import type { FieldProps } from '../../hooks/field-props.js';
import { Icon } from '../shared/icon.js';
import { ChoiceText } from './choice.js';
import type { Choice } from './choices.js';

interface RadixSelectProps {
  attributes: Omit<FieldProps, 'role'>;
  choices: Choice[];
  /** The chosen position, or empty. */
  value: string;
  onValueChange: (value: string) => void;
  strings: CardStrings;
  disabled?: boolean;
}

// There is no portal, so the list inherits the card's variables and direction, also inside a
// shadow root. `dir={undefined}` takes back the "ltr" that Radix would set.
export function RadixSelect({ attributes, choices, strings, ...root }: RadixSelectProps) {
  const chosen = root.value ? choices[Number(root.value)] : undefined;
  return (
    <Select.Root {...root}>
      <Select.Trigger {...attributes} className="clarify-input clarify-trigger" dir={undefined}>
        <span className="clarify-trigger-text">
          <Select.Value placeholder={strings.choose}>
            <bdi>{chosen?.label}</bdi>
          </Select.Value>
        </span>
        <Icon name="down" />
      </Select.Trigger>
      <Select.Content
        className="clarify-listbox"
        position="popper"
        sideOffset={6}
        collisionPadding={8}
        dir={undefined}
        aria-labelledby={attributes['aria-labelledby']}
      >
        {choices.map((choice, index) => {
          const id = `${attributes.id}-option-${index}`;
          return (
            <Select.Item
              key={index}
              value={String(index)}
              textValue={choice.label}
              className="clarify-option"
              data-variant="item"
              aria-labelledby={undefined}
            >
              <span className="clarify-indicator">
                <Select.ItemIndicator>
                  <Icon name="check" />
                </Select.ItemIndicator>
              </span>
              <ChoiceText id={id} choice={choice} strings={strings} />
            </Select.Item>
          );
        })}
      </Select.Content>
    </Select.Root>
  );
}
