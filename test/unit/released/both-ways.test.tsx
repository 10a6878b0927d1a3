// Servers and clients are upgraded on different days, so each must read what the other writes.
import { act, renderHook } from '@testing-library/react';
import * as currentUi from 'clarification-ui';
import * as currentAgent from 'clarification-ui/agent';
import * as currentCore from 'clarification-ui/core';
import * as releasedUi from 'released-clarification-ui';
import * as releasedAgent from 'released-clarification-ui/agent';
import * as releasedCore from 'released-clarification-ui/core';
import { describe, expect, test } from 'vitest';
import draft from '../../fixtures/v1/draft.json';
import replies from '../../fixtures/v1/replies.json';
import request from '../../fixtures/v1/request.json';
import { EVERY_TYPE } from '../../support/requests.js';

const current = { ...currentUi, ...currentAgent, ...currentCore };
const released = { ...releasedUi, ...releasedAgent, ...releasedCore };
const stored = (value) => JSON.parse(JSON.stringify(value));
const isFromAsker = ({ outcome }) => outcome === 'expired' || outcome === 'withdrawn';

const open = (library, options) =>
  renderHook(() => library.useClarification({ onReply() {}, native: true, ...options })).result;

describe.each([
  ['the released package writes and this one reads', released, current],
  ['this package writes and the released one reads', current, released],
])('%s', (_, writer, reader) => {
  test.each([EVERY_TYPE, request])('request %# opens whole', (input) => {
    const written = stored(writer.parseRequest(input).request);
    expect(reader.parseRequest(written)).toStrictEqual({ ok: true, request: written, repairs: [] });
  });

  test.each(replies.filter((reply) => !isFromAsker(reply)))(
    'reply %#, $outcome, is valid and whole',
    async (input) => {
      const { reply } = stored(await writer.validateReply(request, input));
      expect(await reader.validateReply(request, reply)).toStrictEqual({ ok: true, reply });
    },
  );

  test.each(replies)('the events of reply %#, $outcome, rebuild the history', async (reply) => {
    const first = writer.createResponder();
    await first.open(request, { source: 'host' });
    await (isFromAsker(reply) ? first.withdraw(request.id, reply.outcome) : first.respond(reply));

    const second = reader.createResponder({ events: stored(first.events()) });
    expect(second.history()).toStrictEqual(stored(first.history()));
    expect(second.history()[0].reply).toEqual(reply);
  });

  test('a request that is asked again reattaches, and a reply sent again is a duplicate', async () => {
    const first = writer.createResponder();
    await first.open(request, { source: 'host' });
    await first.respond(replies[0]);

    const second = reader.createResponder({ events: stored(first.events()) });
    expect(await second.ask(request, { source: 'host' })).toEqual(replies[0]);
    expect(await second.respond(replies[0])).toMatchObject({ duplicate: true });
  });

  test('a draft opens whole', () => {
    const written = stored(open(writer, { request, defaultDraft: draft }).current.draft);
    expect(open(reader, { request, defaultDraft: written }).current.draft).toEqual(written);
  });

  test('a draft finds a request that has only a content id', () => {
    const input = { question: 'What title?' };
    const card = open(writer, { request: input });
    void act(() =>
      card.current
        .getFieldProps('q1')
        .onChange({ target: { value: 'Spring' }, currentTarget: { value: 'Spring' } }),
    );
    const reopened = open(reader, { request: input, defaultDraft: stored(card.current.draft) });
    expect(reopened.current.getFieldProps('q1').value).toBe('Spring');
  });
});
