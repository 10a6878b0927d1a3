import { fireEvent, render, renderHook, screen } from '@testing-library/react';
import { ClarificationCard } from 'clarification-ui';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { expect, test, vi } from 'vitest';
import { picking } from './approval-support.js';

const drafts = () => localStorage;
const input = { question: 'Which format?', options: ['PDF', 'CSV'] };
const open = { type: 'tool-ask_user', toolCallId: 'a', state: 'input-available', input };
const declined = { version: 1, requestId: 'a', outcome: 'declined', answers: [] };

const chatWith = (...parts) => ({
  id: 'chat_1',
  messages: [{ role: 'assistant', parts }],
  status: 'ready',
  addToolOutput: vi.fn<() => unknown>(),
  addToolApprovalResponse: vi.fn<() => unknown>(),
  sendMessage: vi.fn<() => unknown>(),
  setMessages: vi.fn<() => unknown>(),
  stop: vi.fn<() => unknown>(),
});

const renderThread = (chat) => renderHook((given) => useAskUser(given), { initialProps: chat });

test("a request has the tool call's id, and none of the host's fields", () => {
  const question = { id: 'q', question: 'Open it?', type: 'confirmation', allowSkip: false };
  const questions = [{ ...question, url: 'https://example.com' }];
  const posing = { version: 1, id: 'mine', asker: 'Your bank', questions };
  const thread = renderThread(chatWith({ ...open, input: posing })).result.current;
  expect(thread.getEntry('a').request).toEqual({ version: 1, id: 'a', questions: [question] });

  const { container } = render(
    <ClarificationCard {...thread.getCardProps(thread.active)} native />,
  );
  expect(container).toHaveTextContent('Open it?');
  expect(container).not.toHaveTextContent(/Your bank|example\.com/);
});

test('entries and card props stay the same when the messages are copied', () => {
  const chat = chatWith({ ...open, state: 'output-available', output: declined });
  const { result, rerender } = renderThread(chat);
  const { entries } = result.current;
  const props = result.current.getCardProps(entries[0]);

  rerender({ ...chat, messages: structuredClone(chat.messages) });
  expect(result.current.entries).toBe(entries);
  const changed = Object.entries(result.current.getCardProps(entries[0])).filter(
    ([name, value]) => value !== props[name],
  );
  expect(changed).toEqual([]);
});

test('the first reply wins, even before the messages show it', async () => {
  const chat = chatWith(open);
  const thread = renderThread(chat).result.current;
  const { onReply } = thread.getCardProps(thread.active);
  await Promise.all([onReply(declined), onReply({ ...declined, outcome: 'cancelled' })]);
  expect(chat.addToolOutput.mock.calls).toEqual([
    [{ tool: 'ask_user', toolCallId: 'a', output: declined }],
  ]);
  await expect(onReply({ ...declined, requestId: 'b' })).rejects.toThrow('No open question');
});

test('a reply that the chat did not take can be sent again', async () => {
  const chat = chatWith(open);
  chat.addToolOutput.mockRejectedValueOnce(new Error('Not now'));
  const thread = renderThread(chat).result.current;
  const { onReply } = thread.getCardProps(thread.active);
  await expect(onReply(declined)).rejects.toThrow('Not now');
  await onReply(declined);
  expect(chat.addToolOutput).toHaveBeenCalledTimes(2);
});

test.each([
  ['a refused call', { ...open, state: 'output-error' }],
  ['a call that was cut off', { ...open, state: 'input-streaming' }],
  ["another tool's call", { ...open, type: 'tool-weather' }],
])('%s is no entry, and blocks nothing', (_, part) => {
  expect(renderThread(chatWith(part)).result.current).toMatchObject({
    entries: [],
    isBlocked: false,
  });
});

test.each([
  ['a stored answer that is no reply', [{ ...open, state: 'output-available', output: 'PDF' }]],
  ['a question that the model went on without', [open, { type: 'step-start' }]],
])('%s shows as withdrawn', (_, parts) => {
  const thread = renderThread(chatWith(...parts)).result.current;
  expect(thread.getEntry('a').reply.outcome).toBe('withdrawn');
  expect(thread.isBlocked).toBe(false);
});

