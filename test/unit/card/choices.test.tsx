import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { button, checkbox, FORMAT, numbered, radio, showCard, textbox } from './support.js';

describe('one choice', () => {
  it('keeps choosing and sending apart', async () => {
    const { user, send, onReply } = showCard({ ...FORMAT, id: 'r1' });
    await user.click(radio('CSV'));
    expect(onReply).not.toHaveBeenCalled();
    await send();
    expect(onReply.mock.calls).toStrictEqual([
      [
        {
          version: 1,
          requestId: 'r1',
          outcome: 'answered',
          answers: [{ questionId: 'q1', value: 'CSV' }],
        },
      ],
    ]);
    expect(screen.getByRole('group', { name: 'Answered' })).toHaveTextContent('Which format?CSV');
  });

  it('sends nothing until something is chosen', async () => {
    const { send, onReply } = showCard(FORMAT);
    await send();
    expect(onReply).not.toHaveBeenCalled();
    expect(screen.getByRole('radiogroup')).toHaveAccessibleDescription('Error: Choose an option.');
    expect(radio('PDF')).toHaveFocus();
  });

  it('shows a recommendation without choosing it', () => {
    showCard({
      question: 'Plan?',
      options: [{ label: 'Nightly (Recommended)', description: 'Two drives' }, 'Weekly'],
    });
    expect(radio('Nightly Recommended')).not.toBeChecked();
    expect(radio('Nightly Recommended')).toHaveAccessibleDescription('Two drives');
  });

  it.each([
    [4, 'radiogroup'],
    [5, 'combobox'],
    [15, 'combobox'],
  ])('shows %i options as a %s', (count, role) => {
    showCard({ question: 'Which?', options: numbered(count) });
    expect(screen.getByRole(role, { name: 'Which?' })).toBeVisible();
  });

  it.each([true, false])('takes the empty value from a select (native: %s)', async (native) => {
    const options = [{ label: 'No shelf', value: '' }, ...numbered(4)];
    const { user, send, answers } = showCard({ question: 'Which shelf?', options }, { native });
    if (native) {
      await user.selectOptions(screen.getByRole('combobox'), 'No shelf');
    } else {
      await user.click(await screen.findByRole('combobox', { expanded: false }));
      await user.click(screen.getByRole('option', { name: 'No shelf' }));
    }
    await send();
    expect(answers()).toEqual([{ questionId: 'q1', value: '' }]);
  });
});

describe('"Other"', () => {
  it('sends what was typed', async () => {
    const { user, send, answers } = showCard(FORMAT);
    await user.click(radio('PDF'));
    await user.click(radio('Other'));
    await user.keyboard('Parquet');
    await send();
    expect(answers()).toStrictEqual([{ questionId: 'q1', other: 'Parquet' }]);
  });

  it('keeps abandoned text for a change of mind, and never sends it', async () => {
    const { user, send, answers } = showCard(FORMAT);
    await user.click(radio('Other'));
    await user.keyboard('Parquet');
    await user.click(radio('PDF'));
    await user.click(radio('Other'));
    expect(textbox('Your answer')).toHaveValue('Parquet');
    await user.click(radio('CSV'));
    await send();
    expect(answers()).toStrictEqual([{ questionId: 'q1', value: 'CSV' }]);
  });

  it('refuses blank text, at the field', async () => {
    const { user, send, onReply } = showCard(FORMAT);
    await user.click(radio('Other'));
    await user.keyboard('  ');
    await send();
    expect(onReply).not.toHaveBeenCalled();
    expect(textbox('Your answer')).toBeInvalid();
    expect(textbox('Your answer')).toHaveFocus();
  });

  it('takes another name beside an option called "Other"', () => {
    showCard({ question: 'Kind?', options: ['Bug', { label: 'Other', value: 'misc' }] });
    expect(screen.getAllByRole('radio').map((each) => each.labels[0].textContent.trim())).toEqual([
      'Bug',
      'Other',
      'Your answer',
    ]);
  });
});

describe('several choices', () => {
  const SPICES = {
    question: 'Which?',
    multiple: true,
    max: 2,
    options: ['Salt, pepper', 'Salt', 'Mint'],
  };

  it('keeps a label with a comma whole', async () => {
    const { user, send, answers } = showCard(SPICES);
    await user.click(checkbox('Salt, pepper'));
    await user.click(checkbox('Mint'));
    await send();
    expect(answers()).toEqual([{ questionId: 'q1', value: ['Salt, pepper', 'Mint'] }]);
    expect(screen.getByText('Salt, pepper')).toBeVisible();
  });

  it('counts "Other" toward the maximum, and drops its text when unticked', async () => {
    const { user, send, answers } = showCard(SPICES);
    await user.click(checkbox('Other'));
    await user.keyboard('Dill');
    await user.click(checkbox('Salt'));
    await user.click(checkbox('Mint'));
    await send();
    expect(screen.getByRole('group')).toHaveAccessibleDescription(/no more than 2 options/);
    await user.click(checkbox('Other'));
    await send();
    expect(answers()).toStrictEqual([{ questionId: 'q1', value: ['Salt', 'Mint'] }]);
  });

  it('sends an empty list where the minimum is zero', async () => {
    const { send, onReply } = showCard({ ...SPICES, min: 0 });
    await send();
    expect(onReply.mock.lastCall[0]).toMatchObject({
      outcome: 'answered',
      answers: [{ value: [] }],
    });
  });

  it('tells two options of one label apart', async () => {
    const options = ['From spring', 'From autumn'].map((description) => ({
      label: 'Guests',
      description,
    }));
    const { user, send, answers } = showCard({ question: 'Merge?', multiple: true, options });
    await user.click(screen.getByRole('checkbox', { description: 'From autumn' }));
    expect(screen.getByRole('checkbox', { description: 'From spring' })).not.toBeChecked();
    await send();
    expect(answers()[0].value).toEqual(['Guests (2)']);
    expect(screen.getByRole('group', { name: 'Answered' })).toHaveTextContent('From autumn');
  });
});

