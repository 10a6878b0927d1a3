import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import axe from 'axe-core';
import {
  ClarificationCard,
  ClarificationChips,
  ClarificationDropdown,
  ClarificationInput,
  ClarificationResponse,
} from 'clarification-ui';
import { parseRequest } from 'clarification-ui/core';
import { createRef } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { EVERY_TYPE } from '../../support/requests.js';
import { FORMAT, radio, textbox } from './support.js';

const ask = (input) => parseRequest(input).request.questions[0];

describe.each([
  {
    Control: ClarificationChips,
    question: ask(FORMAT),
    role: 'radiogroup',
    answer: () => userEvent.click(radio('CSV')),
    shown: () => screen.queryByRole('radio', { checked: true })?.value ?? '',
  },
  {
    Control: ClarificationDropdown,
    question: ask(FORMAT),
    role: 'combobox',
    answer: () => userEvent.selectOptions(screen.getByRole('combobox'), 'CSV'),
    shown: () => screen.getByRole('combobox').selectedOptions[0].text.replace('Choose…', ''),
  },
  {
    Control: ClarificationInput,
    question: ask({ question: 'Which format?' }),
    role: 'textbox',
    answer: async () => {
      await userEvent.tripleClick(textbox());
      await userEvent.paste('CSV');
    },
    shown: () => textbox().value,
  },
])('$Control.displayName alone', ({ Control, question, role, answer, shown }) => {
  it('keeps its own value', async () => {
    const onValueChange = vi.fn();
    render(
      <Control
        native
        question={question}
        defaultValue={{ value: 'PDF' }}
        onValueChange={onValueChange}
      />,
    );
    expect(shown()).toBe('PDF');
    await answer();
    expect(shown()).toBe('CSV');
    expect(onValueChange).toHaveBeenLastCalledWith({ value: 'CSV' });
  });

  it('shows only the value that it is given', async () => {
    const { rerender } = render(<Control native question={question} value={{}} />);
    await answer();
    expect(shown()).toBe('');
    rerender(<Control native question={question} value={{ value: 'PDF' }} />);
    expect(shown()).toBe('PDF');
  });

  it('has a name, an error, a class and a ref', () => {
    const ref = createRef();
    render(<Control native question={question} error="No good." className="mine" ref={ref} />);
    expect(
      screen.getByRole(role, { name: 'Which format?', description: 'Error: No good.' }),
    ).toBeInvalid();
    expect(ref.current).toHaveClass('mine');
  });
});

it('hands over what a typed number reads as', async () => {
  const onValueChange = vi.fn();
  render(
    <ClarificationInput
      locale="de"
      question={ask({ question: 'Wie viel?', type: 'number' })}
      onValueChange={onValueChange}
    />,
  );
  await userEvent.type(textbox(), '1,5');
  expect(onValueChange.mock.calls.map(([{ value }]) => value)).toEqual([1, undefined, 1.5]);
});

it('shows a value that the host sets over what was typed', () => {
  render(
    <ClarificationInput
      question={ask({ question: 'Seats?', type: 'number' })}
      value={{ typed: { text: '7' }, value: 8 }}
    />,
  );
  expect(textbox()).toHaveValue('8');
});

describe('ClarificationResponse', () => {
  it.each([
    ['declined', 'Declined'],
    ['cancelled', 'Dismissed'],
    ['expired', 'Expired'],
    ['withdrawn', 'Withdrawn'],
  ])('shows %s with no answer, not even the default', (outcome, name) => {
    const reply = { version: 1, requestId: 'r', outcome, answers: [] };
    render(<ClarificationResponse request={{ ...FORMAT, default: 'PDF' }} reply={reply} />);
    expect(screen.getByRole('group', { name }).textContent).toBe(`${name}Which format?`);
  });

  it('shows what was written in the chat instead', () => {
    const reply = {
      version: 1,
      requestId: 'r',
      outcome: 'replied',
      answers: [],
      message: 'Never mind',
    };
    render(<ClarificationResponse request={FORMAT} reply={reply} />);
    expect(screen.getByRole('group', { name: 'Replied in the chat' })).toHaveTextContent(
      'Never mind',
    );
  });
});

describe('two cards of one request', () => {
  const card = <ClarificationCard native layout="form" request={EVERY_TYPE} onReply={() => {}} />;

  it('share no id and no choice', async () => {
    const { container } = render(
      <>
        {card}
        {card}
      </>,
    );
    const ids = Array.from(container.querySelectorAll('[id]'), ({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const [first, second] = screen.getAllByRole('form').map((form) => within(form));
    await userEvent.click(first.getByRole('radio', { name: /PDF/ }));
    await userEvent.click(second.getByRole('radio', { name: 'CSV' }));
    expect(first.getByRole('radio', { name: /PDF/ })).toBeChecked();
  });

  it('pass axe, with every error on show', async () => {
    const { container } = render(card);
    await userEvent.click(screen.getByRole('button', { name: 'Send' }));
    expect((await axe.run(container)).violations).toEqual([]);
  });
});
