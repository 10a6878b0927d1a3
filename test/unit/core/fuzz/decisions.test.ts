import { formatReply, getDecision, validateReply } from 'clarification-ui/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { approvalRequest } from '../../../support/approvals.js';
import { replyFrom } from '../text/support.js';
import { textOf, timeout } from './support.js';

const runs = { numRuns: 10 * fc.readConfigureGlobal().numRuns };

const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: usual, weight: 8 }, fc.constantFrom(...others));
const exactly = (value, ...others) => mostly(fc.constant(value), ...others);

/** Replies that are right, or wrong in a field or two. */
function repliesTo({ revision, questions: [approval] }) {
  const ids = approval.choices.map(({ id }) => id);
  const answer = fc.record({
    questionId: exactly('approval', 'q1'),
    value: mostly(fc.constantFrom(...ids), true, 1, 'ALLOW', 'constructor', ids, undefined),
    note: fc.constantFrom(undefined, undefined, null, '', ' ', 'ls', 'ls', 5),
    edit: fc.constantFrom(undefined, undefined, undefined, undefined, null, '', 'pwd', 'pwd', 5),
    other: exactly(undefined, 'only in staging', null),
    skipped: exactly(undefined, true, false, null),
    label: exactly(undefined, 'Deny'),
  });
  return fc.record({
    version: exactly(1, 2, undefined),
    requestId: exactly('r', 'another', undefined),
    revision: exactly(revision, undefined, null, 'another', '', 5),
    outcome: exactly('answered', 'skipped', 'declined', 'cancelled', 'replied', 'expired'),
    answers: fc.oneof(
      { arbitrary: fc.tuple(answer), weight: 8 },
      fc.array(answer, { maxLength: 2 }),
    ),
    message: exactly(undefined, 'yes'),
    reason: exactly(undefined, 'yes'),
  });
}

const chosenIn = (request, reply) =>
  request.questions[0].choices.find(({ id }) => id === reply.answers?.[0]?.value);

describe('Decisions', { timeout }, () => {
  test('A reply is allowed exactly when it is valid and names an allowing choice', async () => {
    const exchange = approvalRequest.chain((request) =>
      fc.tuple(fc.constant(request), repliesTo(request)),
    );
    let allowedCount = 0;
    const property = fc.asyncProperty(exchange, async ([request, reply]) => {
      const { ok, reply: checked } = await validateReply(request, reply);
      const choice = chosenIn(request, reply);
      const allows = ok && reply.outcome === 'answered' && choice.effect === 'allow';
      const { allowed, edited } = getDecision(request, reply);
      allowedCount += Number(allowed);

      expect(allowed).toBe(allows);
      // An older page sends its edit as the note.
      const { edit, note } = reply.answers[0] ?? {};
      expect(edited).toBe(allows && choice.edit ? (edit ?? note) : undefined);
      expect(ok && formatReply(request, checked).includes('\nThe user allowed')).toBe(allows);
    });
    await fc.assert(property, runs);
    expect(allowedCount).toBeGreaterThan(runs.numRuns / 50);
  });

  test('Typed text with no number or label in it allows once at most', async () => {
    const typed = textOf('yes', 'no', 'ok', 'true', 'edit', 'please', ' ', ',', ':', '.').filter(
      (text) => !/\p{N}/u.test(text),
    );
    const property = fc.asyncProperty(approvalRequest, typed, async (request, text) => {
      const { allowed, choice } = getDecision(request, await replyFrom(request, text));
      const isWider = choice?.scope ?? choice?.covers ?? choice?.edit;
      expect(allowed && (!!isWider || /no/.test(text))).toBe(false);
    });
    await fc.assert(property);
  });
});
