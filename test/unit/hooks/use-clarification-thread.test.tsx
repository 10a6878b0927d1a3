import { act, render, renderHook, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard, useClarificationThread } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { useState, useSyncExternalStore } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { QUESTIONS } from '../../support/requests.js';

function Chat({ responder, composer, renderText }) {
  const events = useSyncExternalStore(responder.subscribe, responder.events);
  const thread = useClarificationThread({
    events,
    composer,
    onReply: (reply) => responder.respond(reply),
  });
  const [text, setText] = useState('');
  return (
    <>
      {thread.entries.map((entry) => (
        <ClarificationCard
          key={entry.id}
          native
          renderText={renderText}
          {...thread.getCardProps(entry)}
        />
      ))}
      <textarea
        aria-label="Message"
        {...thread.getComposerProps()}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button onClick={() => void thread.replyInChat(text)}>Post</button>
    </>
  );
}

async function askTwice(responder) {
  await responder.open(QUESTIONS.yesNo, { id: 'b' });
  await responder.open(QUESTIONS.confirmation, { id: 'a' });
}

const message = () => screen.getByRole('textbox', { name: 'Message' });

describe('useClarificationThread', () => {
  it('blocks the composer once typing pauses, with its text kept, and asks one question at a time', async () => {
    const responder = createResponder();
    render(<Chat responder={responder} />);
    await userEvent.type(message(), 'Half');
    await act(() => askTwice(responder));
    await userEvent.keyboard('way');
    await waitFor(() => expect(message()).toHaveAttribute('readonly'));
    await userEvent.keyboard(' more');
    expect(message()).toHaveValue('Halfway');
    expect(message()).toHaveFocus();

    const [first, second] = screen.getAllByRole('form').map((form) => within(form));
    expect(second.getByRole('radio', { name: 'Confirm' })).toBeDisabled();
    await userEvent.click(first.getByRole('radio', { name: 'Yes' }));
    await userEvent.keyboard('{Enter}');
    await screen.findByRole('group', { name: 'Answered' });
    await userEvent.click(second.getByRole('button', { name: 'Decline' }));
    await screen.findByRole('group', { name: 'Declined' });
    await userEvent.keyboard('!');
    expect(message()).toHaveValue('Halfway!');
  });

  it('settles every open request with a reply in the chat, but not with a blank one', async () => {
    const responder = createResponder();
    await askTwice(responder);
    render(<Chat responder={responder} composer="reply" />);
    await userEvent.click(screen.getByRole('button', { name: 'Post' }));
    expect(responder.pending()).toHaveLength(2);
    await userEvent.type(message(), 'Never mind');
    await userEvent.click(screen.getByRole('button', { name: 'Post' }));
    await waitFor(() => expect(responder.pending()).toHaveLength(0));
    expect(responder.history().map(({ reply }) => [reply.outcome, reply.message])).toEqual([
      ['replied', 'Never mind'],
      ['replied', 'Never mind'],
    ]);
  });

  it('re-renders no card for a keystroke', async () => {
    const responder = createResponder();
    await askTwice(responder);
    await responder.withdraw('a');
    await responder.withdraw('b');
    const renderText = vi.fn((text) => text);
    render(<Chat responder={responder} renderText={renderText} />);
    expect(renderText).toHaveBeenCalled();
    renderText.mockClear();
    await userEvent.type(message(), 'Hello');
    expect(renderText).not.toHaveBeenCalled();
  });

  it('derives the same thread from events in any order, and lets the first resolution win', async () => {
    const responder = createResponder();
    await askTwice(responder);
    await responder.withdraw('b');
    const [askedB, askedA, resolved] = responder.events();
    const late = {
      ...resolved,
      at: '2999-01-01T00:00:00Z',
      reply: { ...resolved.reply, outcome: 'declined' },
    };
    const orphan = { ...resolved, id: 'c:resolved', reply: { ...resolved.reply, requestId: 'c' } };
    const events = [late, askedA, orphan, resolved, askedB, askedA];
    const { result } = renderHook(() => useClarificationThread({ events, onReply() {} }));
    expect(result.current.entries.map(({ id, reply }) => [id, reply?.outcome])).toEqual([
      ['b', 'withdrawn'],
      ['a', undefined],
    ]);
    expect(result.current).toMatchObject({ active: { id: 'a' }, isBlocked: true });
  });
});
