// A message is true, and points at the field that is wrong.
import { screen } from '@testing-library/react';
import { createSearchWidget } from 'clarification-ui';
import { describe, expect, it } from 'vitest';
import { button, showCard, textbox } from './support.js';

it.each([
  ['03/03/2027', '08:00', 'Time'],
  ['05/03/2027', '18:00', 'Time'],
  ['02/03/2027', '12:00', 'Date'],
  ['06/03/2027', '12:00', 'Date'],
])('%s at %s is out of bounds by its %s', async (day, time, name) => {
  const { user, send } = showCard({
    question: 'When?',
    type: 'date_time',
    earliest: new Date(2027, 2, 3, 9).toISOString(),
    latest: new Date(2027, 2, 5, 17).toISOString(),
  });
  await user.type(textbox('Date'), day);
  await user.type(textbox('Time'), time);
  await send();
  expect(textbox(name)).toHaveFocus();
  expect([...document.querySelectorAll('[aria-invalid]')]).toEqual([textbox(name)]);
});

describe('a widget with no answer yet', () => {
  const widgets = {
    search: createSearchWidget({ search: () => new Promise(() => {}) }),
    upload: ({ id }) => <input id={id} type="file" aria-label="File" />,
  };
  const asking = (name, more = {}) => ({ question: 'Which?', widget: { name }, ...more });
  const error = () => document.querySelector('[data-part=error]');

  it('asks for an answer while it is empty, and for a pick once it has a query', async () => {
    const { user, send } = showCard(asking('search'), { source: 'host', widgets });
    await send();
    expect(error()).toHaveTextContent('Enter an answer.');
    await user.type(screen.getByRole('combobox'), 'acme');
    await send();
    expect(error()).toHaveTextContent('Choose an option.');
  });

  it('holds back a form, though its question is optional, until that is skipped', async () => {
    const questions = [asking('upload', { allowSkip: true }), { question: 'Who?', default: 'Ada' }];
    const { user, send, onReply, answers } = showCard(
      { questions },
      { source: 'host', layout: 'form', widgets },
    );
    await user.upload(screen.getByLabelText('File'), new File([''], 'march.txt'));
    await send();
    expect(error()).toHaveTextContent('This answer is not finished yet.');
    expect(onReply).not.toHaveBeenCalled();
    await user.click(button('Skip'));
    await send();
    expect(answers()[0].skipped).toBe(true);
  });
});
