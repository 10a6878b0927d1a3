import { act, screen, waitFor, within } from '@testing-library/react';
import { createSearchWidget } from 'clarification-ui';
import { validateReply, parseRequest } from 'clarification-ui/core';
import { describe, expect, it, vi } from 'vitest';
import { button, checkbox, numbered, radio, showCard, textbox } from './support.js';

const status = () => screen.getByRole('status');

describe('options', () => {
  const options = [
    { label: 'Vitest', group: 'Fast', preview: 'test()' },
    { label: 'Karma', description: 'needs a browser', disabled: true },
    { label: 'Jest', group: 'Known' },
    { label: 'Bun', group: 'Fast' },
  ];

  it('stand in groups, with the unavailable last and the preview of the chosen one', async () => {
    const { user } = showCard({ question: 'Runner?', options });
    expect(within(screen.getByRole('group', { name: 'Fast' })).getAllByRole('radio')).toHaveLength(
      2,
    );
    expect(screen.getAllByRole('radio').at(-1)).toBe(radio('Karma'));
    expect(radio('Karma')).toBeDisabled();
    expect(radio('Karma')).toHaveAccessibleDescription('Unavailable: needs a browser');
    await user.click(radio('Vitest'));
    expect(screen.getByRole('group', { name: 'Preview: Vitest' })).toHaveTextContent('test()');
    await user.click(radio('Jest'));
    expect(screen.queryByText('test()')).toBeNull();
  });

  it('keep all of that in a select', async () => {
    const { user, send, answers } = showCard(
      { question: 'Runner?', options },
      { maxChips: 2, native: true },
    );
    expect(screen.getByRole('option', { name: /Karma/ })).toBeDisabled();
    await user.selectOptions(
      screen.getByRole('combobox'),
      within(screen.getByRole('group', { name: 'Fast' })).getByText('Vitest'),
    );
    expect(screen.getByText('test()')).toBeVisible();
    await send();
    expect(answers()).toEqual([{ questionId: 'q1', value: 'Vitest' }]);
  });
});

it('follows conditions, sends no answer that is no longer asked, and brings it back', async () => {
  const request = parseRequest({
    questions: [
      { id: 'ship', question: 'Ship it?', type: 'yes_no' },
      { id: 'where', question: 'Where?', when: { questionId: 'ship', is: true } },
    ],
  }).request;
  const { user, send, onReply, answers } = showCard(request);
  const changeTo = async (name) => {
    await user.click(button('Change: Ship it?'));
    await user.click(radio(name));
    await user.click(button('Next'));
  };
  await user.click(radio('Yes'));
  expect(screen.getByText('Question 1 of 2')).toBeVisible();
  await user.click(button('Next'));
  await user.type(textbox(), 'Oslo{Enter}');
  await changeTo('No');
  expect(screen.queryByText('Oslo')).toBeNull();
  await changeTo('Yes');
  expect(screen.getByText('Oslo')).toBeVisible();
  await changeTo('No');
  await user.click(button('Back'));
  expect(radio('No')).toBeChecked();
  await user.click(button('Next'));
  await send();
  expect(answers()).toEqual([
    { questionId: 'ship', value: false },
    { questionId: 'where', skipped: true },
  ]);
  expect((await validateReply(request, onReply.mock.lastCall[0])).ok).toBe(true);
});

describe('ranking', () => {
  const RANKED = {
    question: 'What matters?',
    type: 'multi_select',
    ranked: true,
    options: ['Speed', 'Cost', 'Care'],
  };

  it('moves by button and by key, keeps focus, and announces each move', async () => {
    const { user, send, answers } = showCard(RANKED, { components: { Chips: () => null } });
    await user.click(button('Move down: Speed'));
    await waitFor(() => expect(status()).toHaveTextContent('Speed is now 2 of 3.'));
    await user.keyboard('{ArrowDown}{ArrowDown}');
    expect(button('Move down: Speed')).toHaveFocus();
    await send();
    expect(answers()[0].value).toEqual(['Cost', 'Care', 'Speed']);
    expect(await screen.findByText('3. Speed')).toBeVisible();
  });

  it('orders only what is ticked when there is a limit', async () => {
    const { user, send, answers } = showCard({ ...RANKED, max: 2 });
    await user.click(checkbox('Care'));
    await user.click(checkbox('Speed'));
    await user.click(button('Move up: Speed'));
    await send();
    expect(answers()[0].value).toEqual(['Speed', 'Care']);
  });
});

