import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { resumeWith } from './ask.js';
import { createGraph } from './graph.js';
import { Questions } from './questions.js';

const config = { configurable: { thread_id: 'thread' } };

const interruptFor = (state, type) =>
  state.__interrupt__.find(({ value }) => value.request.questions[0].type === type);

const replyTo = ({ value }, outcome, ...values) => ({
  version: 1,
  requestId: value.request.id,
  outcome,
  answers: values.map((each) => ({ questionId: 'q1', value: each })),
});

test('two interrupts are answered through their cards, each by its id', async () => {
  const graph = createGraph();
  let state = await graph.invoke({}, config);
  async function resume(id, reply) {
    state = await graph.invoke(resumeWith(id, reply), config);
  }
  render(<Questions interrupts={state.__interrupt__} resume={resume} />);

  const format = within(screen.getByRole('form', { name: 'Which format?' }));
  await userEvent.click(format.getByRole('radio', { name: 'CSV' }));
  await userEvent.click(format.getByRole('button', { name: 'Send' }));
  await waitFor(() => expect(state.format).toBe('Question: Which format?\nAnswer: CSV'));
  expect(state.mayDelete).toBeUndefined();

  const confirm = within(screen.getByRole('form', { name: 'Delete the old report?' }));
  await userEvent.click(confirm.getByRole('radio', { name: 'Confirm' }));
  await userEvent.click(confirm.getByRole('button', { name: 'Send' }));
  await waitFor(() => expect(state.mayDelete).toBe(true));
  expect(state.__interrupt__).toBeUndefined();
});

test('a reply that is not valid interrupts again, and a dismissal is no consent', async () => {
  const graph = createGraph();
  const first = interruptFor(await graph.invoke({}, config), 'confirmation');

  const refused = await graph.invoke(resumeWith(first.id, replyTo(first, 'answered', 'y')), config);
  const second = interruptFor(refused, 'confirmation');
  expect(second.value.request).toEqual(first.value.request);
  expect(second.value.issues).toHaveLength(1);

  const state = await graph.invoke(resumeWith(second.id, replyTo(second, 'cancelled')), config);
  expect(state.mayDelete).toBe(false);
});
