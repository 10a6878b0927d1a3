import {
  formatReply,
  formatRequest,
  getDecision,
  parseEvent,
  parseRequest,
  validateReply,
} from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import {
  approvalOf,
  currentDecision,
  currentReply,
  currentRequest,
  isFromAsker,
  samples,
} from './samples.js';

describe.each(samples)('$name', ({ asked, request, prompt, endings, refused }) => {
  const current = currentRequest(request);

  /** A host may migrate the request, the reply, both or neither. */
  const pairsOf = (reply) =>
    [request, current].flatMap((each) => [
      [each, reply],
      [each, currentReply(request, reply)],
    ]);

  test('the request opens whole, and reading it again changes nothing', () => {
    for (const given of [request, current]) {
      expect(parseRequest(given)).toEqual({ ok: true, request: current, repairs: [] });
    }
  });

  test('its events open whole', () => {
    expect(parseEvent(asked)).toEqual({ ok: true, event: { ...asked, request: current } });
    for (const { resolved } of endings) {
      expect(parseEvent(resolved)).toEqual({ ok: true, event: resolved });
    }
  });

  test('its replies are still valid', async () => {
    for (const { reply } of endings.filter((ending) => !isFromAsker(ending.reply))) {
      const verdict = { ok: true, reply: currentReply(request, reply) };
      for (const pair of pairsOf(reply)) expect(await validateReply(...pair)).toEqual(verdict);
    }
  });

  test('the model reads the same', () => {
    // An edited call is now a value, so the spaces that were typed in it are gone.
    const isCall = approvalOf(request)?.details[0]?.type === 'call';
    const tidy = (text) => (isCall ? text.replace(/\s/g, '') : text);
    for (const { reply, text } of endings) {
      for (const pair of pairsOf(reply)) expect(tidy(formatReply(...pair))).toBe(tidy(text));
    }
  });

  test.runIf(prompt)('a text channel asks the same', () => {
    for (const given of [request, current]) {
      expect(formatRequest(given, { locale: 'en-GB', timeZone: 'UTC' })).toBe(prompt);
    }
  });

  test.runIf(approvalOf(request))('the decisions are the same', () => {
    for (const { reply, decision } of endings) {
      for (const pair of pairsOf(reply)) {
        expect(getDecision(...pair)).toEqual(currentDecision(decision, reply));
      }
    }
  });

  test.each(refused)('a reply with $codes is still refused', async ({ reply, codes }) => {
    for (const given of [request, current]) {
      expect((await validateReply(given, reply)).issues?.map(({ code }) => code)).toEqual(codes);
      expect(getDecision(given, reply).allowed).toBe(false);
    }
  });
});
