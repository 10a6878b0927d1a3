// A request never changes: one that differs in anything is another request.
import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard, useClarificationThread } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { parseRequest } from 'clarification-ui/core';
import { describe, expect, it, vi } from 'vitest';
import { approval, button, FORMAT, pendingReply, radio, showCard, textbox } from './support.js';

const notice = () => screen.queryByText(/^The question has changed/, { ignore: '[role=status]' });
const mailing = (count, fields = {}) => ({
  question: 'Send the mailing?',
  context: `${count} recipients`,
  type: 'yes_no',
  default: true,
  ...fields,
});

describe('the same request', () => {
  const { request } = parseRequest({ id: 'r', question: 'Name?' });

  it.each([
    ['written anew', { ...request }],
    ['with its keys in another order', Object.fromEntries(Object.entries(request).reverse())],
    ['with a revision', { ...request, revision: 'a' }],
    ['in the short form', { id: 'r', question: 'Name?' }],
  ])('%s resets nothing', async (_, same) => {
    const { user, update } = showCard(request);
    await user.type(textbox(), 'Ad');
    update({ request: same });
    expect(textbox()).toHaveValue('Ad');
    expect(textbox()).toHaveFocus();
    expect(notice()).toBeNull();
  });

  it('keeps its draft through a moment of streaming', async () => {
    const { user, update } = showCard(request);
    await user.type(textbox(), 'Ada');
    update({ request: { id: 'r' }, streaming: true });
    expect(notice()).toBeNull();
    update({});
    expect(textbox()).toHaveValue('Ada');
  });
});

describe('another request', () => {
  it.each([
    ['with no id', {}, {}],
    ['under the same id', { id: 'r' }, { id: 'r' }],
    ['under another id', { id: 'r' }, { id: 's' }],
  ])('%s never turns a no into the default yes', async (_, before, after) => {
    const { user, update, send, onReply } = showCard(mailing(412, before));
    await user.click(radio('No'));
    update({ request: mailing(413, after) });
    expect(notice()).toBeVisible();
    expect(screen.getByRole('heading')).toHaveFocus();
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('has changed'));
    update({ request: mailing(414, after) });
    await send();
    expect(onReply).not.toHaveBeenCalled();
    expect(screen.queryByRole('radio', { checked: true })).toBeNull();
  });

  it('has its default, and no notice, if nothing was entered', () => {
    showCard(mailing(412)).update({ request: mailing(413) });
    expect(radio('Yes')).toBeChecked();
    expect(notice()).toBeNull();
  });

  const cleaning = (description, second = FORMAT) => ({
    id: 'r',
    questions: [{ question: 'Clean up?', options: [{ label: 'Yes', description }, 'No'] }, second],
  });

  it.each([
    ['a description', cleaning('Deletes every file')],
    ['a question', cleaning('Deletes 3 temp files', mailing(1, { context: undefined }))],
  ])('starts at step one when %s changes during the review', async (_, changed) => {
    const { user, update } = showCard(cleaning('Deletes 3 temp files'));
    for (const name of ['Yes', 'CSV']) {
      await user.click(radio(name));
      await user.click(button('Next'));
    }
    update({ request: changed });
    expect(screen.getByRole('form', { name: 'Clean up?' })).toContainElement(notice());
    await user.click(radio('No'));
    await user.click(button('Next'));
    expect(screen.queryByRole('radio', { checked: true })).toBeNull();
  });

  it.each([
    ['a send', ({ send }) => send()],
    [
      'a reply from elsewhere',
      ({ update }) =>
        update({ reply: { version: 1, requestId: 'r', outcome: 'withdrawn', answers: [] } }),
    ],
  ])('that follows %s is simply the next one', async (_, settle) => {
    const card = showCard(mailing(1, { id: 'r' }));
    await card.user.click(radio('No'));
    await settle(card);
    card.update({ request: mailing(2, { id: 's' }) });
    expect(radio('Yes')).toBeChecked();
    expect(notice()).toBeNull();
  });
});

describe('a card that has settled', () => {
  it('and opens with new content never says that anything was cleared', async () => {
    const { send, update } = showCard(mailing(412, { id: 'r' }));
    await send();
    for (const count of [413, 414]) {
      update({ request: mailing(count, { id: 'r' }) });
      expect(notice()).toHaveTextContent('The question has changed since your reply.');
      expect(radio('Yes')).not.toBeChecked();
    }
  });

  it.each([
    ['id', { request: mailing(1, { id: 'again' }) }],
    ['key', { key: 'again' }],
  ])('asks a question with no id again under a new %s', async (_, anew) => {
    const onReply = vi.fn();
    const card = ({ key = 'first', request = mailing(1) }) => (
      <ClarificationCard key={key} request={request} onReply={onReply} />
    );
    const { rerender } = render(card({}));
    await userEvent.click(button('Send'));
    rerender(card({}));
    expect(screen.queryByRole('form')).toBeNull();
    rerender(card(anew));
    expect(notice()).toBeNull();
    await userEvent.click(button('Send'));
    expect(onReply).toHaveBeenCalledTimes(2);
  });
});

