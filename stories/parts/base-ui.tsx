import { Button } from '@base-ui/react/button';
import { Select } from '@base-ui/react/select';
import type { ClarificationControlProps } from 'clarification-ui';
import { choice } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { useRef } from 'react';
import type { ArrangementProps } from './arrangement.js';

function OwnSelect({ id, value, onValueChange, disabled, ...props }: ClarificationControlProps) {
  const { choices } = Clarify.useQuestion();
  const { strings } = Clarify.useCard();
  // The list opens inside the page's theme.
  const container = useRef<HTMLDivElement>(null);
  return (
    <div ref={container}>
      <Select.Root
        items={choices.map(({ value, label }) => ({ value, label }))}
        value={(value?.value as string | undefined) ?? null}
        onValueChange={(picked) => onValueChange?.({ value: picked ?? undefined })}
        disabled={disabled}
      >
        <Select.Trigger
          id={id}
          className="page-field base-trigger"
          aria-labelledby={props['aria-labelledby']}
          aria-describedby={props['aria-describedby']}
        >
          <Select.Value placeholder={strings.choose} />
          <Select.Icon />
        </Select.Trigger>
        <Select.Portal container={container}>
          <Select.Positioner alignItemWithTrigger={false} sideOffset={4}>
            <Select.Popup className="base-popup" aria-labelledby={props['aria-labelledby']}>
              {choices.map((each) => (
                <Select.Item key={each.label} value={each.value} className="base-item">
                  <Select.ItemText>{each.label}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Popup>
          </Select.Positioner>
        </Select.Portal>
      </Select.Root>
    </div>
  );
}

/** Another library's buttons and select, through `render`. */
export function WithBaseUi(props: ArrangementProps) {
  return (
    <Clarify.Root {...props} kinds={[choice]} className="own base">
      <Clarify.Form>
        <Clarify.Questions>
          {({ id }) => (
            <Clarify.Question id={id}>
              <Clarify.Title />
              <Clarify.Description />
              <Clarify.Control
                render={(element, control) => (
                  <div {...element}>
                    <OwnSelect {...control} />
                  </div>
                )}
              />
              <Clarify.Error />
            </Clarify.Question>
          )}
        </Clarify.Questions>
        <Clarify.SendError />
        <Clarify.Send render={<Button />} />
        <Clarify.Decline render={<Button />} />
      </Clarify.Form>
      <Clarify.Summary />
      <Clarify.Fallback />
    </Clarify.Root>
  );
}
