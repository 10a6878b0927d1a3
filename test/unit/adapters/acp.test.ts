import {
  createAcpHandlers,
  fromPermissionRequest,
  toPermissionResponse,
} from 'clarification-ui/acp';
import { createResponder } from 'clarification-ui/agent';
import { expect, test, vi } from 'vitest';
import { approvalOf, closing, faultsOf, picking } from './approval-support.js';

const option = (optionId, kind) => ({ optionId, name: `Say ${optionId}`, kind });
const OPTIONS = [
  option('yes', 'allow_once'),
  option('never', 'reject_always'),
  option('no', 'reject_once'),
];
const asking = (call, options = OPTIONS) => ({
  sessionId: 's',
  toolCall: { toolCallId: 'c', ...call },
  options,
});
const from = (params, toolCall?) => fromPermissionRequest(params, { id: 'r', toolCall });
const outcomeOf = (...given) => {
  const { outcome } = toPermissionResponse(...given);
  return outcome.optionId ?? outcome.outcome;
};

test('a call that is only an id is refused, and so is another call in its place', () => {
  expect(faultsOf(from(asking({ kind: 'execute', name: 'sh' })))).toContain('`toolCall`');
  expect(faultsOf(from(asking({}), { toolCallId: 'other', title: 'ls' }))).toContain('another');
  expect(faultsOf(from(asking({ title: 'ls' }, [])))).toContain('options');
  expect(faultsOf(fromPermissionRequest(asking({ title: 'ls' }), {}))).toContain('id');
});

const CALL = {
  name: 'sh',
  kind: 'execute',
  title: 'List',
  rawInput: { command: 'ls', cwd: '/a', sudo: true },
  locations: [{ path: '/a' }],
};

test.each([[], ...Object.keys(CALL).map((key) => [key])].map((keys) => ({ keys })))(
  'a request with $keys is merged with the earlier call, and answered without it',
  ({ keys }) => {
    const params = asking({
      content: null,
      ...Object.fromEntries(keys.map((key) => [key, CALL[key]])),
    });
    const made = from(params, CALL);
    expect(approvalOf(made).details).toEqual([
      { type: 'text', label: 'Action', text: 'List' },
      { type: 'command', command: 'ls', cwd: '/a' },
      { type: 'call', name: 'sh', input: { sudo: true } },
      { type: 'text', label: 'Files', text: '/a' },
    ]);
    expect(outcomeOf(params, made.request, picking(made.request, 'yes'))).toBe('yes');
  },
);

test('a null keeps a field in version 1, and clears it in version 2', () => {
  const toolCall = { toolCallId: 'c', rawInput: null };
  const v2 = { title: 'Go?', subject: { type: 'tool_call', toolCall }, options: OPTIONS };
  expect([asking(toolCall), v2].map((params) => from(params, { rawInput: 1 }).ok)).toEqual([
    true,
    false,
  ]);
});

test('content is shown as diffs and text, and what is unknown as it stands', () => {
  const patch = { format: 'git_patch', text: '@@ -1 +1 @@\n-a\n+b' };
  const content = [
    { type: 'diff', path: '/a', oldText: null, newText: 'new' },
    { type: 'diff', changes: [{ operation: 'move', oldPath: '/b', path: '/c' }], patch },
    { type: 'content', content: { type: 'text', text: '*Why*' } },
    { type: 'content', content: { type: 'image', mimeType: 'image/png', data: 'AAAA' } },
    { type: 'terminal', terminalId: 't' },
  ];
  expect(approvalOf(from(asking({ content }))).details).toEqual([
    { type: 'diff', path: '/a', newText: 'new' },
    { type: 'text', label: 'Changes', text: 'move /b → /c' },
    { type: 'diff', path: '/c', patch: patch.text },
    { type: 'text', text: '*Why*' },
    { type: 'text', label: 'Attachment', text: '{"type":"image","mimeType":"image/png"}' },
    { type: 'text', label: 'Attachment', text: '{"type":"terminal","terminalId":"t"}' },
  ]);
  const unknown = from({ title: 'Go?', subject: { type: '_launch', count: 3 }, options: OPTIONS });
  expect(approvalOf(unknown).details[0].text).toContain('_launch');
});

test('with no plain rejection, a no is cancelled and never a lasting one', () => {
  const params = asking({ title: 'ls' }, [
    option('deny', 'allow_once'),
    option('never', 'reject_always'),
  ]);
  const made = from(params);
  const { request } = made;
  expect(approvalOf(made).choices.at(-1)).toEqual({ id: 'deny_once', effect: 'deny' });
  const replies = [
    picking(request, 'deny_once'),
    closing(request, 'declined'),
    picking(request, 'never'),
  ];
  expect(replies.map((reply) => outcomeOf(params, request, reply))).toEqual([
    'cancelled',
    'cancelled',
    'never',
  ]);
});

test('a yes goes only to the call and the option that were shown', () => {
  const params = asking({ rawInput: { path: 'a' } });
  const { request } = from(params);
  const yes = picking(request, 'yes');
  const widened = [option('yes', 'allow_always'), ...OPTIONS.slice(1)];
  expect(outcomeOf(asking({ rawInput: { path: 'b' } }), request, yes)).toBe('no');
  expect(outcomeOf({ ...params, options: widened }, request, yes)).toBe('no');
  expect(outcomeOf(params, request, { ...yes, requestId: 'other' })).toBe('cancelled');
  expect(outcomeOf(params, request, picking(request, 'made-up'))).toBe('cancelled');
});

test('in version 2 a title may be all that is asked, and a yes is to that title', () => {
  const params = { title: 'Read the logs?', options: OPTIONS };
  const { request } = from(params);
  const yes = picking(request, 'yes');
  expect(outcomeOf(params, request, yes)).toBe('yes');
  expect(outcomeOf({ ...params, title: 'Delete the logs?' }, request, yes)).toBe('no');
});

test('the host hears of a request that was denied unasked', async () => {
  const onUnshowable = vi.fn();
  const handlers = createAcpHandlers(createResponder(), { asker: 'Agent', onUnshowable });
  const { outcome } = await handlers.requestPermission({ params: asking({}) });
  expect(outcome.optionId).toBe('no');
  expect(onUnshowable.mock.calls).toMatchObject([[[{ path: ['toolCall'] }]]]);
});
