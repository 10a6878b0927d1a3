import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard } from 'clarification-ui';
import { parseRequest, validateReply } from 'clarification-ui/core';
import { StrictMode } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { button, FORMAT, pendingReply, radio, showCard, textbox } from './support.js';

const CHOSEN = { ...FORMAT, id: 'r1', default: 'PDF' };

describe('sending', () => {
  it('sends once for a double click, also in Strict Mode', async () => {
    const { onReply } = pendingReply();
    render(<ClarificationCard request={CHOSEN} onReply={onReply} />, { wrapper: StrictMode });
    await userEvent.dblClick(button('Send'));
    expect(onReply).toHaveBeenCalledOnce();
  });

  it('sends once for two submits in one tick', async () => {
    const { onReply } = showCard(CHOSEN);
    const form = screen.getByRole('form');
    await act(async () => {
      fireEvent.submit(form);
      fireEvent.submit(form);
    });
    expect(onReply).toHaveBeenCalledOnce();
  });

  it('takes no edit and no other reply while one is in flight', async () => {
    const { onReply, call } = pendingReply();
    const { user, send } = showCard(CHOSEN, { onReply });
    await send();
    expect(button('Sending…')).toHaveFocus();
    await user.click(radio('CSV'));
    await user.click(button('Decline'));
    expect(radio('PDF')).toBeChecked();
    await act(async () => call.resolve());
    expect(onReply).toHaveBeenCalledOnce();
    expect(screen.getByRole('group', { name: 'Answered' })).toHaveFocus();
  });

  it.each([
    ['rejects', () => Promise.reject(new Error('Offline'))],
    ['rejects with nothing', () => Promise.reject()],
    ['throws', () => JSON.parse('{')],
  ])('keeps the draft and focus, and offers a retry, when onReply %s', async (_, fail) => {
    const onReply = vi.fn().mockImplementationOnce(fail);
    const { user } = showCard({ question: 'Name?' }, { onReply });
    await user.type(textbox(), 'Ada{Enter}');
    expect(textbox()).toHaveValue('Ada');
    expect(textbox()).toHaveFocus();
    await user.click(button('Try again'));
    expect(onReply.mock.calls[1]).toEqual(onReply.mock.calls[0]);
    expect(screen.getByRole('group', { name: 'Answered' })).toBeVisible();
  });

  it('retries a failed decline as a decline', async () => {
    const onReply = vi.fn().mockRejectedValueOnce(new Error());
    const { user } = showCard(CHOSEN, { onReply });
    await user.click(button('Decline'));
    await user.click(button('Try again'));
    expect(onReply.mock.calls.map(([reply]) => reply.outcome)).toEqual(['declined', 'declined']);
  });

  it("shows the server's objection at the field", async () => {
    const { request } = parseRequest({
      question: 'Code?',
      pattern: '^\\d+$',
      patternHint: 'Digits only.',
    });
    const onReply = async (reply) => {
      const result = await validateReply(request, reply);
      if (!result.ok) throw Object.assign(new Error(), { issues: result.issues });
    };
    // With `native`, the pattern is left to the server.
    const { user } = showCard(request, { onReply, native: true });
    await user.type(textbox(), 'abc{Enter}');
    await screen.findByRole('textbox', { description: /Error: .*Digits only/ });
    expect(textbox()).toHaveValue('abc');
  });

  it("shows a host's own objection in its words", async () => {
    const issues = [
      { path: ['answers', 0], code: 'too_few', message: 'That name is taken.' },
      null,
    ];
    const { user } = showCard(
      { question: 'Name?' },
      { onReply: vi.fn().mockRejectedValue({ issues }) },
    );
    await user.type(textbox(), 'Ada{Enter}');
    expect(textbox()).toHaveAccessibleDescription('Error: That name is taken.');
  });

  it('lets a reply from outside override its own', async () => {
    const { send, update } = showCard(CHOSEN);
    await send();
    update({ reply: { version: 1, requestId: 'r1', outcome: 'withdrawn', answers: [] } });
    expect(screen.getByRole('group', { name: 'Withdrawn' })).not.toHaveTextContent('PDF');
  });

  it("ignores another request's reply", () => {
    showCard(CHOSEN, { reply: { version: 1, requestId: 'r0', outcome: 'declined', answers: [] } });
    expect(button('Send')).toBeEnabled();
  });

  it('shows the winning reply when it was too late', async () => {
    const reply = { version: 1, requestId: 'r1', outcome: 'declined', answers: [] };
    await showCard(CHOSEN, {
      onReply: vi.fn().mockRejectedValue({ code: 'already_settled', reply }),
    }).send();
    expect(screen.getByRole('group', { name: 'Declined' })).toBeVisible();
  });

  it('does not settle a new request with the reply to the old one', async () => {
    const { onReply, call } = pendingReply();
    const { send, update } = showCard(CHOSEN, { onReply });
    await send();
    update({ request: { ...FORMAT, id: 'r2' } });
    await act(async () => call.resolve());
    expect(radio('PDF')).not.toBeChecked();
  });

  it('can be unmounted in mid-send', async () => {
    const logged = vi.spyOn(console, 'error');
    const { onReply, call } = pendingReply();
    const { send, unmount } = showCard(CHOSEN, { onReply });
    await send();
    unmount();
    await act(async () => call.reject(new Error()));
    expect(logged).not.toHaveBeenCalled();
    logged.mockRestore();
  });

  it('sends nothing while disabled', () => {
    const { onReply } = showCard(CHOSEN, { disabled: true });
    fireEvent.submit(screen.getByRole('form'));
    expect(radio('CSV')).toBeDisabled();
    expect(onReply).not.toHaveBeenCalled();
  });
});