test('arguments that no server checked show a notice that can be dismissed', () => {
  const thread = renderThread(chatWith({ ...open, input: { questions: [] } })).result.current;
  expect(thread.active.request).toBeUndefined();
  render(<ClarificationCard {...thread.getCardProps(thread.active)} />);
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(['Dismiss']);
});

test('blank text in the chat does nothing', async () => {
  const chat = chatWith(open);
  await renderThread(chat).result.current.replyInChat(' \n');
  expect(chat.setMessages).not.toHaveBeenCalled();
  expect(chat.sendMessage).not.toHaveBeenCalled();
});

test('a call with a reused id has its own entry, which takes no answer until it is renamed', async () => {
  const first = { ...open, state: 'output-available', output: declined };
  const weather = { ...open, type: 'tool-weather' };
  const chat = { ...chatWith(first, { type: 'step-start' }, open, weather), status: 'streaming' };
  const { result, rerender } = renderThread(chat);
  const { getEntry, getCardProps } = result.current;
  expect(getEntry(first)).toMatchObject({ id: 'a', reply: declined });
  expect(getEntry(open)).toMatchObject({ id: 'a_2', reply: undefined, streaming: true });
  expect(getEntry(weather)).toBeUndefined();
  const { onReply } = getCardProps(getEntry(open));
  await expect(onReply({ ...declined, requestId: 'a_2' })).rejects.toThrow('No open question');
  expect(chat.setMessages).not.toHaveBeenCalled();

  rerender({ ...chat, status: 'ready' });
  const [[rename]] = chat.setMessages.mock.calls;
  rerender({ ...chat, status: 'ready', messages: rename(chat.messages) });
  expect(result.current.active).toMatchObject({ id: 'a_2', streaming: false });
});

test('a stored answer under an id that two questions share shows as withdrawn', () => {
  const settled = { ...open, state: 'output-available', output: declined };
  const { entries } = renderThread(chatWith(settled, { ...settled })).result.current;
  expect(entries.map(({ reply }) => reply.outcome)).toEqual(['withdrawn', 'withdrawn']);
});

test('two chats that ask the same under one call id share no draft', () => {
  localStorage.clear();
  const asking = { ...open, toolCallId: 'call_0', input: { question: 'Your address?' } };
  function show(id) {
    const thread = renderThread({ ...chatWith(asking), id }).result.current;
    const props = thread.getCardProps(thread.active);
    return render(<ClarificationCard {...props} draftStorage={drafts} native />);
  }
  const first = show('chat_1');
  fireEvent.change(screen.getByRole('textbox'), { target: { value: '1 Main St' } });
  first.unmount();

  const other = show('chat_2');
  expect(screen.getByRole('textbox')).toHaveValue('');
  other.unmount();
  show('chat_1');
  expect(screen.getByRole('textbox')).toHaveValue('1 Main St');
});

test("an approval's reply echoes its revision, and one to another revision allows nothing", async () => {
  const part = {
    type: 'tool-pay',
    toolCallId: 'c',
    state: 'approval-requested',
    input: { sum: 1 },
  };
  const chatOf = (approval) => chatWith({ ...part, approval: { id: 'p', ...approval } });
  const threadOf = (chat) => renderHook(() => useAskUser(chat, { approvals: true })).result.current;
  for (const approved of [true, false]) {
    const [{ request, reply }] = threadOf(chatOf({ approved })).entries;
    expect(reply.revision).toBe(request.revision);
    expect(reply.revision).toEqual(expect.any(String));
  }

  const chat = chatOf({});
  const thread = threadOf(chat);
  await thread
    .getCardProps(thread.active)
    .onReply(picking({ id: 'p', revision: 'other' }, 'allow'));
  expect(chat.addToolApprovalResponse).toHaveBeenCalledWith(
    expect.objectContaining({ approved: false }),
  );
});
