import {
  createAcpHandlers,
  fromPermissionRequest,
  toPermissionResponse,
} from 'clarification-ui/acp';
import { createResponder } from 'clarification-ui/agent';
import { formatRequest } from 'clarification-ui/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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
    { type: 'diff', path: '/a', status: 'replaced', newText: 'new' },
    { type: 'text', label: 'Changes', text: 'move /b → /c' },
    { type: 'diff', path: '/c', oldPath: '/b', status: 'replaced', patch: patch.text },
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
  expect(approvalOf(made).choices[1]).toEqual({
    id: 'deny_once',
    effect: 'deny',
    description: 'The agent may end its turn.',
  });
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

test('an option of unknown reach comes last, and the card does not call it "Always allow"', () => {
  const session = { optionId: 'session', name: 'Allow for this session', kind: 'allow_always' };
  const { request } = from(asking({ title: 'rm -f x' }, [session, ...OPTIONS]));
  expect(request.questions[0].choices.map(({ id }) => id)).toEqual([
    'yes',
    'no',
    'session',
    'never',
  ]);
  expect(formatRequest(request)).toContain('The agent decides what else this allows');
  expect(formatRequest(request)).not.toContain('Always allow');
});

test.each([
  { content: [{ type: 'terminal', terminalId: 't' }] },
  { content: [{ type: 'session', sessionId: 'other' }], title: ' ' },
  { content: [{ type: 'content', content: { type: 'text', text: '' } }] },
  { kind: 'execute', rawInput: {} },
])('%j says nothing of what would run, and is refused', (call) => {
  expect(faultsOf(from(asking(call)))).toContain('what would run');
});

test('a named tool may have no arguments', () => {
  expect(from(asking({ name: 'list_rows', rawInput: {} })).ok).toBe(true);
});

test("a request's input is completed by an earlier one, unless they disagree", () => {
  const earlier = { kind: 'execute', rawInput: { command: 'ls', workdir: 'src', timeout: 5 } };
  const params = asking({ kind: 'other', rawInput: { command: 'ls', why: 'Look' } });
  const made = from(params, earlier);
  expect(approvalOf(made).details).toEqual([
    { type: 'command', command: 'ls', cwd: 'src' },
    { type: 'call', name: 'execute', input: { timeout: 5, why: 'Look' } },
  ]);
  expect(outcomeOf(params, made.request, picking(made.request, 'yes'))).toBe('yes');

  const other = asking({ rawInput: { command: 'pwd' } });
  expect(approvalOf(from(other, earlier)).details).toEqual([{ type: 'command', command: 'pwd' }]);
  expect(outcomeOf(other, made.request, picking(made.request, 'yes'))).toBe('no');
});

describe('the handlers', () => {
  function connect() {
    const responder = createResponder();
    const handlers = createAcpHandlers(responder, { asker: 'Agent' });
    const update = (sessionUpdate, fields?) =>
      handlers.sessionUpdate({
        params: { sessionId: 's', update: { sessionUpdate, toolCallId: 'c', ...fields } },
      });
    const ask = async (params) => {
      const { outcome } = await handlers.requestPermission({ params });
      return outcome.optionId ?? outcome.outcome;
    };
    const next = () => vi.waitUntil(() => responder.pending()[0]);
    const allowed = async (params) => {
      const outcome = ask(params);
      await responder.respond(picking(await next(), 'yes'));
      return outcome;
    };
    return { ...handlers, responder, update, ask, next, allowed };
  }
  const announced = { kind: 'execute', status: 'pending', rawInput: { cwd: '/project' } };
  const ls = asking({ rawInput: { command: 'ls' } });
  const another = asking({ toolCallId: 'd', title: 'pwd' });

  test.each([
    [
      { command: 'ls', workdir: 'src' },
      { command: 'ls', cwd: 'src' },
    ],
    [{ command: 'rm -r .' }, { command: 'rm -r .' }],
  ])('open one card for a request that overtakes the input %j', async (rawInput, shown) => {
    const { responder, update, ask, next } = connect();
    update('tool_call', announced);
    void ask(ls);
    await new Promise(setImmediate);
    update('tool_call_update', { status: 'in_progress', rawInput });
    expect((await next()).questions[0].details).toEqual([{ type: 'command', ...shown }]);
    expect(responder.history()).toHaveLength(1);
  });

  test('show no argument that the awaited input drops', async () => {
    const { update, ask, next } = connect();
    update('tool_call', announced);
    void ask(asking({ rawInput: { command: 'prune', dryRun: true } }));
    update('tool_call_update', { rawInput: { command: 'prune' } });
    expect((await next()).questions[0].details).toEqual([{ type: 'command', command: 'prune' }]);
  });

  test('ask all the same when no input follows, and anew when an argument then goes', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { responder, update, ask } = connect();
    update('tool_call', { ...announced, rawInput: {} });
    void ask(asking({ rawInput: { command: 'prune', dryRun: true } }));
    await vi.runAllTimersAsync();
    update('tool_call_update', { rawInput: { command: 'prune' } });
    await vi.runAllTimersAsync();
    expect(responder.history().map(({ request }) => request.questions[0].details.length)).toEqual([
      2, 1,
    ]);
    expect(responder.pending()).toHaveLength(1);
  });

  test("withdraw a command's card when the call that it names ends", async () => {
    const { update, ask, next } = connect();
    const subject = { type: 'command', command: 'ls', cwd: '/a', toolCallId: 'c' };
    const outcome = ask({ sessionId: 's', title: 'Go?', subject, options: OPTIONS });
    await next();
    update('tool_call_update', { status: 'failed' });
    expect(await outcome).toBe('cancelled');
  });

  test('open no card after a cancel, until the agent does new work', async () => {
    const { responder, update, ask, allowed, cancel, elicit } = connect();
    update('tool_call', announced);
    cancel('s');
    expect([await ask(ls), await ask(another)]).toEqual(['cancelled', 'cancelled']);
    const form = { sessionId: 's', message: 'Well?', requestedSchema: { type: 'string' } };
    expect(await elicit({ params: form })).toEqual({ action: 'cancel' });

    update('agent_message_chunk');
    expect(await ask(ls)).toBe('cancelled');
    expect(responder.history()).toEqual([]);
    update('tool_call', { title: 'Again' });
    expect(await allowed(ls)).toBe('yes');
  });

  test.each(['resolve', 'reject'])('stay cancelled until the prompt does %s', async (how) => {
    const { responder, update, ask, allowed, cancel } = connect();
    let settle;
    const prompt = new Promise((resolve, reject) => (settle = { resolve, reject }[how]));
    cancel('s', prompt);
    update('tool_call', announced);
    expect(await ask(ls)).toBe('cancelled');
    expect(responder.history()).toEqual([]);
    settle();
    await prompt.catch(() => {});
    expect(await allowed(another)).toBe('yes');
  });

  test('in version 2, stay cancelled until the session is idle', async () => {
    const { update, ask, allowed, cancel } = connect();
    update('tool_call_update', { title: 'List' });
    cancel('s');
    expect(await ask(ls)).toBe('cancelled');
    update('state_update', { state: 'idle' });
    expect(await allowed(ls)).toBe('yes');
  });
});
