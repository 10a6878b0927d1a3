import { fromPermissionRequest, toPermissionResponse } from 'clarification-ui/acp';
import { fromToolUse, toToolUseResult } from 'clarification-ui/claude';
import { fromCodexRequest } from 'clarification-ui/codex';
import { fromOpenCodePermission } from 'clarification-ui/opencode';
import { describe, expect, test } from 'vitest';
import { approvalOf, picking } from './approval-support.js';

const diff = (fields) => ({ type: 'diff', ...fields });
const detailsOf = (made) => approvalOf(made).details;

const options = [{ optionId: 'yes', name: 'Yes', kind: 'allow_once' }];
const acpParams = (call) => ({ toolCall: { toolCallId: 'c', kind: 'edit', ...call }, options });
const acp = (call, toolCall?) => fromPermissionRequest(acpParams(call), { id: 'r', toolCall });
const openCode = (metadata) =>
  fromOpenCodePermission({ id: 'per_1', permission: 'edit', metadata });
const openCodeV2 = (input) => fromOpenCodePermission({ id: 'per_1', action: 'edit' }, { input });
const claude = (toolName, input) => fromToolUse({ toolName, input, toolUseID: 't' });

const HUNKS = {
  update: '@@ -1,1 +1,1 @@\n-one\n+two\n',
  delete: '@@ -1,1 +0,0 @@\n-gone\n',
  add: '@@ -0,0 +1,1 @@\n+new\n',
};
const indexed = (path, hunks) =>
  `Index: ${path}\n${'='.repeat(67)}\n--- ${path}\n+++ ${path}\n${hunks}`;

describe("OpenCode's list of files", () => {
  const files = [
    { filePath: '/w/a', type: 'update', patch: indexed('/w/a', HUNKS.update) },
    { filePath: '/w/b', type: 'delete', patch: indexed('/w/b', HUNKS.delete) },
    { filePath: '/w/c', type: 'move', patch: indexed('/w/c', HUNKS.update), movePath: '/w/lib/d' },
    { filePath: '/w/e', type: 'add', patch: indexed('/w/e', HUNKS.add) },
  ];
  const whole = files.map(({ patch }) => `${patch}\n`).join('');
  const metadata = { filepath: 'a, b, c, e', diff: whole, files };
  const shown = [
    diff({ path: '/w/a', patch: HUNKS.update }),
    diff({ path: '/w/b', status: 'deleted', patch: HUNKS.delete }),
    diff({ path: '/w/lib/d', oldPath: '/w/c', status: 'replaced', patch: HUNKS.update }),
    diff({ path: '/w/e', status: 'replaced', patch: HUNKS.add }),
  ];

  test('is a diff for each, with its status and no repeat', () => {
    expect(detailsOf(openCode(metadata))).toEqual(shown);
  });

  test("stands in for ACP's own diffs of those files, and of no others", () => {
    const other = diff({ path: '/w/z', oldText: 'a', newText: 'b' });
    const content = [diff({ path: '/w/b', oldText: 'gone\n', newText: '' }), other];
    const call = { rawInput: metadata, content };
    const made = acp(call, { rawInput: { patchText: 'As the model wrote it' } });
    expect(detailsOf(made)).toEqual([other, ...shown]);
    const response = toPermissionResponse(
      acpParams(call),
      made.request,
      picking(made.request, 'yes'),
    );
    expect(response.outcome.optionId).toBe('yes');
  });

  test("is not taken from the model's arguments when the request has a patch", () => {
    const rawInput = { filepath: '/w/real', diff: indexed('/w/real', HUNKS.update) };
    expect(detailsOf(acp({ rawInput }, { rawInput: { files } }))).toEqual([
      diff({ path: '/w/real', patch: HUNKS.update }),
    ]);
  });

  test('is shown as it stands when an operation is unknown', () => {
    const strange = [{ ...files[0], type: 'copy' }];
    expect(detailsOf(openCode({ ...metadata, files: strange }))).toMatchObject([
      diff({ patch: whole }),
      { type: 'call', input: { files: strange } },
    ]);
  });
});

