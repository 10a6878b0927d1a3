import * as Select from '@radix-ui/react-select';
import { ClarificationCard } from 'clarification-ui';
import { flushSync } from 'react-dom';
import { choiceOf } from './requests.js';
import { afterPaint, find, layOut, show, time, typeText } from './stage.js';

/** From the click to the laid-out matches of a first search, which has no index to use yet. */
export async function timeOpenAndFilter(optionCount: number): Promise<number> {
  const request = choiceOf(optionCount);
  show(<ClarificationCard request={request} onReply={() => {}} />);
  await afterPaint();
  const elapsed = await time(() => {
    flushSync(() => find('.clarify-trigger').click());
    layOut();
    // Over a page of options match, so every row is replaced.
    typeText('-99');
  });
  find(`[type=radio][value="${request.options[990]}"]`);
  show(null);
  return elapsed;
}

/** From the key to an option having focus. */
export async function timeOpenSelect(optionCount: number): Promise<number> {
  show(
    <Select.Root>
      <Select.Trigger>
        <Select.Value placeholder="Choose" />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content position="popper" style={{ maxHeight: 320 }}>
          <Select.Viewport>
            {choiceOf(optionCount).options.map((option) => (
              <Select.Item key={option} value={option}>
                <Select.ItemText>{option}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>,
  );
  const trigger = find('[role=combobox]');
  trigger.focus();
  await afterPaint();
  const elapsed = await time(
    () =>
      new Promise((resolve) => {
        document.addEventListener('focusin', resolve, { once: true });
        trigger.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      }),
  );
  find('[role=option]:focus');
  show(null);
  return elapsed;
}
