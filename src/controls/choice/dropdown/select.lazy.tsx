import * as Select from '@radix-ui/react-select';
import { useLayoutEffect, useState, type ComponentType, type ReactNode } from 'react';

interface RadixSelectProps extends Pick<
  Select.SelectProps,
  'value' | 'onValueChange' | 'disabled'
> {
  trigger: Select.SelectTriggerProps & { ref: (trigger: HTMLElement | null) => void };
  list: Select.SelectContentProps;
  placeholder: string;
  /** What the closed select shows. */
  chosen: ReactNode;
  arrow: ReactNode;
  renderItems: (Item: ComponentType<ItemProps>) => ReactNode;
}

export interface ItemProps extends Select.SelectItemProps {
  tick: ReactNode;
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

/** Takes back what a browser gives a popover, but for the corner that Radix places it by. */
const BARE = {
  right: 'auto',
  bottom: 'auto',
  margin: 0,
  padding: 0,
  border: 0,
  overflow: 'visible',
  background: 'none',
  color: 'inherit',
};

/** In the top layer, no box around the card can clip the list. Radix positions the list's parent. */
function raise(list: HTMLElement | null) {
  const wrapper = list?.parentElement;
  if (!wrapper?.showPopover || wrapper.popover) return;
  Object.assign(wrapper.style, BARE);
  wrapper.popover = 'manual';
  wrapper.showPopover();
}

function Item({ tick, children, ...props }: ItemProps) {
  return (
    <Select.Item {...props} aria-labelledby={undefined}>
      <span className="clarify-indicator">
        <Select.ItemIndicator>{tick}</Select.ItemIndicator>
      </span>
      {children}
    </Select.Item>
  );
}

// There is no portal, so the list inherits the card's variables and direction.
// `dir={undefined}` takes back the "ltr" that Radix would set.
export function RadixSelect({
  trigger,
  list,
  placeholder,
  chosen,
  arrow,
  renderItems,
  ...root
}: RadixSelectProps) {
  const [page] = useState(createInertPage);
  return (
    <Select.Root {...root}>
      <Select.Trigger {...trigger} dir={undefined} data-action="open">
        <span className="clarify-trigger-text">
          <Select.Value placeholder={placeholder}>{chosen}</Select.Value>
        </span>
        {arrow}
      </Select.Trigger>
      <Select.Content
        {...list}
        ref={raise}
        position="popper"
        sideOffset={6}
        collisionPadding={8}
        dir={undefined}
        aria-labelledby={trigger['aria-labelledby']}
        // Not before the list has focus: an inert trigger would drop it.
        onFocus={page.hold}
      >
        <OnUnmount run={page.release} />
        {/* The list itself scrolls, since Radix hides its viewport's scrollbar. */}
        <Select.Viewport style={{ flex: 'none', overflow: 'visible' }}>
          {renderItems(Item)}
        </Select.Viewport>
      </Select.Content>
    </Select.Root>
  );
}
