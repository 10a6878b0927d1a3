// People type without looking. Words that are typed outside a field must answer nothing.
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useClarification } from 'clarification-ui';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { timeout } from '../core/fuzz/support.js';
import { approval, button, FORMAT, showCard, textbox } from './support.js';

const QUICK = { shortcuts: true, sendOnSelect: true };
const REASONS = ['2 tests are flaky, do not run it', '"rm" is too much'];

it.each(REASONS)('sends %s whole, as the reason when it is typed on Deny', async (note) => {
  const { user, answers } = showCard(approval(), QUICK);
  button('Deny').focus();
  await user.keyboard(`${note}{Enter}`);
  expect(answers()).toEqual([{ questionId: 'approval', value: 'deny', note }]);
});

it('takes no focus from a text field, however empty and idle', async () => {
  render(<textarea aria-label="Message" />);
  textbox().focus();
  showCard(FORMAT);
  await screen.findByText('New question: Which format?');
  expect(textbox('Message')).toHaveFocus();
});

it('chooses with a digit, and sends with Enter alone', async () => {
  const { user, answers, onReply } = showCard(FORMAT, QUICK);
  await user.keyboard('2');
  expect(button('CSV')).toHaveFocus();
  expect(onReply).not.toHaveBeenCalled();
  await user.keyboard('{Enter}');
  expect(answers()[0].value).toBe('CSV');
});

it('allows nothing by an Enter that follows a paste, until the person moves on', async () => {
  const { user, onReply } = showCard(approval(), { native: true });
  button('Allow once').focus();
  await user.paste('do not run');
  await user.keyboard('{Enter}{Enter}');
  expect(onReply).not.toHaveBeenCalled();
  await user.click(button('Allow once'));
  expect(onReply).toHaveBeenCalledOnce();
});

it('takes a digit again once a sentence has ended', async () => {
  const { user, answers } = showCard(FORMAT, { shortcuts: true });
  await user.keyboard('1 sec{Enter}2{Enter}');
  expect(answers()[0].value).toBe('CSV');
});

it("guards a host's own markup on the hook too", async () => {
  const onReply = vi.fn();
  function Own() {
    const card = useClarification({ request: FORMAT, onReply });
    return (
      <form {...card.getFormProps()}>
        <input {...card.getOptionProps('q1', 'PDF')} />
        <button>Send</button>
      </form>
    );
  }
  render(<Own />);
  await userEvent.keyboard('{Tab}1 sec, no change{Enter}');
  expect(onReply).not.toHaveBeenCalled();
  await userEvent.keyboard('{Tab}{Shift>}{Tab}{/Shift} {Enter}');
  expect(onReply).toHaveBeenCalledOnce();
});

const sentence = fc
  .array(fc.constantFrom('1', '2', '3', '12', 'sec,', 'no', 'y', '"it"', '-'), {
    minLength: 2,
    maxLength: 4,
  })
  .map((words) => words.join(' '));

const request = fc.constantFrom(
  approval(),
  approval({ choices: [{ id: 'allow', effect: 'allow', reason: 'optional' }] }),
  { ...FORMAT, default: 'PDF' },
  { ...FORMAT, type: 'multi_select' },
  { question: 'Delete?', type: 'yes_no', default: true },
  { question: 'Delete?', type: 'confirmation' },
);

it('no sentence and Enter sends an answer, wherever in the card focus is', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(
      request,
      fc.boolean(),
      fc.boolean(),
      fc.nat(),
      sentence,
      async (asked, shortcuts, sendOnSelect, place, words) => {
        cleanup();
        const { user, onReply } = showCard(asked, { shortcuts, sendOnSelect, native: true });
        const places = document.querySelectorAll('[role=heading], input, button, textarea');
        places[place % places.length].focus();
        await user.keyboard(`${words}{Enter}{Shift>}{Enter}{/Shift}{Enter}`);
        const answers = onReply.mock.calls.flatMap(([reply]) => reply.answers);
        expect(answers.filter(({ value }) => value !== 'deny')).toEqual([]);
      },
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  ),
);
