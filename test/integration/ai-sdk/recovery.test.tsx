import { useChat } from '@ai-sdk/react';
import { act, renderHook, waitFor } from '@testing-library/react';
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
  streamText,
  tool,
  toUIMessageStream,
} from 'ai';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { prepareAskUser } from 'clarification-ui/ai-sdk/server';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { call, lastPrompt, resultsSeenBy, scriptedModel } from './scripted-model.js';

const PAY = call('pay', {}, 'pay');
const BUILD = call('build', {}, 'build');
const ASK = call('ask', { question: 'Go on?', type: 'yes_no' });

/** The real route. Each response is made whole, so that its tools run, and then `pass` may cut it. */
function createServer(responses, hasMessageIds) {
  const server = { model: scriptedModel(...responses), ran: [], pass: undefined };
  const inputSchema = z.object({});
  const pay = tool({ inputSchema, execute: () => `Paid ${server.ran.push('pay')}` });
  const build = tool({
    inputSchema,
    async *execute() {
      server.ran.push('build');
      yield 'Halfway';
      yield 'Built';
    },
  });

  async function fetch(_, { body }) {
    const { messages, tools: own } = await prepareAskUser(JSON.parse(body).messages);
    const tools = { ...own, pay, build };
    const { stream } = streamText({
      model: server.model,
      tools,
      messages: await convertToModelMessages(messages, { tools }),
      toolApproval: { pay: 'user-approval' },
      experimental_toolApprovalSecret: 'secret',
    });
    const ids = hasMessageIds && {
      originalMessages: messages,
      generateMessageId: () => crypto.randomUUID(),
    };
    const events = await Array.fromAsync(toUIMessageStream({ stream, ...ids }));
    const { pass = (all) => all } = server;
    server.pass = undefined;
    return createUIMessageStreamResponse({ stream: ReadableStream.from(pass(events)) });
  }
  return Object.assign(server, { transport: new DefaultChatTransport({ fetch }) });
}

/** Each way for a response to end after `count` events. */
const CUTS = {
  'an error': (count) => (events) => [
    ...events.slice(0, count),
    { type: 'error', errorText: 'Lost' },
  ],
  "an error that follows the route's data": (count) => (events) =>
    CUTS['an error'](count + 1)([{ type: 'data-status', data: 'Working' }, ...events]),
  'a silent end': (count) => (events) => events.slice(0, count),
};

function openChat(server, options = {}) {
  const { result, unmount } = renderHook(() => {
    const chat = useChat({
      transport: server.transport,
      sendAutomaticallyWhen: (state) =>
        lastAssistantMessageIsCompleteWithToolCalls(state) ||
        lastAssistantMessageIsCompleteWithApprovalResponses(state),
      ...options,
    });
    return { chat, ...useAskUser(chat, { approvals: true }) };
  });

  /** Does something, and waits for the requests that follow from it. */
  async function perform(action) {
    await act(async () => void action(result.current));
    await waitFor(() => expect(result.current.chat.status).toMatch(/ready|error/), { interval: 1 });
  }
  const answer = (value) =>
    perform(({ active, getCardProps }) => {
      const { id, revision, questions } = active.request;
      const answers = [{ questionId: questions[0].id, value }];
      const reply = { version: 1, requestId: id, revision, outcome: 'answered', answers };
      return getCardProps(active).onReply(reply);
    });
  function reload() {
    const messages = JSON.parse(JSON.stringify(result.current.chat.messages));
    unmount();
    return openChat(server, { ...options, messages });
  }
  return {
    now: () => result.current,
    perform,
    answer,
    reload,
    send: (text) => perform(({ chat }) => chat.sendMessage({ text })),
    retry: () => perform(({ retry }) => retry()),
    lastWords: () => result.current.chat.messages.at(-1).parts.at(-1).text,
  };
}