describe('a patch of two files in ACP', () => {
  const git = (name) =>
    `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n${HUNKS.update}`;
  const patch = git('a') + git('b');

  test('is a diff in the content', () => {
    const changes = ['/w/a', '/w/b'].map((path) => ({ operation: 'modify', path }));
    const content = [diff({ changes, patch: { format: 'git_patch', text: patch } })];
    expect(detailsOf(acp({ content }))).toMatchObject([{ label: 'Changes' }, diff({ patch })]);
  });

  test.each([patch, { patch }, { diff: patch }])('is a diff in the input', (rawInput) => {
    expect(detailsOf(acp({ rawInput }))).toEqual([diff({ patch })]);
  });

  test('is no diff as the content of a file to write', () => {
    const rawInput = { path: 'fix.patch', content: patch };
    expect(detailsOf(acp({ rawInput }))).toMatchObject([{ type: 'call', input: rawInput }]);
  });
});

describe('the text of an apply_patch call', () => {
  const envelope = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');

  test('is a diff for each file', () => {
    const patchText = envelope(
      '*** Add File: a',
      '+new\r*** Delete File: not-a-header',
      '*** Update File: b\n*** Move to: c\n@@ class B\n same\n-one\n+two\n*** End of File',
      '*** Delete File: d',
    );
    const around = (line) => `@@ class B\nsame\n${line}\n*** End of File\n`;
    expect(detailsOf(openCodeV2({ patchText }))).toEqual([
      diff({ path: 'a', status: 'replaced', newText: 'new\r*** Delete File: not-a-header\n' }),
      diff({
        path: 'c',
        oldPath: 'b',
        status: 'replaced',
        oldText: around('one'),
        newText: around('two'),
      }),
      diff({ path: 'd', status: 'deleted', oldText: '' }),
    ]);
  });

  test.each([
    envelope('*** Update File: a', '@@', ' *** Delete File: b'),
    envelope('*** Delete File: a', 'stray'),
    envelope('*** Add File: a', '*** Move to: b'),
    envelope('*** Copy File: a'),
    `${envelope('*** Delete File: a')}\n${envelope('*** Delete File: b')}`,
    `${envelope('*** Delete File: a')}\nmore`,
  ])('is shown whole when it is malformed: %j', (patchText) => {
    expect(detailsOf(openCodeV2({ patchText }))).toMatchObject([
      { type: 'call', input: { patchText } },
    ]);
  });
});

test('a write replaces what is there, and no spare argument makes it an edit', () => {
  const replaced = [diff({ path: 'a', status: 'replaced', newText: 'new' })];
  expect(detailsOf(claude('Write', { file_path: 'a', content: 'new' }))).toEqual(replaced);
  expect(detailsOf(openCodeV2({ path: 'a', content: 'new' }))).toEqual(replaced);
  const input = { path: 'a', content: '', oldString: 'x', newString: 'y' };
  expect(detailsOf(openCodeV2(input))).toMatchObject([{ type: 'call', input }]);
});

test.each([
  ['two', '', { oldText: 'two\n', newText: '' }],
  ['two\n', '', { oldText: 'two\n', newText: '' }],
  ['two', ' ', { oldText: 'two', newText: ' ' }],
  ['', 'new', { status: 'added', newText: 'new' }],
])("Claude's Edit of %j to %j shows %j", (old_string, new_string, shown) => {
  const made = claude('Edit', { file_path: 'a', old_string, new_string });
  expect(detailsOf(made)).toEqual([diff({ path: 'a', ...shown })]);
});

test('no part of a change is on offer where the stack applies all or nothing', () => {
  const item = { id: 'i', changes: [{ path: 'a', kind: { type: 'update' }, diff: HUNKS.update }] };
  const change = { method: 'item/fileChange/requestApproval', params: { itemId: 'i' } };
  for (const made of [
    fromCodexRequest(change, { id: 'r', item }),
    acp({ content: [diff({ path: 'a', oldText: 'a', newText: 'b' })] }),
    openCode({ filepath: 'a', diff: indexed('a', HUNKS.update) }),
    openCodeV2({ path: 'a', oldString: 'a', newString: 'b' }),
    claude('Write', { file_path: 'a', content: 'b' }),
    claude('Edit', { file_path: 'a', old_string: 'a', new_string: '' }),
  ]) {
    expect(detailsOf(made)[0].type).toBe('diff');
    expect(approvalOf(made).choices.filter(({ edit }) => edit)).toEqual([]);
  }
});

test("a part of Claude's Edit never takes a line break that was not shown", () => {
  const input = { file_path: 'a', old_string: 'a', new_string: 'b' };
  const use = { toolName: 'Edit', input, toolUseID: 't' };
  const { request } = fromToolUse(use);
  expect(toToolUseResult(use, request, picking(request, 'edit', '')).behavior).toBe('deny');
});
