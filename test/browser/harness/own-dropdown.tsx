import * as Select from '@radix-ui/react-select';
import type { ClarificationControlProps } from 'clarification-ui';

/** A design system's select, whose list is in a portal. */
function OwnDropdown({
  question,
  value,
  onValueChange,
  portalContainer,
  position = 'popper',
  ...props
}: ClarificationControlProps & Pick<Select.SelectContentProps, 'position'>) {
  const options = 'options' in question ? question.options : [];
  return (
    <Select.Root
      value={(value?.value as string) ?? ''}
      onValueChange={(next) => onValueChange?.({ value: next })}
    >
      <Select.Trigger id={props.id} aria-labelledby={props['aria-labelledby']}>
        <Select.Value placeholder="Choose" />
      </Select.Trigger>
      <Select.Portal container={portalContainer}>
        <Select.Content position={position} style={{ background: 'white' }}>
          <Select.Viewport>
            {options.map((option) => (
              <Select.Item key={option.value} value={option.value}>
                <Select.ItemText>{option.label}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  );
}

/** By where the list goes. Many design systems give no way to choose a portal's container. */
export const OWN_DROPDOWNS = {
  'the dialog': OwnDropdown,
  'the body': (props: ClarificationControlProps) => (
    <OwnDropdown {...props} portalContainer={undefined} />
  ),
  'the body, over its trigger': (props: ClarificationControlProps) => (
    <OwnDropdown {...props} portalContainer={undefined} position="item-aligned" />
  ),
};
