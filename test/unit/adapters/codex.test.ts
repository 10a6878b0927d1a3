import { createResponder } from 'clarification-ui/agent';
import { createCodexHandler, fromCodexRequest, toCodexResult } from 'clarification-ui/codex';
import { expect, test, vi } from 'vitest';
import { approvalOf, closing, faultsOf, picking } from './approval-support.js';

const message = (method, params, id = 0) => ({
  id,
  method: `item/${method}`,
  params: { threadId: 't', turnId: 'u', itemId: 'i', ...params },
});
const command = (params?, id?) =>
  message('commandExecution/requestApproval', { command: 'ls', ...params }, id);
const fileChange = message('fileChange/requestApproval', { grantRoot: '/srv' });
const questions = (...given) => message('tool/requestUserInput', { questions: given });
const item = {
  id: 'i',
  changes: [{ path: 'a', kind: { type: 'update', move_path: 'b' }, diff: '' }],
};

function resultOf(given, ...choice) {
  const { request } = fromCodexRequest(given, { item });
  return toCodexResult(given, request, picking(request, ...choice));
}

test('an id differs by message and by turn, since the counter restarts', () => {
  const asked = [command(), command({}, 1), command({ turnId: 'later' })];
  expect(new Set(asked.map((each) => fromCodexRequest(each).request.id)).size).toBe(3);
  expect(fromCodexRequest(command(), { id: 'mine' }).request.id).toBe('mine');
});

test.each([
  [fileChange, '`item`'],
  [command({ command: null }), 'command'],
  [message('permissions/requestApproval', { permissions: { network: null } }), 'permissions'],
  [message('launch/requestApproval', {}), 'item/launch/requestApproval'],
  [questions({ id: 'key', question: 'Key?', isSecret: true }), 'secret'],
  [questions({ id: 'a', question: 'One?' }, { id: 'a', question: 'Two?' }), 'unique'],
])('%j is refused, naming %s', (given, named) => {
  expect(faultsOf(fromCodexRequest(given, { item: { ...item, id: 'other' } }))).toContain(named);
});

test('each rule is its own choice, and an unknown decision is only shown', () => {
  const network = (action) => ({
    applyNetworkPolicyAmendment: { network_policy_amendment: { host: 'a.test', action } },
  });
  const prefix = { acceptWithExecpolicyAmendment: { execpolicy_amendment: ['sh', '-c', 'a b'] } };
  const availableDecisions = [prefix, network('allow'), network('deny'), 'acceptAll', 'cancel'];
  const given = command({ availableDecisions });
  const { choices, details } = approvalOf(fromCodexRequest(given));
  expect(choices).toMatchObject([
    { effect: 'allow', scope: 'always', covers: ['Commands that start with sh -c "a b"'] },
    { effect: 'allow', scope: 'always', covers: ['Connections to a.test'] },
    { effect: 'deny', scope: 'always', covers: ['Connections to a.test'] },
    { id: 'deny' },
    { id: 'stop', stops: true },
  ]);
  expect(details[1].text).toBe('"acceptAll"');
  expect(choices.map(({ id }) => resultOf(given, id).decision)).toEqual([
    ...availableDecisions.slice(0, 3),
    'decline',
    'cancel',
  ]);
  expect(resultOf(given, 'allow').decision).toBe('cancel');
});

test('what else a command asks for is shown, known or not', () => {
  const extra = {
    kind: 'newKind',
    additionalPermissions: { network: { enabled: true } },
    environmentId: 'prod',
    asRoot: true,
  };
  expect(approvalOf(fromCodexRequest(command(extra))).details[1].input).toEqual(extra);
  const titleOf = (params) => fromCodexRequest(command(params)).request.questions[0].question;
  expect(titleOf({ kind: 'writeStdin' })).toContain('input');
  expect(titleOf({ command: null, networkApprovalContext: { host: 'a.test' } })).toContain(
    'network',
  );
});

test('a file change shows a move and a root, and is answered without its item', () => {
  expect(approvalOf(fromCodexRequest(fileChange, { item })).details).toMatchObject([
    { path: 'a' },
    { text: 'b' },
    { text: '/srv' },
  ]);
  expect(resultOf(fileChange, 'session')).toEqual({ decision: 'acceptForSession' });
});

test('a yes goes only to what was shown', () => {
  const { request } = fromCodexRequest(command());
  for (const other of [
    command({ command: 'rm -r .' }),
    message('fileChange/requestApproval', {}),
  ]) {
    expect(toCodexResult(other, request, picking(request, 'allow'))).toEqual({
      decision: 'decline',
    });
  }
});

test('access is granted for its scope, and never after a no', () => {
  const permissions = { network: { enabled: true } };
  const given = message('permissions/requestApproval', {
    permissions: { ...permissions, fileSystem: null },
  });
  const { request } = fromCodexRequest(given);
  expect(resultOf(given, 'session')).toEqual({ permissions, scope: 'session' });
  for (const reply of [closing(request, 'expired'), picking(request, 'edit', [])]) {
    expect(toCodexResult(given, request, reply)).toEqual({ permissions: {}, scope: 'turn' });
  }
});

test('free text is offered only with isOther, or with no options', () => {
  const options = [{ label: 'A' }, { label: 'B' }];
  const given = questions(
    { id: 'a', question: 'One?', options, isOther: false },
    { id: 'b', question: 'Two?', options, isOther: true },
    { id: 'c', question: 'Three?', options: null },
  );
  expect(fromCodexRequest(given).request.questions).toMatchObject([
    { allowOther: false },
    { allowOther: true },
    { type: 'text' },
  ]);
});

function connect(responder = createResponder()) {
  const [send, onUnshowable] = [vi.fn(), vi.fn()];
  const exit = new AbortController();
  const handle = createCodexHandler(responder, { send, onUnshowable, signal: exit.signal });
  return { responder, send, onUnshowable, exit, handle };
}

test('the handler refuses what it can not show, and leaves other messages to the host', async () => {
  const { handle, send, onUnshowable } = connect();
  const secret = { ...questions({ id: 'key', question: 'Key?', isSecret: true }), id: 1 };
  const others = [message('tool/call', {}), { id: 0, result: {} }, null];
  expect([fileChange, secret, ...others].map(handle)).toEqual([true, true, false, false, false]);
  await vi.waitFor(() => expect(send).toHaveBeenCalledTimes(2));
  expect(send.mock.calls.flat()).toEqual([
    { id: 0, result: { decision: 'decline' } },
    { id: 1, result: { answers: { key: { answers: [expect.stringContaining('secret')] } } } },
  ]);
  expect(onUnshowable).toHaveBeenCalledTimes(2);
});

test('a request that Codex has resolved, or left by its exit, is withdrawn and not answered', async () => {
  const { handle, send, responder, exit } = connect();
  [command({}, 0), command({}, 1)].forEach(handle);
  handle({ method: 'serverRequest/resolved', params: { requestId: 0 } });
  await vi.waitFor(() => expect(responder.pending()).toMatchObject([{ id: 't:u:i:1' }]));
  exit.abort();
  await vi.waitFor(() => expect(responder.pending()).toEqual([]));
  expect(send).not.toHaveBeenCalled();
});

test('when the store fails, Codex gets an error and does not wait for ever', async () => {
  const { handle, send } = connect(createResponder({ onEvent: () => Promise.reject(new Error()) }));
  handle(command());
  await vi.waitFor(() =>
    expect(send.mock.calls).toMatchObject([[{ id: 0, error: { code: -32603 } }]]),
  );
});
