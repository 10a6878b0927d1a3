import { createResponder } from 'clarification-ui/agent';
import { createCodexHandler, fromCodexRequest, toCodexResult } from 'clarification-ui/codex';
import { fromElicitation } from 'clarification-ui/mcp';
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
  [questions({ id: 'mcp_tool_call_approval_c', question: 'Allow?' }), 'without its arguments'],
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
    { path: 'b', oldPath: 'a', status: 'replaced' },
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

const toolCall = (meta?, properties = {}) => ({
  id: 4,
  method: 'mcpServer/elicitation/request',
  params: {
    threadId: 't',
    turnId: null,
    serverName: 'stock',
    mode: 'form',
    message: 'May stock run the tool "purge_rows"?',
    requestedSchema: { type: 'object', properties },
    _meta: { codex_approval_kind: 'mcp_tool_call', tool_params: { table: 'orders' }, ...meta },
  },
});

test.each([
  [
    ['session', 'always'],
    ['session', 'always'],
  ],
  ['session', ['session']],
  [['forever'], []],
  [undefined, []],
])("an MCP tool's approval with persist %j shows the call, and offers %j", (persist, lasting) => {
  const given = toolCall({ persist });
  const { details, choices } = approvalOf(fromCodexRequest(given));
  expect(details).toMatchObject([{ type: 'call', input: { table: 'orders' } }, { text: 'stock' }]);
  expect(choices.map(({ id }) => resultOf(given, id))).toEqual([
    { action: 'accept', content: null, _meta: null },
    ...lasting.map((scope) => ({ action: 'accept', content: null, _meta: { persist: scope } })),
    { action: 'decline', content: null, _meta: null },
  ]);
});

test('a yes to one MCP call allows no other', () => {
  const { request } = fromCodexRequest(toolCall());
  const other = toolCall({ tool_params: { table: 'users' } });
  expect(toCodexResult(other, request, picking(request, 'allow')).action).toBe('decline');
});

test("other forms are the host's, and still show a call's arguments", () => {
  const withField = toolCall({}, { why: { type: 'string' } });
  expect([withField, toolCall({ codex_approval_kind: null })].map(connect().handle)).toEqual([
    false,
    false,
  ]);
  expect(fromElicitation(withField.params, { asker: 'stock' }).request.context).toContain(
    '"table": "orders"',
  );
});

test('a line of text keeps every digit of a long number', () => {
  const args = String.raw`{"order":9007199254740993,"debt":[-12345678901234567890],"eur":9007199254740991,"rate":0.1234567890123456789,"note":"\\\" 9007199254740993"}`;
  const line = JSON.stringify(toolCall()).replace('{"table":"orders"}', args);
  expect(approvalOf(fromCodexRequest(line)).details[0].input).toEqual({
    ...JSON.parse(args),
    order: '9007199254740993',
    rate: '0.1234567890123456789',
    debt: ['-12345678901234567890'],
  });
  expect(resultOf(line, 'allow').action).toBe('accept');
  expect(connect().handle('{"id": 1')).toBe(false);
});

test.each([(turns) => ({ thread: { turns } }), (data) => ({ initialTurnsPage: { data } })])(
  'a file change that a resume sends again is asked, and answered once',
  async (toResult) => {
    const { handle, send, responder } = connect();
    const turn = { id: 'u', status: 'inProgress', items: [{ ...item, type: 'fileChange' }] };
    const messages = [{ id: 9, result: toResult([turn]) }, fileChange, fileChange];
    expect(messages.map(handle)).toEqual([false, true, true]);
    await responder.respond(picking(await vi.waitUntil(() => responder.pending()[0]), 'allow'));
    await vi.waitFor(() =>
      expect(send.mock.calls).toEqual([[{ id: 0, result: { decision: 'accept' } }]]),
    );
  },
);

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
