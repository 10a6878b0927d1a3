// What is sent is what the person gave, to what they were shown.
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { ar } from 'clarification-ui/locales';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { button, checkbox, FORMAT, numbered, radio, showCard, textbox } from './support.js';

const CONFIRM = { question: 'Run this command?', type: 'confirmation' };
const answered = (requestId, value) => ({
  version: 1,
  requestId,
  outcome: 'answered',
  answers: [{ questionId: 'q1', value }],
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  localStorage.clear();
});

it('keeps a skip, and shows it, until the person picks', async () => {
  const { user, send, answers } = showCard({
    questions: [
      { ...FORMAT, default: 'PDF' },
      { question: 'Delete?', type: 'yes_no', default: true, allowSkip: true },
    ],
  });
  for (const name of ['Next', 'Skip', 'Back']) await user.click(button(name));
  expect(screen.getByText('Skipped')).toBeVisible();
  expect(radio('Yes')).not.toBeChecked();
  await user.click(button('Next'));
  await send();
  expect(answers()[1]).toStrictEqual({ questionId: 'q2', skipped: true });
});

it('opens a long list at the choice, and Escape takes back what only arrows chose', async () => {
  const { user, send, answers } = showCard({
    question: 'Which?',
    options: numbered(1000),
    default: 'Item 999',
  });
  await user.click(screen.getByText('Item 999'));
  expect(screen.getByDisplayValue('Item 999')).toBeChecked();
  await user.keyboard('{ArrowDown}{ArrowDown}');
  expect(screen.getByDisplayValue('Item 1000')).toBeChecked();
  await user.keyboard('{Escape}');
  await send();
  expect(answers()[0].value).toBe('Item 999');
});

describe('a reply from elsewhere', () => {
  const request = { id: 'r', ...FORMAT };

  it('is told apart when it won the race', async () => {
    const onReply = () => Promise.reject({ code: 'already_settled', reply: answered('r', 'PDF') });
    const { user, send } = showCard(request, { onReply });
    await user.click(radio('CSV'));
    await send();
    expect(await screen.findByRole('group', { name: 'Answered' })).toHaveTextContent(
      /answered elsewhere first.*PDF/,
    );
  });

  it.each([
    ['PDF', true],
    ['CSV', false],
  ])('of %s is told apart from the CSV sent here: %s', async (value, isTold) => {
    const { user, send, update } = showCard(request);
    await user.click(radio('CSV'));
    await send();
    update({ reply: answered('r', value) });
    expect(/elsewhere/.test(screen.getByRole('group').textContent)).toBe(isTold);
  });
});

it('breaks the line with Enter on a touch screen', async () => {
  vi.stubGlobal('matchMedia', (query) => ({ matches: query === '(pointer: coarse)' }));
  const { user, onReply } = showCard(CONFIRM);
  await user.click(radio('Confirm'));
  await user.click(button('Add a note'));
  await user.keyboard('Only if:{Enter}');
  expect(textbox('Note')).toHaveValue('Only if:\n');
  expect(onReply).not.toHaveBeenCalled();
});

it('keeps the meaning of half a range through a change of locale', async () => {
  const { user, update, answers } = showCard({ question: 'When?', type: 'date_range' });
  await user.type(textbox('From'), '03/04/2027');
  update({ locale: 'en-US' });
  await user.type(textbox('To'), '05/01/2027{Enter}');
  expect(answers()[0].value).toEqual({ start: '2027-04-03', end: '2027-05-01' });
});

it('asks am or pm where the clock has twelve hours', async () => {
  const { user, onReply } = showCard({ question: 'When?', type: 'date_time' }, { locale: 'en-US' });
  await user.type(textbox('Date'), '03/04/2027');
  await user.type(textbox('Time'), '2:30{Enter}');
  expect(textbox('Time')).toHaveAccessibleDescription(/Error: .*\bpm\b/i);
  expect(onReply).not.toHaveBeenCalled();
});

