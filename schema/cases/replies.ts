import { MAX_QUESTIONS, MAX_TEXT } from '../../src/model/limits.js';
import { answers, optionsOf, replies, replyOf, requestOf } from './sample.js';

const YES = { value: true };
const NO = { value: false };
const SKIP = { skipped: true };
const yesNo = { type: 'yes_no' };
const skippable = { ...yesNo, allowSkip: true };

const answered = replyOf([YES]);
const closed = (outcome: string, fields?: object) => ({ ...replyOf([], outcome), ...fields });
const without = (key: string, reply: object = answered) => ({ ...reply, [key]: undefined });

export const envelopes = [
  ...replies('reply', requestOf([yesNo]), [
    ['answered', answered],
    ['unknown keys are dropped', { ...replyOf([{ ...YES, colour: 'red' }]), user: 'u1' }],
    ['null is absent', { ...replyOf([{ ...YES, note: null, skipped: null }]), reason: null }],
    ['not an object', 'yes', 'invalid_value'],
    ['no version', without('version'), 'missing'],
    ['the version as text', { ...answered, version: '1' }, 'invalid_value'],
    ['a later version', { ...answered, version: 2 }, 'unsupported_version'],
    ['no request id', without('requestId'), 'missing'],
    ['a blank request id', { ...answered, requestId: ' ' }, 'invalid_value'],
    ['to another request', { ...answered, requestId: 'r2' }, 'wrong_request'],
    ['no outcome', without('outcome'), 'missing'],
    ['an unknown outcome', { ...answered, outcome: 'accepted' }, 'invalid_value'],
    ['expired', closed('expired'), 'outcome_not_allowed'],
    ['withdrawn', closed('withdrawn'), 'outcome_not_allowed'],
    ['cancelled', closed('cancelled')],
    ['cancelled, with no list of answers', without('answers', closed('cancelled'))],
    ['cancelled, with an answer', replyOf([YES], 'cancelled'), 'outcome_mismatch'],
    ['cancelled, with a reason', closed('cancelled', { reason: 'Busy' }), 'outcome_mismatch'],
    ['declined', closed('declined')],
    ['declined, with a reason', closed('declined', { reason: 'Not now' })],
    ['declined, with a blank reason', closed('declined', { reason: ' ' }), 'invalid_value'],
    ['declined, with an answer', replyOf([YES], 'declined'), 'outcome_mismatch'],
    ['declined, with a message', closed('declined', { message: 'No' }), 'outcome_mismatch'],
    ['replied', closed('replied', { message: 'Later' })],
    ['replied, with no message', closed('replied'), 'outcome_mismatch'],
    ['replied, with a blank message', closed('replied', { message: '' }), 'invalid_value'],
    [
      'replied, at too great a length',
      closed('replied', { message: 'a'.repeat(MAX_TEXT + 1) }),
      'limit_exceeded',
    ],
    ['answered, with a message', { ...answered, message: 'Hi' }, 'outcome_mismatch'],
    ['answered, with a reason', { ...answered, reason: 'Why not' }, 'outcome_mismatch'],
    ['answered, with no answer', replyOf([]), 'missing_answer'],
    ['answers that are no list', { ...answered, answers: { q1: true } }, 'invalid_value'],
    ['an answer with no question id', { ...answered, answers: [YES] }, 'missing'],
    ['an answer too many', replyOf([YES, YES]), 'unknown_question'],
    ['a second answer', replyOf([YES, { questionId: 'q1', ...NO }]), 'unknown_question'],
    ['too many answers', replyOf(Array(MAX_QUESTIONS + 1).fill(YES)), 'limit_exceeded'],
    ['a forbidden skip', replyOf([SKIP], 'skipped'), 'skip_not_allowed'],
    ['skipped, with a value', replyOf([YES], 'skipped'), 'outcome_mismatch'],
  ]),
  // The asker holds the clock, and knows who decided. Neither is a rule for the reply itself.
  ...replies('deadline', requestOf([yesNo], { expiresAt: '2020-01-31T14:30:00+01:00' }), [
    ['one that has passed is for the asker to enforce', answered],
    ['a reply names no decider', { ...answered, by: { id: 'u1' } }],
  ]),
  ...replies('no questions', requestOf([]), [
    ['accepted', replyOf([])],
    ['declined', closed('declined')],
    ['skipped', closed('skipped'), 'outcome_mismatch'],
    ['with an answer', answered, 'unknown_question'],
  ]),
  ...replies('two questions', requestOf([skippable, skippable]), [
    ['in another order', { ...answered, answers: replyOf([YES, NO]).answers.toReversed() }],
    ['one is left out', answered, 'missing_answer'],
    ['one is skipped', replyOf([SKIP, YES])],
    ['a skip with a note', replyOf([{ ...SKIP, note: 'Not sure' }, YES])],
    ['a skip with a value', replyOf([{ ...SKIP, ...NO }, YES]), 'invalid_answer'],
    ['a skip that is false', replyOf([{ skipped: false, ...NO }, YES]), 'invalid_value'],
    ['both are skipped', replyOf([SKIP, SKIP], 'skipped')],
    ['both are skipped, yet answered', replyOf([SKIP, SKIP]), 'outcome_mismatch'],
    ['one is answered, yet skipped', replyOf([SKIP, YES], 'skipped'), 'outcome_mismatch'],
  ]),
  ...answers('note', yesNo, [
    ['beside a value', { ...YES, note: 'For now' }],
    ['empty', { ...YES, note: '' }],
    ['alone', { note: 'Yes' }, 'choice_required'],
    ['not text', { ...YES, note: 1 }, 'invalid_value'],
    ['too long', { ...YES, note: 'a'.repeat(MAX_TEXT + 1) }, 'too_long'],
  ]),
  ...answers('note', yesNo, [['forbidden', { ...YES, note: 'Hi' }, 'note_not_allowed']], {
    allowNote: false,
  }),
  ...answers('label', yesNo, [['with no widget', { ...NO, label: 'Yes' }, 'label_not_allowed']]),
  ...answers('label', { type: 'text', max: 6, widget: { name: 'customer' } }, [
    ["beside a widget's value", { value: 'cus_1', label: 'Acme' }],
    ['blank', { value: 'cus_1', label: ' ' }, 'invalid_value'],
    ['with no value', { label: 'Acme' }, 'label_not_allowed'],
    ["the type's rules still hold", { value: 'cus_1234', label: 'Acme' }, 'too_long'],
  ]),
];

