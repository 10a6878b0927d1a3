// The released package drops the fields that it doesn't know. It must then offer nothing that is
// forbidden, and ask for no consent to something unseen.
import { cleanup, render } from '@testing-library/react';
import * as current from 'clarification-ui/core';
import fc from 'fast-check';
import { ClarificationCard } from 'released-clarification-ui';
import * as released from 'released-clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { approvalRequest } from '../../support/approvals.js';
import { timeout } from '../core/fuzz/support.js';

const asReleased = (request) => released.parseRequest(JSON.stringify(request)).request;

/** The text of the released card. */
function show(request) {
  const { container } = render(<ClarificationCard request={request} onReply={() => {}} native />);
  const text = container.textContent;
  cleanup();
  return text;
}

const unspell = (text) =>
  text.replace(/⟨U\+(\w+)⟩/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));

const replyOf = (answers) => ({ version: 1, requestId: 'r', outcome: 'answered', answers });

describe('An approval, in the released package', { timeout }, () => {
  test('shows every command whole and all that a choice covers, or offers only denials', () => {
    const outcomes = new Set();
    const property = fc.property(approvalRequest, (request) => {
      const { details, choices } = request.questions[0].approval;
      const [{ options }] = asReleased(request).questions;
      const offered = options.map(({ value }) => choices.find(({ id }) => id === value));
      const text = show(request);
      const isWhole = details.every(({ command }) => unspell(text).includes(command));
      outcomes.add(isWhole);

      expect(isWhole || offered.every(({ effect }) => effect === 'deny')).toBe(true);
      expect(text).not.toMatch(/[\u202e\u200b\r]/);
      expect(offered.some(({ effect }) => effect === 'deny')).toBe(true);
      expect(offered.some(({ edit }) => edit)).toBe(false);
      expect(options.map(({ description = '' }) => description.includes('a *'))).toEqual(
        offered.map(({ covers }) => !!covers),
      );
    });
    fc.assert(property);
    expect(outcomes).toEqual(new Set([true, false]));
  });

  test('has no default, no skip and no "Other"', () => {
    const property = fc.property(approvalRequest, (request) => {
      const { plainText, questions } = asReleased(request);
      const [{ defaultValue, allowSkip, allowOther }] = questions;
      expect([plainText, defaultValue, allowSkip, allowOther]).toEqual([
        true,
        undefined,
        false,
        false,
      ]);
    });
    fc.assert(property);
  });
});

const LABELS = ['Oak', 'Ash', 'Elm', 'Yew'];
const NOON = '2027-01-05T12:00:00Z';

const some = (fields, required = {}) =>
  fc
    .record(fields, { requiredKeys: [] })
    .map((chosen) => ({ question: 'Q', ...required, ...chosen }));

const options = fc.tuple(
  ...LABELS.map((label) =>
    fc
      .record(
        { disabled: fc.boolean(), preview: fc.constant('# Plan'), group: fc.constant('Trees') },
        { requiredKeys: [] },
      )
      .map((fields) => ({ label, ...fields })),
  ),
);
const widget = fc.constant({ name: 'picker', props: { a: 1 } });
const withOptions = (type, fields) =>
  options.chain((given) => some({ widget, ...fields }, { type, options: given }));

/** Each question with the values that a person might give it on the released card. */
const questionAndValue = fc.oneof(
  fc.tuple(
    withOptions('single_select', { defaultValue: fc.constantFrom(...LABELS) }),
    fc.constantFrom(...LABELS),
  ),
  fc.tuple(
    withOptions('multi_select', { ranked: fc.constant(true) }),
    fc.shuffledSubarray(LABELS, { minLength: 1 }),
  ),
  fc.tuple(
    some({ widget, unit: fc.constant('kg'), currency: fc.constant('EUR') }, { type: 'number' }),
    fc.integer(),
  ),
  fc.tuple(
    some({ earliest: fc.constant(NOON), latest: fc.constant(NOON) }, { type: 'date_time' }),
    fc.constantFrom(NOON, '2027-01-05T11:00:00Z', '2027-01-05T13:00:00Z'),
  ),
  fc.tuple(some({ widget }, { type: 'confirmation' }), fc.boolean()),
);

/** A yes or no, a second question that may hang on it, and an answer to each. */
const exchange = fc
  .tuple(questionAndValue, fc.option(fc.boolean(), { nil: undefined }), fc.boolean())
  .map(([[input, value], is, first]) => {
    const when = is === undefined ? undefined : { questionId: 'q1', is };
    const questions = [
      { question: 'First?', type: 'yes_no' },
      { ...input, when },
    ];
    return {
      request: current.parseRequest({ id: 'r', questions }).request,
      disabled: (input.options ?? []).filter((each) => each.disabled).map(({ label }) => label),
      isAsked: is === undefined || is === first,
      reply: replyOf([
        { questionId: 'q1', value: first },
        { questionId: 'q2', value },
      ]),
    };
  })
  .filter(({ request }) => request);

describe('The other new fields, in the released package', { timeout }, () => {
  test('a request opens, and no unavailable option is offered, preselected or taken', async () => {
    const property = fc.asyncProperty(exchange, async ({ request, disabled, reply }) => {
      const old = asReleased(request);
      const shown = show({ ...request, questions: [{ ...request.questions[1], when: undefined }] });
      const everywhere = shown + JSON.stringify(old) + released.formatRequest(old);
      expect(shown).not.toContain('could not be shown');
      expect(disabled.filter((label) => everywhere.includes(label))).toEqual([]);

      const isForbidden = [reply.answers[1].value].flat().some((each) => disabled.includes(each));
      expect(isForbidden && (await released.validateReply(old, reply)).ok).toBe(false);
    });
    await fc.assert(property);
  });

  test("an old card's reply loses what was not asked, and is refused only out of bounds", async () => {
    const property = fc.asyncProperty(exchange, async ({ request, isAsked, reply }) => {
      fc.pre((await released.validateReply(asReleased(request), reply)).ok);
      const [first, second] = reply.answers;
      const { earliest, latest } = request.questions[1];
      const isOutOfBounds = second.value < earliest || second.value > latest;
      const kept = isAsked ? second : { questionId: 'q2', skipped: true };

      const result = await current.validateReply(request, reply);
      expect(result.reply?.answers).toEqual(isAsked && isOutOfBounds ? undefined : [first, kept]);
    });
    await fc.assert(property, { numRuns: 1000 });
  });

  test.each([
    [{ ...replyOf([]), outcome: 'declined', reason: 'Yes, but later' }, []],
    [replyOf([{ questionId: 'q1', value: false, label: 'Confirmed' }]), [false]],
    [replyOf([{ questionId: 'q1', skipped: true }]), undefined],
  ])('an old server takes no consent from %j', async (reply, values) => {
    const input = { id: 'r', question: 'Q', type: 'confirmation', widget: { name: 'switch' } };
    const old = asReleased(current.parseRequest(input).request);
    const result = await released.validateReply(old, reply);
    expect(result.reply?.answers.map(({ value }) => value)).toEqual(values);
    expect(JSON.stringify(result)).not.toMatch(/later|Confirmed/);
  });
});
