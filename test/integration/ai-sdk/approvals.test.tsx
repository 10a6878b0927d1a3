import { useChat } from '@ai-sdk/react';
import { act, renderHook, waitFor } from '@testing-library/react';
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  streamText,
  tool,
  toUIMessageStream,
} from 'ai';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { REFUSALS } from '../support/person.js';
import { call, resultsSeenBy, scriptedModel } from './scripted-model.js';

async function start(
  recipients,
  { chatOptions = {}, approvals = true, policy = {}, secrets = [], isEditable = () => false } = {},
) {
  const model = scriptedModel(recipients.map((to) => call(to, { to }, 'pay')));
  const execute = vi.fn<(input: object) => string>(() => 'Paid');
  async function route(_, { body }) {
    const to = z.string().refine((name) => name !== 'Mallory', 'Not a payee.');
    const own = { pay: tool({ inputSchema: z.object({ to }), execute }) };
    const editable = isEditable() ? own : {};
    const prepared = await prepareAskUser(JSON.parse(body).messages, { editable });
    const tools = { ...own, ...prepared.tools };
    const { stream } = streamText({
      model,
      tools,
      messages: await convertToModelMessages(prepared.messages, { tools }),
      toolApproval: { pay: { type: 'user-approval', reason: 'It costs money.', ...policy } },
      experimental_toolApprovalSecret: secrets.shift(),
      onError() {},
    });
    return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
  }
  const options = {
    transport: new DefaultChatTransport({ fetch: route }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    ...chatOptions,
  };
  const { result } = renderHook(() => {
    const chat = useChat(options);
    return { chat, ...useAskUser(chat, { approvals }) };
  });
  await act(() => result.current.chat.sendMessage({ text: 'Pay' }));

  return {
    result,
    paid: () => execute.mock.calls.map(([{ to }]) => to),
    reply: (replyTo) => {
      const { active, getCardProps } = result.current;
      return act(() => getCardProps(active).onReply(replyTo(active)));
    },
    told: async () => {
      await waitFor(() =>
        expect(result.current.chat.messages.at(-1).parts.at(-1).text).toBe('Done.'),
      );
      expect(model.doStreamCalls).toHaveLength(2);
      return resultsSeenBy(model);
    },
  };
}

const picking =
  (value, note?) =>
  ({ id }) => ({
    version: 1,
    requestId: id,
    outcome: 'answered',
    answers: [{ questionId: 'approval', value, note }],
  });

test('calls are shown whole, decided apart and sent together', async () => {
  const { result, reply, told, paid } = await start(['Ada', 'Bo']);
  expect(result.current.active.request.questions[0]).toMatchObject({
    description: 'It costs money.',
    details: [{ type: 'call', name: 'pay', input: { to: 'Ada' } }],
    choices: [{ id: 'allow' }, { id: 'deny' }],
  });
  await reply(picking('deny'));
  await reply(picking('allow'));
  expect((await told()).Bo.value).toBe('Paid');
  expect(paid()).toEqual(['Bo']);
  expect(result.current.entries.map((entry) => entry.reply.answers[0].value)).toEqual([
    'deny',
    'allow',
  ]);
  expect(result.current.canRetry).toBe(false);
});

test.each(REFUSALS)('after $name nothing runs, and model and card say why', async (refusal) => {
  const { result, reply, told, paid } = await start(['Ada']);
  const { request } = result.current.active;
  await reply(refusal.replyTo);
  expect(JSON.stringify(await told())).toContain(refusal.reads);
  expect(paid()).toEqual([]);
  expect(result.current.entries[0].reply).toEqual(refusal.replyTo(request));
});

test('a yes with a condition attached runs nothing', async () => {
  const { reply, told, paid } = await start(['Ada']);
  await reply(picking('allow', 'Only half'));
  expect(JSON.stringify(await told())).toContain('did not run');
  expect(paid()).toEqual([]);
});

test.each([
  ['replyInChat', {}, ({ replyInChat }) => replyInChat('Wait')],
  [
    'replyInChat with a queue',
    { experimental_queue: true },
    ({ replyInChat }) => replyInChat('Wait'),
  ],
  ['a plain sendMessage', {}, ({ chat }) => chat.sendMessage({ text: 'Wait' })],
])('a message by %s closes the card as a refusal', async (_, chatOptions, send) => {
  const { result, told, paid } = await start(['Ada'], { chatOptions });
  await act(() => send(result.current));
  expect((await told()).Ada.value).toMatch(/did not run.*Their message: Wait/);
  expect(paid()).toEqual([]);
  expect(result.current.entries[0].reply).toMatchObject({ outcome: 'replied', message: 'Wait' });
});

test('a message after one yes of two leaves no call without a result', async () => {
  const { result, reply, told, paid } = await start(['Ada', 'Bo']);
  await reply(picking('allow'));
  await act(() => result.current.replyInChat('Wait'));
  expect(Object.keys(await told())).toEqual(['Ada', 'Bo']);
  expect(paid()).toEqual([]);
});

test.each([
  ['without the option', { approvals: false }],
  ['for a call that a policy decides', { policy: { type: 'denied' } }],
])('there is no card %s', async (_, options) => {
  const { result } = await start(['Ada'], options);
  expect(result.current.entries).toEqual([]);
});

test('with a secret, an input that changed in the browser does not run', async () => {
  const { result, reply, paid } = await start(['Ada'], { secrets: ['one', 'one'] });
  const change = (messages) =>
    JSON.parse(JSON.stringify(messages).replace('"to":"Ada"', '"to":"Bo"'));
  await act(async () => result.current.chat.setMessages(change));
  await reply(picking('allow'));
  await waitFor(() => expect(result.current.chat.status).toBe('error'));
  expect(paid()).toEqual([]);
});

test('after the secret has changed nothing runs, and a message gets the chat going', async () => {
  const { result, reply, told, paid } = await start(['Ada'], { secrets: ['one', 'two', 'two'] });
  await reply(picking('allow'));
  await waitFor(() => expect(result.current.chat.status).toBe('error'));
  await act(() => result.current.replyInChat('Hello?'));
  expect((await told()).Ada.value).toContain('may not have run');
  expect(paid()).toEqual([]);
});

const editing =
  (to) =>
  ({ id }) => ({
    version: 1,
    requestId: id,
    outcome: 'answered',
    answers: [{ questionId: 'approval', value: 'edit', edit: { to } }],
  });

test('an edit runs in place of the signed input, and the model reads of it', async () => {
  const { reply, paid, told } = await start(['Ann'], {
    isEditable: () => true,
    secrets: ['s', 's'],
  });
  await reply(editing('Bob'));
  expect(JSON.stringify(await told())).toMatch(/edited this call.*Bob.*Paid/);
  expect(paid()).toEqual(['Bob']);
});

test.each([
  ['that the schema refuses', 'Mallory', [true, true], /to: Not a payee/],
  ['of a tool that is no longer editable', 'Bob', [true, false], /takes no such edit/],
])('an edit %s runs nothing, and reads as denied', async (_, to, turns, reads) => {
  const { result, reply, paid, told } = await start(['Ann'], { isEditable: () => turns.shift() });
  await reply(editing(to));
  expect(JSON.stringify(await told())).toMatch(reads);
  expect(paid()).toEqual([]);
  expect(result.current.entries[0].reply.answers[0].value).toBe('deny');
});