it.each([
  [{ currency: 'EUR' }, '€1,200.50', 1200.5, '€1,200.50'],
  [{ unit: 'kg' }, '12 kg', 12, '12 kg'],
])('a number with %j reads "%s"', async (measure, typed, value, shown) => {
  const { user, answers } = showCard({ question: 'How much?', type: 'number', ...measure });
  await user.type(textbox('How much?'), `${typed}{Enter}`);
  expect(answers()[0].value).toBe(value);
  expect(await screen.findByText(shown)).toBeVisible();
});

it('refuses a date and time out of bounds', async () => {
  const { user, onReply } = showCard({
    question: 'When?',
    type: 'date_time',
    earliest: '2027-03-10T12:00:00Z',
  });
  await user.type(textbox('Date'), '01/03/2027');
  await user.type(textbox('Time'), '14:00{Enter}');
  expect(textbox('Date')).toBeInvalid();
  expect(onReply).not.toHaveBeenCalled();
});

describe('widgets', () => {
  const CUSTOMER = { question: 'Which customer?', type: 'text', widget: { name: 'customer' } };
  const found = (...labels) => labels.map((label) => ({ value: `id of ${label}`, label }));
  const showSearch = (search, delay = 0) =>
    showCard(CUSTOMER, {
      source: 'host',
      widgets: { customer: createSearchWidget({ search, delay }) },
    });

  it('fall back to the base control', () => {
    showCard({ ...CUSTOMER, widget: { name: 'constructor' } }, { source: 'host', widgets: {} });
    expect(textbox('Which customer?')).toBeVisible();
  });

  it('never keep a label for another value', async () => {
    const customer = ({ value: answer, onValueChange }) =>
      ['a', 'b'].map((value) => (
        <button
          key={value}
          type="button"
          onClick={() => onValueChange({ label: 'Acme', ...answer, value })}
        >
          {value}
        </button>
      ));
    const { user, send, answers } = showCard(CUSTOMER, { source: 'host', widgets: { customer } });
    await user.click(button('a'));
    await user.click(button('b'));
    await send();
    expect(answers()).toEqual([{ questionId: 'q1', value: 'b' }]);
  });

  it('wait for typing to pause, and never send the query', async () => {
    const search = vi.fn(async () => found('Acme', 'Acorn'));
    const { user, onReply } = showSearch(search, 60_000);
    await user.type(screen.getByRole('combobox'), 'ac{Enter}');
    expect(search).not.toHaveBeenCalled();
    expect(onReply).not.toHaveBeenCalled();
  });

  it('drop stale results, and send a pick with its label', async () => {
    const calls = [];
    const { user, answers } = showSearch(
      (query, { signal }) => new Promise((resolve) => calls.push({ query, signal, resolve })),
    );
    await user.type(screen.getByRole('combobox'), 'a');
    await waitFor(() => expect(calls).toHaveLength(1));
    await user.keyboard('c');
    await waitFor(() => expect(calls).toHaveLength(2));
    expect(calls[0].signal.aborted).toBe(true);
    await act(async () => calls[1].resolve(found('Acme', 'Acorn')));
    await act(async () => calls[0].resolve(found('Apple')));
    await waitFor(() => expect(status()).toHaveTextContent('2 results'));
    await user.keyboard('{ArrowUp}{Enter}{Enter}');
    expect(answers()).toEqual([{ questionId: 'q1', value: 'id of Acorn', label: 'Acorn' }]);
    expect(await screen.findByRole('group', { name: 'Answered' })).toHaveTextContent(/\?Acorn$/);
  });

  it('send nothing once the pick has been typed over', async () => {
    const { user, send, onReply } = showSearch(() => found(...numbered(2)));
    await user.type(screen.getByRole('combobox'), 'i');
    await user.click(await screen.findByRole('option', { name: 'Item 2' }));
    await user.keyboard('0');
    await send();
    expect(screen.getByRole('combobox')).toBeInvalid();
    expect(onReply).not.toHaveBeenCalled();
  });

  it('say that a search failed or found nothing', async () => {
    const { user } = showSearch(vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue([]));
    await user.type(screen.getByRole('combobox'), 'x');
    await waitFor(() => expect(status()).toHaveTextContent('The search failed.'));
    await user.click(button('Try again'));
    await waitFor(() => expect(status()).toHaveTextContent('Nothing found'));
  });
});
