import { createApproval } from '../../src/core.js';
import type { ApprovalInput } from '../../src/parse/create-approval.js';
import { answers, optionsOf, type Row } from './sample.js';

const single = { type: 'single_select', options: optionsOf('a', 'b', '1') };
const multi = { type: 'multi_select', options: optionsOf('a', 'b', 'c') };
const unavailable = optionsOf('z');

export const choices = [
  ...answers('single_select', { ...single, unavailable, defaultValue: 'a' }, [
    ['an option', { value: 'b' }],
    ['nothing, though there is a default', {}, 'choice_required'],
    ['an unknown value', { value: 'x' }, 'unknown_option'],
    ['another letter case', { value: 'A' }, 'unknown_option'],
    ['a label', { value: 'Option a' }, 'unknown_option'],
    ['a number for its text', { value: 1 }, 'unknown_option'],
    ['a list', { value: ['a'] }, 'unknown_option'],
    ['an unavailable option', { value: 'z' }, 'unknown_option'],
    ['"Other"', { other: 'Mine' }],
    ['a blank "Other"', { other: ' ' }, 'required'],
    ['an option and "Other"', { value: 'a', other: 'Mine' }, 'too_many'],
  ]),
  ...answers('single_select', { ...single, options: optionsOf('', 'a'), allowOther: false }, [
    ['an empty value that is an option', { value: '' }],
    ['a forbidden "Other"', { other: 'Mine' }, 'other_not_allowed'],
  ]),
  ...answers('multi_select', { ...multi, unavailable }, [
    ['one', { value: ['a'] }],
    ['all, in any order', { value: ['c', 'a', 'b'] }],
    ['nothing', {}, 'choice_required'],
    ['an empty list', { value: [] }, 'too_few'],
    ['no list', { value: 'a' }, 'invalid_answer'],
    ['a list of numbers', { value: [1] }, 'invalid_value'],
    ['one twice', { value: ['a', 'a'] }, 'invalid_answer'],
    ['an unknown value', { value: ['a', 'x'] }, 'unknown_option'],
    ['an unavailable option', { value: ['z'] }, 'unknown_option'],
    ['"Other" alone', { other: 'Mine' }],
    ['"Other" and an empty list', { value: [], other: 'Mine' }],
  ]),
  ...answers('multi_select of exactly two', { ...multi, min: 2, max: 2 }, [
    ['two', { value: ['a', 'b'] }],
    ['one', { value: ['a'] }, 'too_few'],
    ['three', { value: ['a', 'b', 'c'] }, 'too_many'],
    ['one and "Other"', { value: ['a'], other: 'Mine' }],
    ['two and "Other"', { value: ['a', 'b'], other: 'Mine' }, 'too_many'],
  ]),
  ...answers('multi_select of none or more', { ...multi, min: 0 }, [
    ['an empty list', { value: [] }],
    ['nothing', {}, 'choice_required'],
  ]),
  ...answers('ranking', { ...multi, ranked: true }, [
    ['its order is kept', { value: ['c', 'a', 'b'] }],
    ['one is left out', { value: ['c', 'a'] }, 'too_few'],
    ['one twice', { value: ['c', 'a', 'a'] }, 'invalid_answer'],
    ['"Other"', { value: ['c', 'a'], other: 'Mine' }, 'other_not_allowed'],
  ]),
  ...answers('ranking of the top two', { ...multi, ranked: true, max: 2 }, [
    ['one', { value: ['b'] }],
    ['three', { value: ['b', 'a', 'c'] }, 'too_many'],
  ]),
];

function decisions(topic: string, details: ApprovalInput['details'], rows: Row[]) {
  const made = createApproval({
    id: 'r1',
    title: 'Go ahead?',
    details,
    choices: [
      { id: 'allow', effect: 'allow' },
      { id: 'always', effect: 'allow', scope: 'always', covers: ['npm *'] },
      { id: 'edit', effect: 'allow', edit: true },
      { id: 'deny', effect: 'deny', reason: 'optional' },
      { id: 'stop', effect: 'deny', stops: true, reason: 'required' },
    ],
  });
  if (!made.ok) throw new Error(made.issues[0]?.message);
  return answers(topic, { ...made.request.questions[0], id: 'q1' }, rows, { plainText: true });
}

export const approvals = [
  ...decisions(
    'approval of a command',
    [{ type: 'command', command: 'npm ci' }],
    [
      ['allowed', { value: 'allow' }],
      ['always allowed', { value: 'always' }],
      ['allowed, with a note', { value: 'allow', note: 'Only in staging' }, 'note_not_allowed'],
      ['allowed, with an empty note', { value: 'allow', note: '' }, 'note_not_allowed'],
      ['denied', { value: 'deny' }],
      ['denied, with a reason', { value: 'deny', note: 'Not on main' }],
      ['a required reason', { value: 'stop', note: 'Wrong repository' }],
      ['a required reason is absent', { value: 'stop' }, 'reason_required'],
      ['a required reason is blank', { value: 'stop', note: ' ' }, 'reason_required'],
      ['an edit, which is not among the options', { value: 'edit', note: 'npm install' }],
      ['an edit with no text', { value: 'edit' }, 'edit_required'],
      ['no choice', {}, 'choice_required'],
      ['an unknown choice', { value: 'yes' }, 'unknown_option'],
      ['true', { value: true }, 'unknown_option'],
      ['"Other"', { other: 'allow' }, 'other_not_allowed'],
      ['a skip', { skipped: true }, 'skip_not_allowed'],
    ],
  ),
  ...decisions(
    'approval of a call',
    [{ type: 'call', name: 'refund', input: { amount: 20 } }],
    [
      ['an edit', { value: 'edit', note: '{ "amount": 10 }' }],
      ['an edit that is not JSON', { value: 'edit', note: '{ amount: 10 }' }, 'invalid_edit'],
      ['an edit with NaN', { value: 'edit', note: '{ "amount": NaN }' }, 'invalid_edit'],
      [
        'an edit with a number that would be rounded',
        { value: 'edit', note: '{ "amount": 9007199254740993 }' },
        'invalid_edit',
      ],
    ],
  ),
];
