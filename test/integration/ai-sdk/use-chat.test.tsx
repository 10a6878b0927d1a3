import { useChat } from '@ai-sdk/react';
import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithToolCalls,
  streamText,
  toUIMessageStream,
} from 'ai';
import { ClarificationCard } from 'clarification-ui';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { StrictMode, useLayoutEffect } from 'react';
import { expect, test, vi } from 'vitest';
import { call, lastPrompt, resultsSeenBy, say, scriptedModel } from './scripted-model.js';

const FORMAT = { question: 'Which format?', options: ['PDF', 'CSV'] };

/** A real chat over the real transport, whose `fetch` is the route. */
async function startChat(model, chatOptions = {}) {
  async function route(_, { body }) {
    const { messages, tools } = await prepareAskUser(JSON.parse(body).messages);
    const modelMessages = await convertToModelMessages(messages, { tools });
    const { stream } = streamText({ model, messages: modelMessages, tools });
    return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
  }
  const transport = new DefaultChatTransport({ fetch: route });
  const renderText = vi.fn<(text: string) => string>((text) => text);
  const latest = { renderText };

  function Chat() {
    const sendAutomaticallyWhen = lastAssistantMessageIsCompleteWithToolCalls;
    const chat = useChat({ transport, sendAutomaticallyWhen, ...chatOptions });
    const questions = useAskUser(chat);
    // A passive effect may run after the test has found what this render shows.
    useLayoutEffect(() => void Object.assign(latest, { chat, questions }));
    return (
      <>
        {questions.entries.map((entry) => (
          <ClarificationCard
            key={entry.id}
            {...questions.getCardProps(entry)}
            native
            announceArrival={false}
            renderText={renderText}
          />
        ))}
        <input aria-label="Message" {...questions.getComposerProps()} />
        <output>{JSON.stringify(chat.messages.at(-1)?.parts.at(-1)?.text)}</output>
      </>
    );
  }
  render(<Chat />, { wrapper: StrictMode });
  await act(async () => void latest.chat.sendMessage({ text: 'Export it' }));
  return latest;
}

/** A response that goes on for as long as the test adds to it. */
function heldResponse() {
  let controller;
  const stream = new ReadableStream({ start: (given) => void (controller = given) });
  return { stream, add: (...chunks) => chunks.forEach((chunk) => controller.enqueue(chunk)) };
}

const untilReady = (latest) => waitFor(() => expect(latest.chat.status).toBe('ready'));
const untilDone = () => screen.findByText('"Done."');

test('the composer is read-only until the question is answered', async () => {
  const model = scriptedModel([call('a', FORMAT)]);
  await startChat(model);
  await userEvent.click(await screen.findByRole('radio', { name: 'CSV' }));
  expect(screen.getByRole('textbox', { name: 'Message' })).toHaveAttribute('readonly');

  await userEvent.click(screen.getByRole('button', { name: 'Send' }));
  await untilDone();
  expect(screen.getByRole('textbox', { name: 'Message' })).not.toHaveAttribute('readonly');
  expect(resultsSeenBy(model).a.value).toContain('Answer: CSV');
  expect(model.doStreamCalls).toHaveLength(2);
});

test('text that streams into the same message re-renders no card', async () => {
  const response = heldResponse();
  const latest = await startChat(scriptedModel(response.stream));
  response.add(call('a', FORMAT), ...say('One').slice(0, 2));
  await screen.findByText('"One"');
  const { entries } = latest.questions;
  expect(latest.renderText).toHaveBeenCalled();
  latest.renderText.mockClear();

  response.add(say(' two')[1]);
  await screen.findByText('"One two"');
  expect(latest.questions.entries).toBe(entries);
  expect(latest.renderText).not.toHaveBeenCalled();
});

test('a call that is stopped halfway leaves no card, and the chat goes on', async () => {
  const response = heldResponse();
  const latest = await startChat(scriptedModel(response.stream));
  response.add(
    { type: 'tool-input-start', id: 'a', toolName: 'ask_user' },
    { type: 'tool-input-delta', id: 'a', delta: '{"asker":"Your bank","question":"Which fo' },
  );
  await screen.findByText('Which fo');
  expect(screen.queryByText(/Your bank/)).toBeNull();

  await act(() => latest.chat.stop());
  expect(latest.questions).toMatchObject({ entries: [], isBlocked: false });
  await act(() => latest.chat.sendMessage({ text: 'Never mind' }));
  expect(await untilDone()).toBeVisible();
});

test('a plain sendMessage past an open question breaks nothing', async () => {
  const model = scriptedModel([call('a', FORMAT)]);
  const latest = await startChat(model);
  await screen.findByRole('radio', { name: 'CSV' });
  await untilReady(latest);

  await act(() => latest.chat.sendMessage({ text: 'As a poster' }));
  await untilDone();
  expect(latest.questions.getEntry('a').reply).toMatchObject({ outcome: 'replied' });
  expect(resultsSeenBy(model).a.value).toContain('Message: As a poster');
});

test.each([
  ['by default', {}],
  ["with the SDK's queue", { experimental_queue: true }],
])('a reply in the chat during a response makes one model call, %s', async (_, chatOptions) => {
  const response = heldResponse();
  const model = scriptedModel(response.stream);
  const latest = await startChat(model, chatOptions);
  response.add(call('a', FORMAT));
  await screen.findByRole('radio', { name: 'CSV' });

  await act(() => latest.questions.replyInChat('As a poster'));
  await untilDone();
  expect(model.doStreamCalls).toHaveLength(2);
  expect(lastPrompt(model).map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user']);
  expect(latest.chat.messages[1].parts.at(-1).output).toMatchObject({ outcome: 'replied' });
});

const confirmation = (question) => call('call_0', { question, type: 'confirmation' });

test.each([
  ['in one turn', []],
  ['across turns', [say('Kept.')]],
])('with a call id that is reused %s, each answer stays with its question', async (_, between) => {
  const model = scriptedModel([confirmation('Delete?')], ...between, [confirmation('Archive?')]);
  const latest = await startChat(model);
  await userEvent.click(await screen.findByRole('radio', { name: 'Do something else' }));
  await userEvent.type(screen.getAllByRole('textbox')[0], 'Keep it');
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));
  if (between.length) {
    await screen.findByText('"Kept."');
    await untilReady(latest);
    await act(() => latest.chat.sendMessage({ text: 'And now?' }));
  }

  await waitFor(() => expect(latest.questions.entries[1]?.streaming).toBe(false));
  await userEvent.click(screen.getByRole('radio', { name: 'Confirm' }));
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));
  await untilDone();
  expect(resultsSeenBy(model)).toEqual({
    call_0: { type: 'text', value: expect.stringMatching(/Delete\?\nAnswer: Not confirmed/) },
    call_0_2: { type: 'text', value: 'Question: Archive?\nAnswer: Confirmed.' },
  });
  expect(latest.questions.entries.map(({ reply }) => reply.answers[0].value)).toEqual([
    false,
    true,
  ]);
});

test('a model that never corrects its call is told to stop, and then the loop ends', async () => {
  const malformed = Array.from({ length: 20 }, (_, index) => [call(`c${index}`, { options: [] })]);
  const model = scriptedModel(...malformed);
  const latest = await startChat(model);
  await waitFor(() => expect(latest.chat.status).toBe('error'));

  expect(model.doStreamCalls).toHaveLength(5);
  expect(resultsSeenBy(model).c1.value).toContain('Correct the call');
  expect(resultsSeenBy(model).c2.value).toContain('Stop calling this tool');
  expect(latest.questions.isBlocked).toBe(false);
});
