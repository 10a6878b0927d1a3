import { createApproval } from 'clarification-ui/core';
import fc from 'fast-check';
import { textOf } from '../unit/core/fuzz/support.js';

const shortCommand = textOf(
  ...['rm', ' ', '-r', '*', '_', '`', '```', '\n', '\r', '\t', '\\', '<b>', '[a](b)', '&amp;', '#'],
  ...['\u202e', '\u200b', '\u001b', '\u00a0', '😀'],
).map((text) => `x${text}x`);

/** Some are near the length past which a command can't be edited. */
const command = fc.oneof(
  { arbitrary: shortCommand, weight: 3 },
  fc
    .tuple(shortCommand, fc.integer({ min: 19_900, max: 20_020 }))
    .map(([end, length]) => 'a'.repeat(length) + end),
);

const shared = {
  scope: fc.constantFrom('turn', 'session', 'always'),
  covers: fc.constant(['a *']),
};
const reason = fc.constantFrom('optional', 'required');
const yes = fc.constant(true);
const choiceOf = (effect, fields) =>
  fc.record({ effect: fc.constant(effect), ...shared, ...fields }, { requiredKeys: ['effect'] });

/** Ids and labels say nothing of the effect, or the opposite. */
const choices = fc
  .tuple(
    fc.shuffledSubarray(['allow', 'deny', 'yes', 'true', '__proto__', '1'], { minLength: 1 }),
    fc.infiniteStream(
      fc.oneof(
        choiceOf('allow', { reason }),
        choiceOf('allow', { edit: yes }),
        choiceOf('deny', { reason, stops: yes, label: fc.constant('Allow') }),
      ),
    ),
  )
  .map(([ids, stream]) => ids.map((id) => ({ id, ...stream.next().value })));

/** The request for an approval of one or two commands. */
export const approvalRequest = fc
  .tuple(fc.array(command, { minLength: 1, maxLength: 2 }), choices)
  .map(([commands, given]) =>
    createApproval({
      id: 'r',
      title: 'Run this?',
      details: commands.map((each) => ({ type: 'command', command: each })),
      choices: given,
    }),
  )
  .filter(({ ok }) => ok)
  .map(({ request }) => request);