describe('text', () => {
  const show = (description) => showCard({ ...CONFIRM, description });
  const block = () =>
    waitFor(() => expect(document.querySelector('pre')).not.toBeNull()).then(
      () => document.querySelector('pre code').textContent,
    );

  it('shows what would hide or reorder it as marks, and leaves Persian and emoji alone', async () => {
    show('Delete \u202egnp.exe? می\u200cخواهم 👩\u200d💻\n```\nrm\u00a0a\u200bb\n```');
    expect(await block()).toBe('rm⟨U+00A0⟩a⟨U+200B⟩b');
    expect(screen.getByText('Delete ⟨U+202E⟩gnp.exe? می\u200cخواهم 👩\u200d💻')).toBeVisible();
  });

  it.each([
    ['160 lines', '- a[0] = *b* <c>;\n'.repeat(160).trim(), '```'],
    ['a shorter fence', '```js\na\n```', '````'],
    ['a fence as long', 'Use:\n```js\na\n```\nDone.', '```'],
  ])('keeps a block with %s inside', async (_, code, fence) => {
    show(`${fence}md\n${code}\n${fence}`);
    expect(await block()).toBe(code);
  });

  it('that consent was given to stays in the summary', async () => {
    const { user, send } = showCard({
      ...CONFIRM,
      description: 'rm -r old',
      context: 'The disk is full.',
    });
    await user.click(radio('Confirm'));
    await send();
    await screen.findByRole('group', { name: 'Answered' });
    expect(screen.getByText('rm -r old')).toBeVisible();
    expect(screen.getByText('The disk is full.')).toBeVisible();
  });
});

it('sends what was typed as the reason for declining, and shows it', async () => {
  const { user, onReply } = showCard(CONFIRM);
  await user.click(radio('Do something else'));
  await user.keyboard('Archive it');
  await user.click(button('Decline'));
  expect(onReply.mock.lastCall[0]).toMatchObject({ outcome: 'declined', reason: 'Archive it' });
  expect(await screen.findByRole('group', { name: 'Declined' })).toHaveTextContent(
    'Reason Archive it',
  );
});

describe('draftStorage', () => {
  const show = () => showCard({ id: 'r', ...FORMAT }, { draftStorage: localStorage });

  it('keeps a draft through a reload, follows another tab, and is emptied once settled', async () => {
    const first = show();
    await first.user.click(radio('CSV'));
    first.unmount();
    const { send } = show();
    expect(radio('CSV')).toBeChecked();

    const key = localStorage.key(0);
    localStorage.setItem(key, localStorage.getItem(key).replace('CSV', 'PDF'));
    act(() => void window.dispatchEvent(new StorageEvent('storage', { key })));
    expect(radio('PDF')).toBeChecked();
    await send();
    await waitFor(() => expect(localStorage).toHaveLength(0));
  });

  it("never takes over another tab's consent", async () => {
    const { user } = showCard(
      { id: 'r', question: 'Delete?', type: 'yes_no' },
      { draftStorage: localStorage },
    );
    await user.click(radio('No'));
    const key = localStorage.key(0);
    localStorage.setItem(key, localStorage.getItem(key).replace('false', 'true'));
    act(() => void window.dispatchEvent(new StorageEvent('storage', { key })));
    expect(radio('No')).toBeChecked();
  });

  it('is harmless when full or corrupt', async () => {
    vi.spyOn(Storage.prototype, 'getItem').mockReturnValue('{');
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const { user, send, answers } = show();
    await user.click(radio('CSV'));
    await send();
    expect(answers()[0].value).toBe('CSV');
  });
});

describe('messages', () => {
  it("keep a translation's direction marks, and spell out a model's", async () => {
    const questions = [
      { question: 'متى؟', type: 'date_time' },
      { question: 'كم؟', type: 'number', unit: 'k\u202eg', max: 5 },
    ];
    const { user } = showCard(
      { questions, asker: 'Bot' },
      { source: 'host', layout: 'form', locale: 'ar-EG', strings: ar },
    );
    await user.type(textbox('كم؟'), '9{Enter}');
    expect(textbox('كم؟')).toBeInvalid();
    expect(document.body.textContent).not.toMatch(/U\+206|\u202e/);
  });

  it('warn of one tick too many at once', () => {
    showCard({ ...FORMAT, type: 'multi_select', max: 1 });
    fireEvent.click(checkbox('PDF'));
    fireEvent.click(checkbox('CSV'));
    expect(screen.getByText('Choose no more than 1 option.')).toBeVisible();
  });

  it("keep a server's own words, whatever its code", async () => {
    const issues = [
      { path: ['answers', 0], code: 'pattern_mismatch', message: 'That name is taken.' },
    ];
    const { user } = showCard({ question: 'Name?' }, { onReply: () => Promise.reject({ issues }) });
    await user.type(textbox(), 'Ada{Enter}');
    await waitFor(() =>
      expect(textbox()).toHaveAccessibleDescription('Error: That name is taken.'),
    );
  });

  it('tell the developer why a request is invalid', () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const onInvalid = vi.fn();
    showCard({ question: 'Which?', options: ['', ' '] }, { onInvalid });
    expect(onInvalid).toHaveBeenCalledExactlyOnceWith(log.mock.lastCall[1]);
    expect(onInvalid.mock.lastCall[0][0].path).toContain('options');
  });
});
