import { act, cleanup, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard, ClarificationDock } from 'clarification-ui';
import { useConversation } from 'clarification-ui/client';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { answer, ELI, FAY, question, startServer, URL } from './support.js';

async function setUp(options?) {
  const server = startServer(options);
  const responder = await server.conversation('a');
  const request = await responder.open(question('First?'), { id: 'call_0' });
  const { result, ...view } = renderHook(
    (conversation) => useConversation({ url: URL, conversation, fetch: server.fetch }),
    { initialProps: 'a', wrapper: StrictMode },
  );
  const reaches = (status) => waitFor(() => expect(result.current.status).toBe(status));
  const asked = () => result.current.entries.map((each) => each.request.questions[0].question);
  const send = (reply) => result.current.getCardProps(result.current.entries[0]).onReply(reply);
  await reaches('live');
  return { ...server, ...view, responder, request, result, reaches, asked, send };
}

const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
const useFakeClock = () => vi.useFakeTimers({ shouldAdvanceTime: true });

test('it has the history and what follows, and a reply is recorded with who gave it', async () => {
  const { responder, request, result, asked, send } = await setUp();
  await responder.open(question('Second?'));
  await waitFor(() => expect(asked()).toEqual(['First?', 'Second?']));

  await act(() => send(answer(request)));
  const [{ reply, by, resolvedAt }] = responder.history();
  expect(by).toEqual({ id: FAY.id, name: FAY.name });
  expect(result.current.entries[0]).toMatchObject({ reply, by, resolvedAt });
  expect(result.current.active).toBe(result.current.entries[1]);
});

test.each([
  [
    'a card',
    (thread) =>
      thread.entries.map((entry) => (
        <ClarificationCard key={entry.id} {...thread.getCardProps(entry)} />
      )),
  ],
  ['the dock', (thread) => <ClarificationDock thread={thread} />],
])('a draft in %s outlasts a reload, and is removed once it is sent', async (_, show) => {
  const server = startServer();
  const responder = await server.conversation('a');
  await responder.open(question('First?'));
  const Chat = () => show(useConversation({ url: URL, conversation: 'a', fetch: server.fetch }));
  render(<Chat />);
  await userEvent.click(await screen.findByRole('radio', { name: 'CSV' }));
  cleanup();

  render(<Chat />);
  expect(await screen.findByRole('radio', { name: 'CSV' })).toBeChecked();
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));
  await waitFor(() => expect(responder.pending()).toEqual([]));
  await waitFor(() => expect(sessionStorage).toHaveLength(0));
});

test('it polls where there are no locks', async () => {
  delete navigator.locks;
  const { responder, asked, network } = await setUp();
  await responder.open(question('Second?'));
  await waitFor(() => expect(asked()).toEqual(['First?', 'Second?']));
  expect(network.requests.at(-1).headers).toHaveProperty('last-event-id');
});

test('a stream that goes silent is given up, and the next loses nothing', async () => {
  useFakeClock();
  const { responder, result, network, reaches, asked } = await setUp();
  await pass(120_000);
  expect(network.requests).toHaveLength(1);

  network.isSilent = true;
  await responder.open(question('Second?'));
  await pass(35_000);
  expect(result.current.status).toBe('offline');
  expect(asked()).toEqual(['First?']);

  network.isSilent = false;
  await pass(35_000);
  await reaches('live');
  expect(asked()).toEqual(['First?', 'Second?']);
});

test('a reply that hangs fails in time, and can be sent again', async () => {
  useFakeClock();
  const { responder, request, network, send } = await setUp();
  network.intercept = (url) => (url.endsWith('/replies') ? new Promise(() => {}) : undefined);
  const failure = send(answer(request)).catch((error) => error);
  await pass(20_000);
  expect((await failure).message).toBe('No answer in time.');

  network.intercept = () => undefined;
  await act(() => send(answer(request)));
  expect(responder.pending()).toEqual([]);
});

test.each([
  ['a sign-in page', () => new Response('<html>')],
  ['other JSON', () => Response.json({ ok: true })],
  ["a proxy's error", () => new Response('<html>', { status: 502 })],
  ["a proxy's 404", () => new Response('<html>', { status: 404 })],
])('%s in place of the server counts as offline, and sends nothing', async (_name, respond) => {
  const { request, result, network, reaches, send } = await setUp();
  network.intercept = respond;
  await act(() => expect(send(answer(request))).rejects.toThrow(/did not take|JSON/));
  await reaches('offline');
  expect(result.current.active.id).toBe(request.id);
});

test('a refusal keeps its issues', async () => {
  const { request, send } = await setUp();
  await expect(send(answer(request, 'XLS'))).rejects.toMatchObject({
    code: 'invalid_reply',
    issues: [{ path: ['answers', 0] }],
  });
});

test.each([
  ['signed-out', undefined],
  ['not-found', ELI],
])('it forgets all when %s, and has it again afterwards', async (status, person) => {
  const { result, network, reaches, asked } = await setUp({ heartbeatMs: 200 });
  network.person = person;
  await reaches(status);
  expect(asked()).toEqual([]);

  network.person = FAY;
  act(() => result.current.reconnect());
  await waitFor(() => expect(asked()).toEqual(['First?']));
});

test('it starts again when the database is another', async () => {
  const { replaceDatabase, conversation, asked } = await setUp();
  await replaceDatabase();
  await (await conversation('a')).open(question('Anew?'), { id: 'call_0' });
  await waitFor(() => expect(asked()).toEqual(['Anew?']));
});

test('another conversation shows nothing of the last, and may not exist yet', async () => {
  const { conversation, result, rerender, reaches, asked } = await setUp();
  const scopeOf = () => result.current.getCardProps(result.current.entries[0]).draftScope;
  const firstScope = scopeOf();
  rerender('b');
  expect(asked()).toEqual([]);
  await reaches('not-found');
  await (await conversation('b')).open(question('Other?'), { id: 'call_0' });
  await waitFor(() => expect(asked()).toEqual(['Other?']));
  expect(scopeOf()).not.toBe(firstScope);
});

test('it asks for nothing once unmounted, or on a server', async () => {
  useFakeClock();
  const { network, fetch, unmount } = await setUp();
  unmount();
  const Chat = () => useConversation({ url: URL, conversation: 'a', fetch }).status;
  expect(renderToString(<Chat />)).toBe('loading');
  window.dispatchEvent(new Event('online'));
  await pass(120_000);
  expect(network.requests).toHaveLength(1);
});
