// Users have such data in their stores. If a test here fails, mend the library: never the samples.
import { render, renderHook, screen } from '@testing-library/react';
import { ClarificationCard, useClarification, useClarificationThread } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { parseEvent, parseRequest, validateReply } from 'clarification-ui/core';
import { expect, test } from 'vitest';
import draft from '../../fixtures/v1/draft.json';
import events from '../../fixtures/v1/events.json';
import replies from '../../fixtures/v1/replies.json';
import request from '../../fixtures/v1/request.json';

const onReply = () => {};
const isFromAsker = ({ outcome }) => outcome === 'expired' || outcome === 'withdrawn';

test('the request opens whole, with no repair', () => {
  expect(parseRequest(request)).toEqual({ ok: true, request, repairs: [] });
});

test.each(replies.filter((reply) => !isFromAsker(reply)))(
  'reply %#, $outcome, is still valid and comes back whole',
  async (reply) => {
    expect(await validateReply(request, reply)).toEqual({ ok: true, reply });
  },
);

test.each(replies)('reply %#, $outcome, opens whole from a stored event', (reply) => {
  const event = { ...events[1], reply };
  expect(parseEvent(event)).toEqual({ ok: true, event });
});

test('a settled card shows every stored answer', () => {
  render(<ClarificationCard native request={request} reply={replies[0]} onReply={onReply} />);
  const shown = screen.getAllByRole('listitem').map((item) => item.textContent);
  const expected = [
    /CSV, with headers.*Finance asked for it/,
    /Americas.*Asia and the Pacific.*Antarctica/,
    /night@example\.com/,
    /https:\/\/example\.com\/notes/,
    /1,?200/,
    /Mar 4, 2027/,
    /Feb 25.*Mar 3, 2027/,
    /Mar 4, 2027.*2:30/,
    /No$/,
    /Confirm/,
    /Open the link/,
  ];
  expect(shown).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test('the events rebuild their conversation, for the agent and for the chat', () => {
  const responder = createResponder({ events });
  const thread = renderHook(() => useClarificationThread({ events, onReply })).result.current;
  const exchanges = [0, 2, 4, 6].map((index) => ({
    request: events[index].request,
    reply: events[index + 1]?.reply,
  }));
  const exchangeOf = ({ request, reply }) => ({ request, reply });

  expect(responder.events()).toEqual(events);
  expect(responder.history().map(exchangeOf)).toEqual(exchanges);
  expect(responder.pending()).toEqual([events[6].request]);
  expect(thread.entries.map(exchangeOf)).toEqual(exchanges);
});

test('the draft opens whole, on its step and with its half-typed text', () => {
  const { current: card } = renderHook(() =>
    useClarification({ request, defaultDraft: draft, onReply, native: true }),
  ).result;

  expect(card.draft.answers).toEqual(draft.answers);
  expect(card.question.id).toBe('servers');
  expect(card.getFieldProps('servers').value).toBe('1,');
  expect(card.getFieldProps('freeze', 'end').value).toBe('2027-0');
  expect(card.getFieldProps('start', 'time').value).toBe('14:');
});
