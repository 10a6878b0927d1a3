import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { button, showCard, textbox } from './support.js';

beforeEach(() => void vi.stubEnv('TZ', 'America/Los_Angeles'));
afterEach(() => void vi.unstubAllEnvs());

/** Fills the card's fields in order, and presses Send. */
async function submit(question, texts, props = {}) {
  const card = showCard({ question: 'Well?', ...question }, props);
  screen.getAllByRole('textbox').forEach((field, index) => {
    if (texts[index] !== undefined) fireEvent.change(field, { target: { value: texts[index] } });
  });
  await card.send();
  return card;
}

describe('typed answers', () => {
  it.each([
    [{ type: 'text' }, ['Map<K, V>\n& more'], 'en-GB', 'Map<K, V>\n& more'],
    [{ type: 'text', format: 'email' }, ['ada@example.com '], 'en-GB', 'ada@example.com'],
    [{ type: 'number', min: '2', max: '10' }, ['9'], 'en-GB', 9],
    [{ type: 'number' }, ['0'], 'en-GB', 0],
    [{ type: 'number' }, ['-1.234,5'], 'de', -1234.5],
    [{ type: 'number' }, ['１２'], 'ja', 12],
    [{ type: 'date' }, ['03/04/2027'], 'en-GB', '2027-04-03'],
    [{ type: 'date' }, ['03/04/2027'], 'en-US', '2027-03-04'],
    [{ type: 'date' }, ['2027-03-01'], 'de', '2027-03-01'],
    [{ type: 'date_time' }, ['2027/7/1', '午後2時30分'], 'ja', '2027-07-01T14:30:00-07:00'],
    [{ type: 'date_time' }, ['2027/7/1', '14点'], 'zh', '2027-07-01T14:00:00-07:00'],
    [{ type: 'date_time' }, ['١/٧/٢٠٢٧', '٢:٣٠ م'], 'ar', '2027-07-01T14:30:00-07:00'],
    [
      { type: 'date_range' },
      ['1/3/2027', '1/3/2027'],
      'en-GB',
      { start: '2027-03-01', end: '2027-03-01' },
    ],
    [{ type: 'date_time' }, ['1/7/2027', '2:30 pm'], 'en-GB', '2027-07-01T14:30:00-07:00'],
  ])('%j reads %j in %s', async (question, texts, locale, value) => {
    const { answers } = await submit(question, texts, { locale });
    expect(answers()).toStrictEqual([{ questionId: 'q1', value }]);
  });

  it.each([
    [{ type: 'text' }, [' \n '], 0, 'Enter an answer.'],
    [{ type: 'text', max: 3 }, ['four'], 0, 'no more than 3 characters'],
    [{ type: 'text', format: 'email' }, ['ada@'], 0, 'Enter an email address'],
    [{ type: 'number', max: 10 }, ['999'], 0, 'Enter 10 or less.'],
    [{ type: 'number' }, ['1,5'], 0, 'Enter a number, like 12.5.'],
    [{ type: 'number', integer: true }, ['1.5'], 0, 'Enter a whole number.'],
    [{ type: 'date' }, ['30/02/2027'], 0, 'Enter a real date, like 31/01/2027.'],
    [{ type: 'date', min: '2027-03-01' }, ['28/02/2027'], 0, 'on or after 1 March 2027.'],
    [
      { type: 'date_range' },
      ['01/03/2027', '15/02/2027'],
      1,
      'Enter an end date on or after 1 March 2027.',
    ],
    [{ type: 'date_range' }, ['01/03/2027'], 1, 'To: Enter a real date'],
    [{ type: 'date_range' }, ['30/02/2027', '01/03/2027'], 0, 'From: Enter a real date'],
    [
      { type: 'date_range', max: '2027-03-05' },
      ['01/03/2027', '06/03/2027'],
      1,
      'To: Enter a date on or before 5 March 2027.',
    ],
    [{ type: 'date_time' }, ['14/03/2027', '02:30'], 1, 'The clocks skip that time.'],
  ])('%j refuses %j, and keeps it', async (question, texts, index, message) => {
    const { onReply } = await submit(question, texts);
    const field = screen.getAllByRole('textbox')[index];
    expect(onReply).not.toHaveBeenCalled();
    expect(field).toBeInvalid();
    expect(field).toHaveFocus();
    expect(field).toHaveValue(texts[index] ?? '');
    expect(field).toHaveAccessibleDescription(expect.stringContaining(message));
  });

  it('shows and sends a default day unmoved in Los Angeles', async () => {
    const { send, answers } = showCard({ question: 'When?', type: 'date', default: '2027-03-01' });
    expect(new Date('2027-03-01').getDate()).toBe(28);
    expect(textbox()).toHaveValue('01/03/2027');
    await send();
    expect(answers()[0].value).toBe('2027-03-01');
    expect(screen.getByText('1 Mar 2027')).toBeVisible();
  });

  it('sends an untouched default time exactly as it was given', async () => {
    const { send, answers } = showCard({
      question: 'When?',
      type: 'date_time',
      default: '2027-03-01T04:00:00Z',
    });
    expect([textbox('Date').value, textbox('Time').value]).toEqual(['28/02/2027', '20:00']);
    await send();
    expect(answers()[0].value).toBe('2027-03-01T04:00:00Z');
  });

  it('checks a pattern, even when Send is pressed before the engine has loaded', async () => {
    const question = { question: 'Zip?', pattern: '^\\d{5}$', patternHint: 'Five digits.' };
    const { onReply, user } = showCard(question);
    // With the clock stopped, the card waits for the engine however long the import takes.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    fireEvent.change(textbox(), { target: { value: '1234' } });
    fireEvent.click(button('Send'));
    expect(textbox()).toBeValid();
    await act(() => vi.dynamicImportSettled());
    vi.useRealTimers();

    expect(textbox()).toBeInvalid();
    expect(onReply).not.toHaveBeenCalled();
    await user.type(textbox(), '5{Enter}');
    expect(onReply).toHaveBeenCalledOnce();
  });
});

describe('Enter', () => {
  it('sends, and with Shift breaks the line', async () => {
    const { user, answers } = showCard({ question: 'Name?' });
    await user.type(textbox(), 'a{Shift>}{Enter}{/Shift}b{Enter}');
    expect(answers()[0].value).toBe('a\nb');
  });

  it.each([{ isComposing: true }, { keyCode: 229 }])(
    'sends nothing during composition: %j',
    (event) => {
      const { onReply } = showCard({ question: 'Name?', default: 'にほん' });
      fireEvent.keyDown(textbox(), { key: 'Enter', ...event });
      expect(onReply).not.toHaveBeenCalled();
    },
  );

  it('does not submit a one-line field during composition', () => {
    showCard({ question: 'How many?', type: 'number', default: 2 });
    expect(fireEvent.keyDown(textbox(), { key: 'Enter', keyCode: 229 })).toBe(false);
  });
});
