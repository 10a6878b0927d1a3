import { screen } from '@testing-library/react';
import { ClarificationDropdown } from 'clarification-ui';
import { describe, expect, it, vi } from 'vitest';
import { button, FORMAT, numbered, radio, showCard, textbox } from './support.js';

const Buttons = ({ question, onValueChange }) =>
  question.options.map(({ value }) => (
    <button key={value} type="button" onClick={() => onValueChange({ value })}>
      {value}
    </button>
  ));

it('takes classes, icons, a footer and a rendering of answers', async () => {
  const { user, send } = showCard(FORMAT, {
    classNames: { option: 'mine', send: 'go' },
    icons: { close: <i>×</i> },
    components: {
      Footer: ({ send, decline }) => (
        <footer>
          {send}
          {decline}
        </footer>
      ),
    },
    renderAnswer: ({ value }) => <em>{value} file</em>,
  });
  expect(radio('PDF').closest('label')).toHaveClass('clarify-option', 'mine');
  expect(button('Send')).toHaveClass('clarify-button', 'go');
  expect(button('Dismiss')).toHaveTextContent('×');
  expect(screen.getAllByRole('button').map(({ dataset }) => dataset.action)).toEqual([
    'collapse',
    'dismiss',
    'send',
    'decline',
  ]);
  await user.click(radio('CSV'));
  await send();
  expect(await screen.findByText('CSV file')).toBeVisible();
});

it('keeps Send for own chips that never commit', async () => {
  const { user, send, answers } = showCard(FORMAT, {
    sendOnSelect: true,
    components: { Chips: Buttons },
  });
  await user.click(button('CSV'));
  await send();
  expect(answers()[0].value).toBe('CSV');
});

describe('an own dropdown', () => {
  const request = { question: 'Which?', options: numbered(5) };

  it('offers "Other" by itself', async () => {
    const { user } = showCard(request, {
      native: true,
      components: { Dropdown: (props) => <ClarificationDropdown {...props} /> },
    });
    await user.selectOptions(screen.getByRole('combobox'), 'Other');
    expect(screen.queryByRole('radio')).toBeNull();
    expect(textbox('Your answer')).toHaveFocus();
  });
});

it("keeps the chosen option's description under a closed select", async () => {
  const options = numbered(5).map((label) => ({ label, description: `About ${label}` }));
  showCard({ question: 'Which?', options, default: 'Item 2' });
  expect(screen.getByText('About Item 2')).toBeVisible();
});

it('renders nothing but the field for a keystroke', async () => {
  const renderText = vi.fn((text) => text);
  const Button = vi.fn((props) => <button {...props} />);
  const { user } = showCard(
    { questions: [{ question: 'Name?' }, FORMAT] },
    { layout: 'form', renderText, components: { Button } },
  );
  await user.click(textbox());
  vi.clearAllMocks();
  await user.keyboard('Ada');
  expect(textbox()).toHaveValue('Ada');
  expect(renderText).not.toHaveBeenCalled();
  expect(Button).not.toHaveBeenCalled();
});