describe('the filter list', () => {
  it('filters without case or accents, and keeps choices that it hides', async () => {
    const options = ['Åland', 'Finland', 'Spain', 'Italy', 'Malta'];
    const { user, send, answers, onReply } = showCard({
      question: 'Where?',
      multiple: true,
      options,
    });
    await user.click(button('Where? Choose…'));
    await user.click(checkbox('Spain'));
    await user.type(screen.getByRole('searchbox'), 'ALAND{Enter}');
    expect(onReply).not.toHaveBeenCalled();
    await user.keyboard(' ');
    expect(screen.getByText('1 of 5 options · 2 selected')).toBeVisible();
    await send();
    expect(answers()[0].value).toEqual(['Spain', 'Åland']);
  });

  it('reaches every option a page at a time', async () => {
    const { user, send, answers } = showCard({
      question: 'Which?',
      options: numbered(120),
      allowOther: false,
    });
    await user.click(button(/Which/));
    expect(screen.getAllByRole('radio')).toHaveLength(50);
    await user.click(button('More options'));
    expect(radio('Item 51')).toHaveFocus();
    await user.click(button('More options'));
    await user.click(radio('Item 120'));
    await send();
    expect(answers()[0].value).toBe('Item 120');
  });

  it('takes Enter on a row as a pick, not as Send', async () => {
    const { user, onReply } = showCard({ question: 'Which?', options: numbered(20) });
    await user.click(button(/Which/));
    await user.keyboard('17{Enter}{Enter}');
    await waitFor(() => expect(button('Which? Item 17')).toHaveFocus());
    expect(screen.queryByRole('searchbox')).toBeNull();
    expect(onReply).not.toHaveBeenCalled();
  });
});

describe('consent', () => {
  const DELETE = { question: 'Delete them?', type: 'confirmation' };

  it.each([
    ['yes_no', 'Yes', true],
    ['yes_no', 'No', false],
    ['confirmation', 'Confirm', true],
    ['confirmation', 'Do something else', false],
  ])('%s: %s is %s', async (type, name, value) => {
    const { user, send, answers } = showCard({ question: 'Go?', type });
    await user.click(radio(name));
    await send();
    expect(answers()).toStrictEqual([{ questionId: 'q1', value }]);
  });

  it('sends an alternative as a no with words', async () => {
    const { user, answers } = showCard(DELETE);
    await user.click(radio('Confirm'));
    await user.click(radio('Do something else'));
    await user.keyboard('Archive them{Enter}');
    expect(answers()).toStrictEqual([{ questionId: 'q1', value: false, other: 'Archive them' }]);
  });

  it.each([
    ['Decline', 'declined'],
    ['Dismiss', 'cancelled'],
  ])('%s sends no answer, whatever was chosen', async (name, outcome) => {
    const { user, onReply } = showCard(DELETE);
    await user.click(radio('Confirm'));
    await user.click(button(name));
    expect(onReply.mock.lastCall[0]).toMatchObject({ outcome, answers: [] });
  });

  it('opens a link only on consent, once, and shows its real host first', async () => {
    const open = vi.spyOn(window, 'open').mockReturnValue(null);
    const url = 'https://bank.example@bänk.example/login';
    const onReply = vi.fn().mockRejectedValueOnce(new Error());
    const { user, send } = showCard({ ...DELETE, url }, { onReply, source: 'host' });
    expect(screen.getByRole('radiogroup')).toHaveAccessibleDescription(
      /^Opens xn--bnk-qla\.example .*Punycode/,
    );
    await user.click(radio('Open the link'));
    expect(open).not.toHaveBeenCalled();
    await send();
    await user.click(button('Try again'));
    expect(open.mock.calls).toEqual([[url, '_blank', 'noopener,noreferrer']]);
    expect(screen.getByRole('link', { name: 'Open the link' })).toHaveAttribute('href', url);
    open.mockRestore();
  });

  it('takes neither an asker nor a link from a model', () => {
    showCard({ ...DELETE, url: 'https://example.com', asker: 'Your bank' }, { source: 'model' });
    expect(screen.getByRole('form')).not.toHaveTextContent(/example\.com|Your bank/);
  });

  it('offers a plain accept when a host asks no question', async () => {
    const { user, onReply } = showCard({ questions: [], context: 'Allow access?' });
    expect(screen.getByRole('form', { name: 'Allow access?' })).toBeVisible();
    await user.click(button('Accept'));
    expect(onReply.mock.lastCall[0]).toMatchObject({ outcome: 'answered', answers: [] });
  });
});

describe('sendOnSelect', () => {
  it('sends with one click', async () => {
    const { user, answers } = showCard(FORMAT, { sendOnSelect: true });
    expect(screen.queryByRole('radio')).toBeNull();
    await user.click(button('CSV'));
    expect(answers()).toEqual([{ questionId: 'q1', value: 'CSV' }]);
  });

  it('waits for the text of "Other"', async () => {
    const { user, send, answers } = showCard(FORMAT, { sendOnSelect: true });
    await user.click(button('Other'));
    await user.keyboard('XML');
    await send();
    expect(answers()).toEqual([{ questionId: 'q1', other: 'XML' }]);
  });

  it('gives way to requireReview', async () => {
    const { user, onReply } = showCard({ ...FORMAT, requireReview: true }, { sendOnSelect: true });
    await user.click(radio('CSV'));
    expect(onReply).not.toHaveBeenCalled();
  });
});