describe.each([
  ['a plain route', false],
  ['a route that names its messages', true],
])('with %s', (_, hasMessageIds) => {
  /** Allows a call whose response is cut before the tool's result. */
  async function loseResult(cut, options?) {
    const server = createServer([[PAY]], hasMessageIds);
    const page = openChat(server, options);
    await page.send('Pay');
    server.pass = cut(1);
    await page.answer('allow');
    expect(server.ran).toEqual(['pay']);
    return { server, page };
  }

  test.each(Object.entries(CUTS))('after %s, Retry warns and asks again', async (_, cut) => {
    const { server, page } = await loseResult(cut);
    await page.retry();
    expect(page.now().active.request.questions[0].warning).toContain('may have run already');
    expect([server.ran, page.now().canRetry]).toEqual([['pay'], false]);

    await page.answer('allow');
    expect(resultsSeenBy(server.model).pay.value).toBe('Paid 2');
    expect([page.lastWords(), page.now().canRetry]).toEqual(['Done.', false]);
  });

  test('after reloads it asks too, and a no tells the model that the call may have run', async () => {
    const { server, page: first } = await loseResult(CUTS['an error']);
    const second = first.reload();
    await second.retry();
    const page = second.reload();
    expect(page.now().active.request.questions[0].warning).toContain('may have run already');
    await page.answer('deny');
    expect(resultsSeenBy(server.model).pay.reason).toMatch(/may have run.*denied it/);
    expect(page.now().entries[0].reply.answers).toEqual([
      { questionId: 'approval', value: 'deny' },
    ]);
    expect(server.ran).toEqual(['pay']);
  });

  test.each([
    ["the host's own resend", {}, ({ chat }) => chat.sendMessage()],
    ['a message', {}, ({ chat }) => chat.sendMessage({ text: 'Well?' })],
    [
      'a queued message',
      { experimental_queue: true },
      ({ chat }) => chat.sendMessage({ text: 'Well?' }),
    ],
    ['a reply in the chat', {}, ({ replyInChat }) => replyInChat('Well?')],
  ])('%s does not run a lost call again', async (_, options, action) => {
    const { server, page } = await loseResult(CUTS['an error'], options);
    await page.perform(action);
    expect(resultsSeenBy(server.model).pay.value).toContain('may have run');
    expect(server.ran).toEqual(['pay']);
  });

  test.each([
    ['an answer', ASK, true],
    ['an allow', PAY, 'allow'],
    ['a denial', PAY, 'deny'],
  ])('an empty response to %s ends with Retry', async (_, asking, value) => {
    const server = createServer([[asking], [], []], hasMessageIds);
    const page = openChat(server);
    await page.send('Go');
    await page.answer(value);
    for (const calls of [2, 3]) {
      expect([server.model.doStreamCalls.length, page.now().canRetry]).toEqual([calls, true]);
      await page.retry();
    }
    expect(page.lastWords()).toBe('Done.');
    expect(server.ran).toEqual(value === 'allow' ? ['pay'] : []);
  });

  test('empty responses to a step that needed no answer end too', async () => {
    const server = createServer([[BUILD], ...Array.from({ length: 50 }, () => [])], hasMessageIds);
    const page = openChat(server);
    await page.send('Go');
    expect(server.model.doStreamCalls.length).toBeLessThan(10);
    expect(page.now().canRetry).toBe(true);
  });
});

test.each([
  ['an error', false],
  ['an error', true],
  ['a silent end', false],
])('after %s at any event (reloaded: %s), the chat goes on', async (how, isReloaded) => {
  for (const goOn of ['retry', 'message']) {
    for (let count = 0, total = 1; count < total; count++) {
      const server = createServer([[BUILD, ASK, PAY]], false);
      server.pass = (events) => ((total = events.length), CUTS[how](count)(events));
      let page = openChat(server);
      await page.send('Go');
      if (isReloaded) page = page.reload();

      if (goOn === 'retry') {
        while (page.now().active) await page.answer(page.now().active.isApproval ? 'deny' : true);
        await page.retry();
      }
      // A call that ends in silence looks like one that the browser is still to answer.
      const needsMessage = goOn === 'message' || (how === 'a silent end' && !page.lastWords());
      if (needsMessage) await page.send('Well?');

      const told = JSON.stringify(lastPrompt(server.model));
      expect({ goOn, count, words: page.lastWords() }).toEqual({ goOn, count, words: 'Done.' });
      expect(told).not.toContain('Halfway');
      expect(server.ran).toEqual(['build']);
    }
  }
});

test("a server's descriptor is shown, with its warning", async () => {
  const server = createServer([[PAY]], false);
  const approvalDescriptor = { scope: 'account:pay', warning: 'It cannot be undone.' };
  server.pass = (events) =>
    events.map((event) => (event.approvalId ? { ...event, approvalDescriptor } : event));
  const page = openChat(server);
  await page.send('Pay');
  expect(page.now().active.request.questions[0]).toMatchObject({
    warning: 'It cannot be undone.',
    details: [{ name: 'pay' }, { input: { scope: 'account:pay' } }],
  });
  await page.answer('allow');
  expect(server.ran).toEqual(['pay']);
});

test('an allow covers no later call', async () => {
  const server = createServer([[PAY], [call('again', {}, 'pay')]], false);
  const page = openChat(server);
  await page.send('Pay');
  await page.answer('allow');
  expect(page.now().active.request.questions[0].warning).toBeUndefined();
  expect(server.ran).toEqual(['pay']);
});
