import type { ChatModelAdapter } from '@assistant-ui/react';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Chat } from './chat.js';
import { resultText } from './result-text.js';

const FORMAT = { question: 'Which format?', options: ['PDF', 'CSV'], asker: 'Your bank' };

const callWith = (args) => ({
  type: 'tool-call',
  toolCallId: 'call-1',
  toolName: 'ask_user',
  args,
  argsText: JSON.stringify(args),
});

/** A model that streams one call, and then repeats the result that it is given. */
async function startChat(args, untilComplete) {
  const run = vi.fn<ChatModelAdapter['run']>(async function* (options) {
    const earlier = [...options.messages, options.unstable_getMessage()]
      .flatMap(({ content }) => content)
      .find(({ type }) => type === 'tool-call');
    if (earlier) {
      yield { content: [{ type: 'text', text: `Told: ${await resultText(earlier)}` }] };
      return;
    }
    yield { content: [callWith({ question: 'Which fo' })] };
    await untilComplete;
    yield { content: [callWith(args)], status: { type: 'requires-action', reason: 'tool-calls' } };
  });
  render(<Chat model={{ run }} />);
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Export it{Enter}');
  return run;
}

test('a streamed call becomes a card, and its answer continues the run once', async () => {
  const { promise, resolve: complete } = Promise.withResolvers();
  const run = await startChat(FORMAT, promise);
  expect((await screen.findByText('Which fo')).closest('[aria-busy=true]')).not.toBeNull();
  expect(Object.keys(run.mock.calls[0][0].context.tools)).toEqual(['ask_user']);

  complete();
  await userEvent.click(await screen.findByRole('radio', { name: 'CSV' }));
  expect(screen.queryByText(/Your bank/)).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));

  expect(await screen.findByText(/^Told:/)).toHaveTextContent('Answer: CSV');
  expect(run).toHaveBeenCalledTimes(2);
  expect(screen.queryByRole('radio')).toBeNull();
});

test('a dismissal is no consent', async () => {
  await startChat(FORMAT);
  await screen.findByRole('radio', { name: 'CSV' });
  await userEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
  expect(await screen.findByText(/^Told:/)).toHaveTextContent('This is not consent');
});

test('a message typed past the question is no consent, and closes the card', async () => {
  await startChat(FORMAT);
  await screen.findByRole('radio', { name: 'CSV' });
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Later{Enter}');
  expect(await screen.findByText(/^Told:/)).toHaveTextContent('no consent');
  expect(screen.queryByRole('radio')).toBeNull();
});

test('a malformed call can be dismissed, and the model learns what to correct', async () => {
  await startChat({ question: 'Which format?', type: 'single_select' });
  await screen.findAllByText('This question could not be shown.');
  await userEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
  expect(await screen.findByText(/^Told:/)).toHaveTextContent('options');
});
