import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { button, FORMAT, radio, showCard, textbox } from './support.js';

const THREE = {
  questions: [
    FORMAT,
    { question: 'Title?', allowSkip: true },
    { question: 'Copies?', type: 'number', default: 1 },
  ],
};

describe('steps', () => {
  it('asks one question at a time, and reviews before sending', async () => {
    const { user, send, onReply, answers } = showCard(THREE);
    await user.click(button('Next'));
    expect(screen.getByRole('form')).toHaveTextContent('Question 1 of 3');
    await user.click(radio('PDF'));
    await user.click(button('Next'));
    expect(screen.getByRole('heading', { name: 'Title?' })).toHaveFocus();
    await user.type(textbox(), 'Abandoned');
    await user.click(button('Skip'));
    await user.click(button('Next'));
    expect(screen.getByRole('form', { name: 'Review your answers' })).toHaveTextContent(
      /PDF.*Skipped.*1/,
    );
    expect(onReply).not.toHaveBeenCalled();
    await send();
    expect(answers()).toStrictEqual([
      { questionId: 'q1', value: 'PDF' },
      { questionId: 'q2', skipped: true },
      { questionId: 'q3', value: 1 },
    ]);
  });

  it('returns to the review after a change, and lets a skip be undone', async () => {
    const { user, send, answers } = showCard(THREE);
    await user.click(radio('PDF'));
    await user.click(button('Next'));
    await user.type(textbox(), 'Sales');
    await user.click(button('Skip'));
    await user.click(button('Next'));
    await user.click(button('Change: Title?'));
    await user.click(button('Undo'));
    expect(screen.getByRole('heading', { name: 'Title?' })).toHaveFocus();
    await user.click(button('Next'));
    await send();
    expect(answers()[1]).toStrictEqual({ questionId: 'q2', value: 'Sales' });
  });

  it('goes back a step at a time, with the answers kept', async () => {
    const { user } = showCard({
      questions: ['A?', 'B?', 'C?'].map((question) => ({ question, default: question })),
    });
    for (const name of ['Next', 'Next', 'Next', 'Back', 'Back']) await user.click(button(name));
    expect(textbox()).toHaveValue('B?');
    await user.click(button('Next'));
    expect(textbox()).toHaveValue('C?');
  });

  it('does not let a double click on "Next" pass the review', async () => {
    const { user, onReply } = showCard({
      questions: [{ ...FORMAT, default: 'PDF' }, THREE.questions[2]],
    });
    await user.click(button('Next'));
    await user.dblClick(button('Next'));
    expect(screen.getByRole('form', { name: 'Review your answers' })).toBeVisible();
    expect(onReply).not.toHaveBeenCalled();
  });

  it('sends a lone skipped question as skipped, with its note', async () => {
    const { user, onReply } = showCard({ ...FORMAT, allowSkip: true });
    await user.click(radio('PDF'));
    await user.click(button('Add a note'));
    await user.keyboard('Ask Finance');
    await user.click(button('Skip'));
    expect(onReply.mock.lastCall[0].outcome).toBe('skipped');
    expect(onReply.mock.lastCall[0].answers).toStrictEqual([
      { questionId: 'q1', skipped: true, note: 'Ask Finance' },
    ]);
  });

  it('offers neither Skip nor a note where they are not allowed', () => {
    showCard({ ...FORMAT, allowNote: false });
    expect(screen.queryByRole('button', { name: /Skip|note/ })).toBeNull();
  });

  it('collapses to its question, and keeps the draft', async () => {
    const { user } = showCard(FORMAT);
    await user.click(radio('CSV'));
    await user.click(button('Collapse'));
    expect(screen.queryByRole('radio')).toBeNull();
    expect(screen.getByRole('form', { name: 'Which format?' })).toBeVisible();
    await user.click(button('Expand'));
    expect(radio('CSV')).toBeChecked();
  });
});

describe('the form layout', () => {
  it('shows every error, and skips an optional question that is left empty', async () => {
    const { user, send, answers } = showCard(THREE, { layout: 'form' });
    await user.clear(textbox('Copies?'));
    await send();
    expect(radio('PDF')).toHaveFocus();
    expect(textbox('Copies?')).toBeInvalid();
    expect(textbox('Title?')).not.toHaveAttribute('aria-invalid');
    await user.keyboard(' ');
    await user.type(textbox('Copies?'), '2{Enter}');
    expect(answers().map(({ value, skipped }) => value ?? skipped)).toEqual(['PDF', true, 2]);
  });

  it('clears an optional choice with Skip', async () => {
    const questions = [{ ...FORMAT, allowSkip: true, default: 'PDF' }, THREE.questions[2]];
    const { user, send, answers } = showCard({ questions }, { layout: 'form' });
    await user.click(button('Skip'));
    expect(radio('PDF')).not.toBeChecked();
    await send();
    expect(answers()[0]).toStrictEqual({ questionId: 'q1', skipped: true });
  });

  it('takes any question id', async () => {
    const ids = ['__proto__', 'constructor', 'a "b"'];
    const { user, send, answers } = showCard(
      { questions: ids.map((id) => ({ id, question: id })) },
      { layout: 'form' },
    );
    expect(screen.queryByText(/Error/)).toBeNull();
    for (const id of ids) await user.type(textbox(id), 'x');
    await send();
    expect(answers()).toEqual(ids.map((questionId) => ({ questionId, value: 'x' })));
  });
});
