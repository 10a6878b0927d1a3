import { cleanup, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { button, checkbox, FORMAT, radio, showCard, textbox } from './support.js';

const withPeople = (names, fields = {}) => ({
  id: 'r1',
  question: 'Who?',
  options: names.map((label, index) => ({ value: String(index), label })),
  ...fields,
});

describe('a new render', () => {
  it('resets nothing when the request is equal', async () => {
    const { user, update } = showCard({ question: 'Name?' });
    await user.type(textbox(), 'Ad');
    update({ request: { question: 'Name?' } });
    expect(textbox()).toHaveValue('Ad');
    expect(textbox()).toHaveFocus();
  });

  it('keeps what is still valid when the request has changed', async () => {
    const asking = (options) => ({ question: 'Which?', multiple: true, options });
    const { user, update, send, answers } = showCard(asking(['A', 'B']));
    await user.click(checkbox('A'));
    await user.click(checkbox('B'));
    update({ request: asking(['B', 'C']) });
    await send();
    expect(answers()[0].value).toEqual(['B']);
  });

  it('never passes a pick to the option that has taken over its value', async () => {
    const { user, update, send, onReply } = showCard(withPeople(['Ann', 'Bob']));
    await user.click(radio('Ann'));
    update({ request: withPeople(['Ann', 'Cy', 'Di']) });
    expect(radio('Ann')).toBeChecked();
    update({ request: withPeople(['Bob', 'Ann']) });
    expect(screen.queryByRole('radio', { checked: true })).toBeNull();
    await send();
    expect(onReply).not.toHaveBeenCalled();
  });

  it('never carries a pick over to another description', async () => {
    const asking = (description) => ({
      id: 'r1',
      question: 'Plan?',
      options: ['Free', { label: 'Pro', description }],
    });
    const { user, update } = showCard(asking('$5 a month'));
    await user.click(radio('Pro'));
    update({ request: asking('$500 a month') });
    expect(radio('Pro')).not.toBeChecked();
  });

  it('keeps only the ticks whose labels are the same, also from a stored skip', async () => {
    const onDraftChange = vi.fn();
    const fields = { multiple: true, allowSkip: true };
    const asking = (names) => ({
      id: 'r1',
      questions: [{ ...withPeople(names, fields), id: 'who' }, FORMAT],
    });
    const { user } = showCard(asking(['Ann', 'Bob']), { onDraftChange, layout: 'form' });
    await user.click(checkbox('Ann'));
    await user.click(checkbox('Bob'));
    await user.click(button('Skip'));
    const defaultDraft = JSON.parse(JSON.stringify(onDraftChange.mock.lastCall[0]));
    cleanup();
    const reopened = showCard(asking(['Cy', 'Bob']), { defaultDraft, layout: 'form' });
    await reopened.user.click(button('Undo'));
    expect(screen.getAllByRole('checkbox', { checked: true })).toEqual([checkbox('Bob')]);
  });

  it('never carries a yes over to other words', async () => {
    const { user, update } = showCard({
      id: 'r1',
      question: 'Delete one file?',
      type: 'confirmation',
    });
    await user.click(radio('Confirm'));
    update({ request: { id: 'r1', question: 'Delete every file?', type: 'confirmation' } });
    expect(radio('Confirm')).not.toBeChecked();
  });

  it('keeps text through a rewording under one id, but not for another question with no id', async () => {
    const { user, update } = showCard({ id: 'r1', question: 'Name?' });
    await user.type(textbox(), 'Ada');
    update({ request: { id: 'r1', question: 'Your name?' } });
    expect(textbox()).toHaveValue('Ada');
    update({ request: { question: 'Your salary?' } });
    await user.type(textbox(), '90');
    update({ request: { question: 'Title of the post?' } });
    expect(textbox()).toHaveValue('');
  });

  it('keeps a sent answer under the words that it was given to', async () => {
    const { update, send } = showCard({
      id: 'r1',
      question: 'Delete tmp?',
      type: 'yes_no',
      default: true,
    });
    await send();
    update({ request: { id: 'r1', question: 'Delete prod?', type: 'yes_no' } });
    expect(screen.getByRole('group', { name: 'Answered' })).toHaveTextContent('Delete tmp?Yes');
  });

  it('starts afresh for another request, before or after a send', async () => {
    const { user, update, send } = showCard({ id: 'r1', question: 'Name?' });
    await user.type(textbox(), 'Ada');
    update({ request: { id: 'r2', question: 'Name?' } });
    expect(textbox()).toHaveValue('');
    await user.type(textbox(), 'Bo');
    await send();
    update({ request: { question: 'City?' } });
    expect(textbox()).toHaveValue('');
  });

  it('keeps the draft through a moment of streaming', async () => {
    const { user, update } = showCard({ id: 'r1', question: 'Name?' });
    await user.type(textbox(), 'Ada');
    update({ request: { id: 'r1' }, streaming: true });
    update({});
    expect(textbox()).toHaveValue('Ada');
  });
});

describe('a stored draft', () => {
  const TRIP = {
    id: 'trip',
    questions: [
      FORMAT,
      { question: 'Budget?', type: 'number' },
      { question: 'When?', type: 'date_range' },
    ],
  };

  it('brings back half-typed text, notes and "Other" through JSON', async () => {
    const onDraftChange = vi.fn();
    const { user } = showCard(TRIP, { layout: 'form', onDraftChange });
    await user.click(radio('Other'));
    await user.keyboard('XM');
    await user.type(textbox('Budget?'), '1,');
    await user.type(textbox('To'), '2027-0');
    await user.click(screen.getByRole('button', { name: 'Add a note', description: 'When?' }));
    await user.keyboard('Flexible');
    const draft = onDraftChange.mock.lastCall[0];
    cleanup();

    expect(JSON.parse(JSON.stringify(draft))).toStrictEqual(draft);
    showCard(TRIP, { layout: 'form', defaultDraft: draft });
    expect(screen.getAllByRole('textbox').map(({ value }) => value)).toEqual([
      'XM',
      '1,',
      '',
      '2027-0',
      'Flexible',
    ]);
  });

  it('brings a yes back only to the words that it was given to', async () => {
    const onDraftChange = vi.fn();
    const request = {
      id: 'r1',
      question: 'Delete them?',
      context: 'Two logs.',
      type: 'confirmation',
    };
    await showCard(request, { onDraftChange }).user.click(radio('Confirm'));
    const defaultDraft = onDraftChange.mock.lastCall[0];
    cleanup();
    showCard(request, { defaultDraft });
    expect(radio('Confirm')).toBeChecked();
    cleanup();
    showCard({ ...request, context: 'All orders.' }, { defaultDraft });
    expect(radio('Confirm')).not.toBeChecked();
  });

  it('brings back the step', async () => {
    const onDraftChange = vi.fn();
    const { user } = showCard(TRIP, { onDraftChange });
    await user.click(radio('CSV'));
    await user.click(button('Next'));
    cleanup();
    showCard(TRIP, { defaultDraft: onDraftChange.mock.lastCall[0] });
    expect(screen.getByRole('form', { name: 'Budget?' })).toBeVisible();
  });

  it('keeps the meaning of a date that is opened in another locale', async () => {
    const onDraftChange = vi.fn();
    const request = { question: 'When?', type: 'date' };
    await showCard(request, { onDraftChange }).user.type(textbox(), '03/04/2027');
    cleanup();
    const { send, answers } = showCard(request, {
      locale: 'en-US',
      defaultDraft: onDraftChange.mock.lastCall[0],
    });
    expect(textbox()).toHaveValue('04/03/2027');
    await send();
    expect(answers()[0].value).toBe('2027-04-03');
  });

  it.each([
    ['text'],
    [{ version: 2, requestId: 'trip', answers: { q1: { value: 'CSV' } } }],
    [{ version: 1, requestId: 'other', answers: { q1: { value: 'CSV' } } }],
    [
      {
        version: 1,
        requestId: 'trip',
        step: -4,
        answers: { q1: { value: 7 }, q2: { typed: 3 }, q3: { value: {} } },
      },
    ],
  ])('is ignored where it makes no sense: %j', (defaultDraft) => {
    showCard(TRIP, { layout: 'form', defaultDraft });
    expect(screen.queryByRole('radio', { checked: true })).toBeNull();
    expect(screen.getAllByRole('textbox').map(({ value }) => value)).toEqual(['', '', '']);
  });
});