describe('a reply to an earlier version', () => {
  const EARLIER = { name: /^Answered for an earlier version/ };

  it('closes the card, and never reads as allowed', async () => {
    const command = (text) => approval({ details: [{ type: 'command', command: text }] });
    const { id, revision } = command('ls');
    const answers = [{ questionId: 'approval', value: 'allow' }];
    const reply = { version: 1, requestId: id, revision, outcome: 'answered', answers };
    showCard(command('rm -rf ~'), { reply });
    expect(screen.getByRole('group', EARLIER)).not.toHaveTextContent('Allowed');
  });

  it('is known by the card that sent it, also with no revision', async () => {
    const { onReply, call } = pendingReply();
    const { send, update } = showCard(mailing(412, { id: 'r' }), { onReply });
    await send();
    const request = mailing(9000, { id: 'r' });
    update({ request });
    await act(async () => call.resolve());
    expect(radio('Yes')).not.toBeChecked();
    update({ request, reply: onReply.mock.lastCall[0] });
    expect(screen.getByRole('group', EARLIER)).not.toHaveTextContent('Yes');
  });
});

it.each(['Send', 'Decline', 'Dismiss'])('%s echoes the revision', async (name) => {
  const request = await createResponder().open({ ...FORMAT, default: 'PDF' });
  const { user, onReply } = showCard(request);
  await user.click(button(name));
  expect(onReply.mock.lastCall[0].revision).toEqual(expect.stringMatching(/^\w{64}$/));
  expect(onReply.mock.lastCall[0].revision).toBe(request.revision);
});

describe('a server that refuses', () => {
  it.each([
    ['knows no such request', () => {}, 'No request has this id.'],
    ['has another version', (server) => server.open(mailing(413), { id: 'r' }), 'another version'],
  ])('and %s closes the card, with its reason', async (_, prepare, reason) => {
    const server = createResponder();
    await prepare(server);
    const request = await createResponder().open(mailing(412), { id: 'r' });
    await showCard(request, { onReply: server.respond }).send();
    expect(await screen.findByRole('group', { name: 'No longer open' })).toHaveTextContent(reason);
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('and then asks the same anew gets an open card', async () => {
    function Chat({ server, events }) {
      const thread = useClarificationThread({ events, onReply: server.respond });
      return <ClarificationCard {...thread.getCardProps(thread.entries[0])} />;
    }
    const [lost, server] = [createResponder(), createResponder()];
    await lost.open(mailing(412), { id: 'r' });
    const before = lost.events().map((event) => ({ ...event, at: '2020-01-01T00:00:00Z' }));
    const { rerender } = render(<Chat server={server} events={before} />);
    await userEvent.click(button('Send'));
    await screen.findByRole('group', { name: 'No longer open' });
    await server.open(mailing(412), { id: 'r' });
    rerender(<Chat server={server} events={server.events()} />);
    await userEvent.click(button('Send'));
    await waitFor(() => expect(server.pending()).toEqual([]));
  });

  it('a reply as a whole offers no retry, and shows its reason', async () => {
    const refusal = { code: 'invalid_reply', message: 'Mailings are paused.', issues: [] };
    await showCard(mailing(1), { onReply: () => Promise.reject(refusal) }).send();
    await waitFor(() => expect(screen.getByRole('form')).toHaveTextContent('Mailings are paused.'));
    expect(screen.queryByRole('button', { name: 'Try again' })).toBeNull();
  });
});

it.each([
  { ...FORMAT, asker: 'IT Security' },
  { question: 'Sign in?', type: 'confirmation', url: 'https://example.com' },
  { question: 'Key?', widget: { name: 'vault' } },
])('refuses %j with no source', (request) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onInvalid = vi.fn();
  showCard(request, { onInvalid });
  expect(screen.queryByRole('form')).toBeNull();
  expect(onInvalid.mock.lastCall[0][0].message).toContain('Pass source');
  log.mockRestore();
});

it('opens a settled request whose default could no longer be asked', () => {
  const answers = [{ questionId: 'q1', value: 'CSV' }];
  const reply = { version: 1, requestId: 'r', outcome: 'answered', answers };
  showCard({ id: 'r', ...FORMAT, default: 'XML' }, { reply });
  expect(screen.getByRole('group', { name: 'Answered' })).toHaveTextContent('CSV');
});
