import { cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import {
  ClarificationCard,
  ClarificationResponse,
  useClarification,
  useClarificationThread,
} from 'clarification-ui';
import { useAskUser } from 'clarification-ui/ai-sdk';
import { getDecision } from 'clarification-ui/core';
import * as kinds from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { describe, expect, test, vi } from 'vitest';
import chat from '../../fixtures/v1/ai-sdk.json';
import {
  approvalOf,
  currentDecision,
  currentReply,
  currentRequest,
  newRefusalsOf,
  samples,
} from './samples.js';

const shared = { native: true, locale: 'en-GB', onReply() {} };
const allKinds = Object.values(kinds);

function Composed(props) {
  return (
    <Clarify.Root {...props} kinds={allKinds}>
      <Clarify.Form>
        <Clarify.Topic />
        <Clarify.Questions />
        <Clarify.Send />
      </Clarify.Form>
      <Clarify.Summary />
      <Clarify.Fallback />
    </Clarify.Root>
  );
}

const cards = Object.entries({ 'the card': ClarificationCard, Root: Composed });

/** Layout is free to change, so this goes by words. */
const missingWords = (texts) =>
  (texts.join(' ').match(/\w+/g) ?? []).filter((word) => !document.body.textContent.includes(word));

function textsOfDetail({ type: _type, markdown: _markdown, patch = '', input, ...texts }) {
  const changedLines = patch.split('\n').filter((line) => !/^(---|\+\+\+|@@|Index:)/.test(line));
  return [...Object.values(texts), ...changedLines, JSON.stringify(input)];
}

/** What a record lacks of the one that was stored, whose first text is the outcome. */
function lackOf(element, [outcome, ...texts]) {
  render(element);
  // Of an edit, the record shows what changed, and keeps the rest under "What was asked".
  for (const asked of document.querySelectorAll('details')) fireEvent(asked, new Event('toggle'));
  const hasOutcome = screen.queryByRole('group', { name: outcome });
  const lack = [...(hasOutcome ? [] : [outcome]), ...missingWords(texts)];
  cleanup();
  return lack;
}

describe.each(samples)('$name', ({ asked, request, endings, refused }) => {
  const approval = approvalOf(request);

  test('the hook and the thread read it', () => {
    const card = renderHook(() => useClarification({ ...shared, request })).result.current;
    expect(card.status).toBe('open');
    expect(card.request).toEqual(currentRequest(request));

    const [{ resolved, record }] = endings;
    const events = [resolved, asked];
    const thread = renderHook(() => useClarificationThread({ ...shared, events })).result.current;
    const props = thread.getCardProps(thread.entries[0]);
    expect(lackOf(<ClarificationCard {...shared} {...props} />, record)).toEqual([]);
  });

  test.each(cards)('%s shows it whole, open and settled', (_, Card) => {
    render(<Card {...shared} request={request} />);
    const [first] = request.questions;
    const texts = approval
      ? [approval.description, ...approval.details.flatMap(textsOfDetail)]
      : [request.context, ...(first?.options ?? []).map(({ label }) => label)];
    expect(missingWords([first?.question, ...texts])).toEqual([]);
    cleanup();

    const [{ reply, record }] = endings;
    expect(lackOf(<Card {...shared} request={request} reply={reply} />, record)).toEqual([]);
  });

  test('its records say the same', () => {
    // A call that was edited to `null` is the one decision that reads differently.
    const kept = endings.filter(
      ({ reply }) => !newRefusalsOf(request, reply).includes('edit_required'),
    );
    for (const { reply, record } of kept) {
      expect(
        lackOf(
          <ClarificationResponse native locale="en-GB" request={request} reply={reply} />,
          record,
        ),
      ).toEqual([]);
    }
  });

  test.each(approval ? refused : [])('a reply with $codes never reads as allowed', ({ reply }) => {
    render(<ClarificationResponse native request={request} reply={reply} />);
    expect(document.body).not.toHaveTextContent('Allowed');
  });
});

describe.each(cards)('%s answers what was left open', (_, Card) => {
  test.each([
    ['approvals, a command, with every choice', 'Allow with changes'],
    ['approvals, a call', 'Allow with changes'],
    ['approvals, too long for a description', 'Allow'],
    ['adapters, opencode: a patch of two files', 'Allow once'],
    ['rankings, with a default', 'Send'],
  ])('%s', async (name, choice) => {
    const { request, endings } = samples.find((sample) => sample.name === name);
    const [{ reply }] = endings;
    const { note } = reply.answers[0];
    const [user, onReply] = [userEvent.setup(), vi.fn()];
    render(<Card {...shared} request={request} onReply={onReply} />);

    if (note) {
      await user.click(screen.getByRole('button', { name: 'Edit' }));
      await user.clear(screen.getByRole('textbox', { name: 'Your version' }));
      await user.paste(note);
    }
    await user.click(screen.getByRole('button', { name: choice }));
    expect(onReply.mock.calls).toEqual([[currentReply(request, reply)]]);
  });
});

describe("the AI SDK's messages", () => {
  function readThread(members = {}) {
    const stored = { messages: chat.messages, status: 'ready', setMessages() {}, ...members };
    return renderHook(() => useAskUser(stored, { approvals: true })).result.current;
  }

  // Messages hold no request. It is made from them, so it may have a revision.
  test.each(chat.entries)('$id is read the same', ({ id, request, reply }) => {
    const entry = readThread().getEntry(id);
    expect({ ...entry.request, revision: undefined }).toEqual(currentRequest(request));
    expect(entry.reply && { ...entry.reply, revision: undefined }).toEqual(reply);
  });

  test.each(chat.entries.filter(({ reply }) => reply))('$id has its record', ({ id, record }) => {
    const thread = readThread();
    const props = thread.getCardProps(thread.getEntry(id));
    expect(lackOf(<ClarificationCard {...shared} {...props} />, record)).toEqual([]);
  });

  test.each(chat.entries.filter(({ decision }) => decision))('$id has its decision', (stored) => {
    const { request, reply } = readThread().getEntry(stored.id);
    expect(getDecision(request, reply)).toEqual(currentDecision(stored.decision, stored.reply));
  });

  test('the approval that was left open can be allowed', async () => {
    const addToolApprovalResponse = vi.fn();
    const thread = readThread({ addToolApprovalResponse });
    render(<ClarificationCard {...shared} {...thread.getCardProps(thread.active)} />);
    await userEvent.click(screen.getByRole('button', { name: 'Allow' }));
    expect(addToolApprovalResponse.mock.calls).toEqual([[{ id: 'pay_6', approved: true }]]);
  });
});
