import { act, render, screen } from '@testing-library/react';
import { ClarificationCard, ClarificationResponse, useClarificationThread } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { choice } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { button, FORMAT, showCard } from './support.js';

const NOW = new Date(2027, 2, 4, 14, 2);
const after = (seconds) => new Date(+NOW + seconds * 1000).toISOString();
const pass = (seconds) => act(() => void vi.advanceTimersByTime(seconds * 1000));
const open = (seconds) => createResponder().open(FORMAT, { expiresAt: after(seconds) });

beforeEach(() => void vi.useFakeTimers({ now: NOW }));
afterEach(() => void vi.useRealTimers());

test.each([
  [299, 'Expires in 4 mins'],
  [119 * 60, 'Expires in 119 mins'],
  [3.9 * 3600, 'Expires in 3 hrs'],
  [72 * 3600, 'Expires in 3 days'],
  [59, 'About to expire'],
])('with %i s left, the card says "%s"', async (seconds, words) => {
  showCard(await open(seconds));
  expect(screen.getByText(words)).toBeVisible();
});

test('the end is announced once, and this clock closes nothing', async () => {
  const { onReply } = showCard(await open(130));
  const status = screen.getByRole('status');
  pass(60);
  expect(screen.getByText(/^Expires in 1 min/)).toBeVisible();
  expect(status).not.toHaveTextContent('expire');

  pass(20);
  pass(1);
  expect(status).toHaveTextContent('About to expire');
  status.replaceChildren();
  for (let minute = 0; minute < 5; minute++) pass(60);
  expect(status).toBeEmptyDOMElement();
  expect(button('Send')).toBeEnabled();
  expect(onReply).not.toHaveBeenCalled();
});

async function settle(by) {
  const responder = createResponder();
  const request = await responder.open(FORMAT, { expiresAt: after(600) });
  const reply = { version: 1, requestId: request.id, outcome: 'declined', answers: [] };
  await responder.respond(reply, { by });
  return { request, reply, events: responder.events() };
}

const Composed = (props) => (
  <Clarify.Root {...props} kinds={[choice]}>
    <Clarify.Expiry />
    <Clarify.Summary />
  </Clarify.Root>
);

test.each([ClarificationCard, Composed])('a thread says who decided, and when', async (Card) => {
  const { events } = await settle({ id: 'u1', name: 'finance@example.com' });
  function Chat() {
    const { entries, getCardProps } = useClarificationThread({ events, onReply() {} });
    return <Card {...getCardProps(entries[0])} locale="en-GB" />;
  }
  const { container } = render(<Chat />);
  expect(container).toHaveTextContent('Declined · by finance@example.com · 14:02');
  expect(container).not.toHaveTextContent('Expires');
  expect(container.querySelector('[by], [resolvedAt]')).toBeNull();
});

test('an older record has its date, and a name hides nothing', async () => {
  const { request, reply } = await settle(undefined);
  const props = { request, reply, by: { id: 'u\u202e1' }, resolvedAt: after(-86_400) };
  const record = <ClarificationResponse {...props} locale="en-GB" />;
  const { container } = render(record);
  expect(container).toHaveTextContent(/Declined · by u.*202E.*1 · 3 Mar 2027, 14:02/);
  // A server's time zone is not the person's.
  expect(renderToString(record)).not.toContain('14:02');
});
