import { cleanup, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { approval, button, FORMAT, radio, showCard, textbox } from './support.js';

afterEach(() => localStorage.clear());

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
    [{ version: 3, requestId: 'trip', answers: { q1: { value: 'CSV' } } }],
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

describe('consent is never restored', () => {
  it.each([
    ['Yes', { id: 'r', question: 'Delete?', type: 'yes_no', default: true }],
    ['Confirm', { id: 'r', question: 'Delete?', type: 'confirmation' }],
  ])('%s', async (name, request) => {
    const first = showCard(request, { draftStorage: localStorage });
    await first.user.click(screen.getAllByRole('radio').at(-1));
    await first.user.click(radio(name));
    first.unmount();
    showCard(request, { draftStorage: localStorage });
    expect(screen.queryByRole('radio', { checked: true })).toBeNull();
  });

  it('an allow that waits for its reason', async () => {
    const request = approval({ choices: [{ id: 'go', effect: 'allow', reason: 'optional' }] });
    const props = { draftStorage: localStorage, native: true };
    const first = showCard(request, props);
    await first.user.click(button('Allow'));
    first.unmount();
    const { user, onReply } = showCard(request, props);
    await user.click(button('Allow'));
    expect(onReply).not.toHaveBeenCalled();
  });

  it('and the card opens on its question, with the other answers kept', async () => {
    const request = { id: 'r', questions: [{ question: 'Delete?', type: 'yes_no' }, FORMAT] };
    const onDraftChange = vi.fn();
    const first = showCard(request, { onDraftChange });
    for (const name of ['Yes', 'CSV']) {
      await first.user.click(radio(name));
      await first.user.click(button('Next'));
    }
    first.unmount();
    const { user } = showCard(request, { defaultDraft: onDraftChange.mock.lastCall[0] });
    expect(radio('Yes')).not.toBeChecked();
    await user.click(radio('No'));
    await user.click(button('Next'));
    expect(radio('CSV')).toBeChecked();
  });
});

describe('draftStorage keeps apart', () => {
  const ADDRESS = { id: 'call_0', question: 'Which address?' };
  async function enter(text, request, draftScope) {
    const { user, unmount } = showCard(request, { draftStorage: localStorage, draftScope });
    const before = textbox().value;
    if (text) await user.type(textbox(), text);
    unmount();
    return before;
  }

  it.each([
    ['other requests under one id', [ADDRESS], [{ ...ADDRESS, question: 'Which name?' }]],
    ['one request in two chats', [ADDRESS, 'a'], [ADDRESS, 'b']],
    [
      'a request with no id in two chats',
      [{ question: 'Where?' }, 'a'],
      [{ question: 'Where?' }, 'b'],
    ],
  ])('%s', async (_, one, other) => {
    await enter('Elm Street', ...one);
    expect(await enter('Ada', ...other)).toBe('');
    expect(await enter('', ...one)).toBe('Elm Street');
  });

  it('and stores nothing for a request with neither an id nor a scope', async () => {
    await enter('Elm Street', { question: 'Where?' });
    expect(localStorage).toHaveLength(0);
  });

  it('the chats that one mounted card shows in turn', async () => {
    const { user, update } = showCard(ADDRESS, { draftStorage: localStorage, draftScope: 'a' });
    await user.type(textbox(), 'Elm Street');
    update({ draftScope: 'b' });
    expect(textbox()).toHaveValue('');
    update({ draftScope: 'a' });
    expect(textbox()).toHaveValue('Elm Street');
  });

  it.each([undefined, 'a'])(
    'and deletes the draft of a request that changed, in scope %s',
    async (draftScope) => {
      await enter('Elm Street', ADDRESS, draftScope);
      const { update } = showCard(ADDRESS, { draftStorage: localStorage, draftScope });
      update({ request: { ...ADDRESS, context: 'For the invoice.' } });
      expect(screen.getByRole('form')).toHaveTextContent('The question has changed');
      await waitFor(() => expect(localStorage).toHaveLength(0));
    },
  );

  it('and tells of a change that came during a reload', async () => {
    await enter('Elm Street', ADDRESS, 'a');
    const changed = { ...ADDRESS, default: 'Home' };
    const { unmount } = showCard(changed, { draftStorage: localStorage, draftScope: 'a' });
    expect(screen.getByRole('form')).toHaveTextContent('The question has changed');
    expect(textbox()).toHaveValue('');
    expect(Object.values(localStorage).join()).not.toContain('Elm');
    unmount();
    expect(await enter('', changed, 'a')).toBe('');
  });
});
