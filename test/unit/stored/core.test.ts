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
  newRefusalsOf,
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

  const isEditedToNull = ({ reply }) => newRefusalsOf(request, reply).includes('edit_required');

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
      const codes = newRefusalsOf(request, reply);
      const issues = codes.map((code) => expect.objectContaining({ code }));
      const verdict = codes.length
        ? { ok: false, issues }
        : { ok: true, reply: currentReply(request, reply) };
      for (const pair of pairsOf(reply)) expect(await validateReply(...pair)).toEqual(verdict);
    }
  });

  test('the model reads the same', () => {
    // An edited call is now a value, so the spaces that were typed in it are gone.
    const isCall = approvalOf(request)?.details[0]?.type === 'call';
    const tidy = (text) => (isCall ? text.replace(/\s/g, '') : text);
    for (const { reply, text } of endings.filter((ending) => !isEditedToNull(ending))) {
      for (const pair of pairsOf(reply)) expect(tidy(formatReply(...pair))).toBe(tidy(text));
    }
  });

  // A call is no longer JSON, and a list of files comes before the diffs.
  const hasFieldsOrFiles = approvalOf(request)?.details.some(({ type }) => /call|diff/.test(type));

  test.runIf(prompt && !hasFieldsOrFiles)('a text channel asks the same', () => {
    for (const given of [request, current]) {
      // The first release left out a question's header and its placeholder.
      const questions = given.questions.map((each) => ({
        ...each,
        header: undefined,
        placeholder: undefined,
      }));
      expect(formatRequest({ ...given, questions }, { locale: 'en-GB', timeZone: 'UTC' })).toBe(
        prompt,
      );
    }
  });

  test.runIf(prompt && hasFieldsOrFiles)('a text channel shows every word that it did', () => {
    const wordsOf = (text) => text.replaceAll('\\n', ' ').match(/\w+/g);
    for (const given of [request, current]) {
      expect(wordsOf(formatRequest(given))).toEqual(expect.arrayContaining(wordsOf(prompt)));
    }
  });

  test.runIf(approvalOf(request))('the decisions are the same', () => {
    for (const { reply, decision } of endings.filter((ending) => !isEditedToNull(ending))) {
      for (const pair of pairsOf(reply)) {
        expect(getDecision(...pair)).toEqual(currentDecision(decision, reply));
      }
    }
  });

  test.each(endings.filter(isEditedToNull))('an edit of `null` allows nothing', ({ reply }) => {
    for (const pair of pairsOf(reply)) {
      expect(getDecision(...pair)).toEqual({ allowed: false, outcome: 'answered' });
      expect(formatReply(...pair)).toContain('The user refused this.');
    }
  });

  /** An old note that is no JSON can't become a call's edit, so it is refused as the note it is. */
  function currentCodes(reply, codes) {
    if (!approvalOf(request)) return [...newRefusalsOf(request, reply), ...codes];
    try {
      JSON.parse(reply.answers[0].note);
      return codes;
    } catch {
      return codes.map((code) => (code === 'invalid_edit' ? 'note_not_allowed' : code));
    }
  }

  test.each(refused)('a reply with $codes is still refused', async ({ reply, codes }) => {
    for (const given of [request, current]) {
      expect((await validateReply(given, reply)).issues?.map(({ code }) => code)).toEqual(
        currentCodes(reply, codes),
      );
      expect(getDecision(given, reply).allowed).toBe(false);
    }
  });
});
