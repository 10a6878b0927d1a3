// What the person entered never vanishes without a word.
import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationDock, useClarification, useClarificationThread } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { useSyncExternalStore } from 'react';
import { describe, expect, it } from 'vitest';
import { approval, button, FORMAT, radio, showCard, textbox } from './support.js';

const request = { id: 'r', ...FORMAT };
const closing = (outcome, requestId = 'r') => ({
  version: 1,
  requestId,
  outcome,
  answers: [],
  ...(outcome === 'replied' && { message: 'Never mind' }),
});
const warning = () => document.querySelector('[data-part=warning], .clarify-warning');
const NOT_USED = 'What you entered here was not used.';

async function fill() {
  await userEvent.click(radio('CSV'));
  await userEvent.click(button('Add a note'));
  await userEvent.keyboard('With tabs');
}

describe('a card', () => {
  it.each(['replied', 'expired', 'withdrawn', 'cancelled'])(
    'that ends as %s shows the pick and the note',
    async (outcome) => {
      const { update } = showCard(request);
      await fill();
      update({ reply: closing(outcome) });
      expect(warning()).toHaveTextContent(`${NOT_USED} CSV · With tabs`);
      await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(NOT_USED));
    },
  );

  it('shows what was entered after an answer that did arrive', async () => {
    let arrived;
    const onReply = (reply) => Promise.reject(void (arrived = reply));
    const { user, send, update } = showCard(request, { onReply });
    await user.click(radio('PDF'));
    await send();
    await fill();
    update({ reply: arrived });
    expect(warning()).toHaveTextContent(`${NOT_USED} CSV · With tabs`);
    expect(screen.getByRole('listitem')).toHaveTextContent('PDF');
  });

  it('shows unfinished text under its question, and no untouched default', async () => {
    const questions = [
      { question: 'When?', type: 'date' },
      { ...FORMAT, default: 'PDF' },
    ];
    const { user, update } = showCard({ id: 'r', questions });
    await user.type(textbox(), '3 Mar');
    update({ reply: closing('replied') });
    expect(warning().textContent).toBe(`${NOT_USED} When? 3 Mar`);
  });

  it('shows the reason that was being written for a denial', async () => {
    const { user, update } = showCard(approval(), { native: true });
    await user.type(textbox(), 'Too risky');
    update({ reply: closing('expired', 'call_1') });
    expect(warning()).toHaveTextContent(`${NOT_USED} Too risky`);
  });

  it.each(['Send', 'Decline', 'Dismiss'])('says nothing after its own %s', async (name) => {
    showCard(request);
    await fill();
    await userEvent.click(button(name));
    expect(screen.queryByRole('form')).toBeNull();
    expect(warning()).toBeNull();
  });
});

it('the hook has it in its notice', () => {
  const { result, rerender } = renderHook(
    (props) => useClarification({ request, onReply() {}, ...props }),
    { initialProps: {} },
  );
  act(() => result.current.setNote('q1', 'With tabs'));
  rerender({ reply: closing('replied') });
  expect(result.current.notice).toBe(`${NOT_USED} With tabs`);
});

describe('the dock', () => {
  function Chat({ responder }) {
    const events = useSyncExternalStore(responder.subscribe, responder.events);
    const thread = useClarificationThread({ events, onReply: responder.respond });
    return (
      <>
        <ClarificationDock thread={thread} />
        <button onClick={() => thread.replyInChat('Never mind')}>Post</button>
      </>
    );
  }

  async function fillDock() {
    const responder = createResponder();
    await responder.open(FORMAT);
    render(<Chat responder={responder} />);
    await fill();
  }

  it('shows it after a message in the chat, until it is dismissed', async () => {
    await fillDock();
    await userEvent.click(button('Post'));
    await waitFor(() => expect(warning()).toHaveTextContent(`${NOT_USED} CSV · With tabs`));
    await userEvent.click(button(/^Dismiss/));
    expect(warning()).toBeNull();
  });

  it.each(['Send', 'Decline', 'Dismiss'])('says nothing after its own %s', async (name) => {
    await fillDock();
    await userEvent.click(button(name));
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(/^\w+ed\b/));
    expect(warning()).toBeNull();
  });
});