describe('streaming', () => {
  it('shows every prefix of a call inertly, and never as invalid', () => {
    const { update } = showCard(undefined, { streaming: true });
    const prefixes = [
      {},
      { options: ['Walk', 'Cyc'] },
      { questions: [] },
      { questions: [{ question: 'How', type: 'sing' }] },
      { questions: [{ question: 'How?', type: 'single_select', options: [{}] }] },
      { questions: [{ question: 'How?', options: [{ label: 'Wa' }] }, { type: 'da' }] },
    ];
    for (const request of prefixes) {
      update({ request });
      expect(screen.queryByText(/could not be shown/)).toBeNull();
      for (const each of screen.getAllByRole('button')) expect(each).toBeDisabled();
    }
    expect(screen.getByRole('form', { name: 'How?' })).toContainElement(radio('Wa'));
    expect(radio('Wa')).toBeDisabled();
  });

  it('does not show half of a JSON text as the question', () => {
    showCard('{"question":"Which?","opt', { streaming: true });
    expect(screen.getByRole('form', { name: 'Preparing a question…' })).toBeVisible();
  });

  it('applies a default that arrives last', () => {
    const { update } = showCard(FORMAT, { streaming: true });
    update({ request: CHOSEN, streaming: false });
    expect(radio('PDF')).toBeChecked();
  });
});

describe('what cannot be shown', () => {
  const circular = { question: 'Hm?' };
  circular.self = circular;

  it.each([
    [null],
    [42],
    [{ options: ['Walk'] }],
    [{ question: {} }],
    [{ version: 2 }],
    [circular],
  ])('becomes a notice that can be dismissed: case %#', async (request) => {
    const { user, onReply } = showCard(request, { requestId: 'call_1' });
    expect(screen.getAllByText('This question could not be shown.')[0]).toBeVisible();
    await user.click(button('Dismiss'));
    expect(onReply.mock.calls).toEqual([
      [{ version: 1, requestId: 'call_1', outcome: 'cancelled', answers: [] }],
    ]);
    expect(screen.getByRole('group', { name: 'Dismissed' })).toBeVisible();
  });

  it('keeps a render error inside the card', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const Broken = () => JSON.parse('{');
    const { user, onReply } = showCard(FORMAT, { components: { Chips: Broken, Button: Broken } });
    await user.click(button('Dismiss'));
    expect(onReply.mock.lastCall[0].outcome).toBe('cancelled');
    logged.mockRestore();
  });

  it.each([[{}], [{ outcome: 'answered', answers: [{ questionId: 'q1', value: {} }] }]])(
    'survives the malformed reply %j',
    (reply) => {
      const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
      showCard({ question: 'When?', type: 'date' }, { reply });
      expect(screen.getByText('This question could not be shown.')).toBeVisible();
      logged.mockRestore();
    },
  );
});