const when = (questionId: string, is: unknown) => ({ ...yesNo, when: { questionId, is } });
const choice = { type: 'single_select', options: optionsOf('a', 'b', 'c') };

export const conditions = [
  ...replies('condition', requestOf([skippable, when('q1', true)]), [
    ['holds', replyOf([YES, NO])],
    ['holds, with no answer', replyOf([YES]), 'missing_answer'],
    ['holds, with a skip', replyOf([YES, SKIP]), 'skip_not_allowed'],
    ['fails, with a skip', replyOf([NO, SKIP])],
    ['fails, with no answer', replyOf([NO])],
    ['fails, so an answer becomes a skip', replyOf([NO, YES])],
    ['fails, so an answer is not checked', replyOf([NO, { value: 'maybe' }])],
    ['fails on a skip', replyOf([SKIP, SKIP], 'skipped')],
    ['fails on a skip, so the reply becomes skipped', replyOf([SKIP, YES])],
  ]),
  ...replies('condition on false', requestOf([skippable, when('q1', false)]), [
    ['holds', replyOf([NO]), 'missing_answer'],
    ['a skip is not false', replyOf([SKIP], 'skipped')],
  ]),
  ...replies('condition on any of a list', requestOf([choice, when('q1', ['a', 'b'])]), [
    ['holds', replyOf([{ value: 'b' }, YES])],
    ['fails', replyOf([{ value: 'c' }])],
    ['"Other" never meets it', replyOf([{ other: 'a' }, YES])],
  ]),
  ...replies(
    'condition on several choices',
    requestOf([{ ...choice, type: 'multi_select' }, when('q1', 'b')]),
    [
      ['holds', replyOf([{ value: ['a', 'b'] }, YES])],
      ['fails', replyOf([{ value: ['a', 'c'] }, YES])],
    ],
  ),
  ...replies('chain of conditions', requestOf([yesNo, when('q1', true), when('q2', true)]), [
    ['holds', replyOf([YES, YES, NO])],
    ['an answer that was not asked for meets none', replyOf([NO, YES, YES])],
  ]),
];
