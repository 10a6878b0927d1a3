import { createApproval, type ApprovalInput } from '../../src/core.js';
import { MAX_TEXT } from '../../src/model/limits.js';
import { replies, replyOf, type Row } from './sample.js';

function approvalOf(details: ApprovalInput['details']) {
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
  return made.request;
}

const replyWith = (answer: object) => replyOf([{ questionId: 'approval', ...answer }]);

const decisions = (topic: string, details: ApprovalInput['details'], rows: Row[]) =>
  replies(
    topic,
    approvalOf(details),
    rows.map(([name, answer, code]) => [name, replyWith(answer), code]),
  );

const listing = approvalOf([{ type: 'command', command: 'ls' }]);
const removal = approvalOf([{ type: 'command', command: 'rm -rf ~' }]);
const allowed = replyWith({ value: 'allow' });

export const revisions = replies('revision', removal, [
  ["the request's own", { ...allowed, revision: removal.revision }],
  ['none', allowed],
  ['null is absent', { ...allowed, revision: null }],
  [
    "another request's, under the same id",
    { ...allowed, revision: listing.revision },
    'wrong_revision',
  ],
  [
    "another request's, on a dismissal",
    { ...replyOf([], 'cancelled'), revision: listing.revision },
    'wrong_revision',
  ],
  ['blank', { ...allowed, revision: ' ' }, 'invalid_value'],
  ['not text', { ...allowed, revision: 1 }, 'invalid_value'],
]);

const PATCH = `--- a/a.txt
+++ b/a.txt
@@ -1,2 +1,2 @@
-one
+1
 two
@@ -8,2 +8,2 @@
 eight
-nine
+9
--- a/b.txt
+++ b/b.txt
@@ -1 +1 @@
-b
+B
`;

const keeping = (...keep: object[]) => ({ value: 'edit', edit: { keep } });

export const approvals = [
  ...decisions(
    'approval of a patch',
    [{ type: 'diff', patch: PATCH }],
    [
      ['a hunk and a file are kept', keeping({ file: 0, hunks: [1] }, { file: 1 })],
      ['the patch itself keeps all', { value: 'edit', edit: PATCH }],
      ['another patch', { value: 'edit', edit: PATCH.replace('+B', '+C') }, 'invalid_edit'],
      ['nothing is kept', keeping(), 'invalid_edit'],
      ['no hunk is kept', keeping({ file: 0, hunks: [] }), 'invalid_edit'],
      ['a file twice', keeping({ file: 0 }, { file: 0 }), 'invalid_edit'],
      ['hunks out of order', keeping({ file: 0, hunks: [1, 0] }), 'invalid_edit'],
      ['a file that it lacks', keeping({ file: 2 }), 'invalid_edit'],
      ['a hunk that it lacks', keeping({ file: 1, hunks: [1] }), 'invalid_edit'],
      ['an unknown key', keeping({ file: 0, lines: [1] }), 'invalid_edit'],
    ],
  ),
  ...decisions(
    'approval of a patch that changes a file twice',
    [{ type: 'diff', patch: PATCH + PATCH }],
    [['a part is kept', keeping({ file: 0 }), 'invalid_edit']],
  ),
  ...decisions(
    'approval of two texts',
    [{ type: 'diff', path: 'a.txt', oldText: 'one\n', newText: '1\n' }],
    [
      ['the resulting text', { value: 'edit', edit: 'one\n1\n' }],
      ['parts to keep', keeping({ file: 0 }), 'invalid_edit'],
    ],
  ),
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
      ['an edit', { value: 'edit', edit: 'npm install' }],
      ['an edit that an older page sent as its note', { value: 'edit', note: 'npm install' }],
      ['an edit with a note', { value: 'edit', edit: 'ls', note: 'Safer' }, 'note_not_allowed'],
      ['an edit beside a plain allow', { value: 'allow', edit: 'ls' }, 'invalid_answer'],
      ['an edit that is no text', { value: 'edit', edit: ['ls'] }, 'invalid_edit'],
      ['a blank edit', { value: 'edit', edit: ' ' }, 'edit_required'],
      ['too long an edit', { value: 'edit', edit: 'a'.repeat(MAX_TEXT + 1) }, 'too_long'],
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
      ['an edit', { value: 'edit', edit: { amount: 10 } }],
      ['an edit of null is absent', { value: 'edit', edit: null }, 'edit_required'],
      [
        'an edit with a number that may be rounded',
        { value: 'edit', edit: { amount: 2 ** 53 } },
        'invalid_edit',
      ],
      ['an edit that an older page sent as its note', { value: 'edit', note: '{ "amount": 10 }' }],
      [
        'such a note that is not JSON',
        { value: 'edit', note: '{ amount: 10 }' },
        'note_not_allowed',
      ],
      ['such a note with NaN', { value: 'edit', note: '{ "amount": NaN }' }, 'note_not_allowed'],
      [
        'such a note with a number that would be rounded',
        { value: 'edit', note: '{ "amount": 9007199254740993 }' },
        'invalid_edit',
      ],
    ],
  ),
];
