import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationDock, useClarificationThread } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { useSyncExternalStore } from 'react';
import { expect, it } from 'vitest';
import { approval, button, FORMAT, radio, textbox } from './support.js';

function Chat({ responder, onReply = responder.respond, ...props }) {
  const events = useSyncExternalStore(responder.subscribe, responder.events);
  const thread = useClarificationThread({ events, onReply });
  return (
    <>
      <ClarificationDock thread={thread} shortcuts {...props} />
      <textarea aria-label="Message" {...thread.getComposerProps()} />
    </>
  );
}

async function queue(...requests) {
  const responder = createResponder();
  for (const [index, request] of requests.entries()) {
    await responder.open(request, { id: `r${index}`, source: 'host' });
  }
  return responder;
}

const values = (responder) => responder.history().map(({ reply }) => reply?.answers[0]?.value);

it('asks one request at a time by keys alone, counts the rest, and returns to the composer', async () => {
  const responder = await queue(FORMAT, FORMAT, approval());
  render(<Chat responder={responder} />);
  expect(screen.getByText('2 more waiting')).toBeVisible();
  await userEvent.keyboard('2{Enter}');
  await screen.findByText('1 more waiting');
  expect(radio('CSV')).not.toBeChecked();
  await userEvent.keyboard('1{Enter}');
  await waitFor(() =>
    expect(screen.getByRole('heading', { name: 'Run this command?' })).toHaveFocus(),
  );
  button('Deny').focus();
  await userEvent.keyboard('{Enter}');
  await waitFor(() => expect(textbox('Message')).toHaveFocus());
  expect(values(responder)).toEqual(['CSV', 'PDF', 'deny']);
  expect(screen.queryByRole('form')).toBeNull();
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('Denied'));
});

it('takes no shortcut from a text field, from outside, from a held key or while collapsed', async () => {
  const responder = await queue(FORMAT);
  render(<Chat responder={responder} />);
  fireEvent.keyDown(screen.getByRole('heading'), { key: '1', repeat: true });
  await userEvent.type(textbox('Message'), '1');
  await userEvent.click(button('Add a note'));
  await userEvent.keyboard('1');
  expect(radio('PDF')).not.toBeChecked();
  await userEvent.click(radio('PDF'));
  fireEvent.keyDown(screen.getByRole('heading'), { key: 'Enter', repeat: true });
  await userEvent.click(button('Collapse'));
  fireEvent.keyDown(screen.getByRole('heading'), { key: 'Enter' });
  expect(responder.pending()).toHaveLength(1);
});

it('keeps focus while the next request is on its way', async () => {
  const responder = await queue(FORMAT, FORMAT);
  render(<Chat responder={responder} onReply={() => {}} />);
  await userEvent.keyboard('1{Enter}');
  await waitFor(() => expect(screen.getByRole('group', { name: /Answered/ })).toHaveFocus());
  await act(() => responder.withdraw('r0'));
  expect(screen.getByRole('heading')).toHaveFocus();
});

it('returns to the composer when the whole queue is withdrawn', async () => {
  const responder = await queue(FORMAT, FORMAT);
  render(<Chat responder={responder} />);
  expect(screen.getByRole('heading')).toHaveFocus();
  await act(() => Promise.all(['r0', 'r1'].map((id) => responder.withdraw(id))));
  expect(textbox('Message')).toHaveFocus();
});

it('keeps a draft while an older request comes first', async () => {
  const responder = await queue(FORMAT);
  render(<Chat responder={responder} />);
  await userEvent.click(radio('CSV'));
  const request = approval({ id: 'older' });
  act(() =>
    responder.receive({
      id: 'older:asked',
      at: '2020-01-01T00:00:00Z',
      type: 'clarification',
      source: 'host',
      request,
    }),
  );
  await userEvent.click(button('Dismiss'));
  expect(await screen.findByRole('radio', { name: 'CSV' })).toBeChecked();
});

it('says so when another tab answered first', async () => {
  const responder = await queue(FORMAT);
  const loseRace = async (reply) => {
    await responder.respond({ ...reply, answers: [{ questionId: 'q1', value: 'PDF' }] });
    await responder.respond(reply);
  };
  render(<Chat responder={responder} onReply={loseRace} />);
  await userEvent.keyboard('2{Enter}');
  await waitFor(() => expect(screen.queryByRole('form')).toBeNull());
  expect(screen.getAllByText(/answered elsewhere first/)[0]).toBeVisible();
  await userEvent.click(button(/^Dismiss: This was answered elsewhere/));
  expect(screen.queryByRole('button')).toBeNull();
  expect(textbox('Message')).toHaveFocus();
});

it('goes on to the next request when the server no longer knows one, and says why', async () => {
  const responder = await queue(FORMAT, { ...FORMAT, default: 'CSV' });
  render(<Chat responder={responder} onReply={createResponder().respond} />);
  await userEvent.keyboard('1{Enter}');
  expect(
    (await screen.findAllByText(/^No longer open: .*No request has this id/))[0],
  ).toBeVisible();
  expect(radio('CSV')).toBeChecked();
  expect(screen.queryByText(/has changed/)).toBeNull();
  await userEvent.click(button('Dismiss'));
  await waitFor(() => expect(textbox('Message')).not.toHaveAttribute('readonly'));
  expect(screen.queryByRole('form')).toBeNull();
});
