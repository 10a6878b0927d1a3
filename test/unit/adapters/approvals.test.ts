import { fromAskUserQuestion, fromToolUse, toToolUseResult } from 'clarification-ui/claude';
import { fromElicitation } from 'clarification-ui/mcp';
import {
  fromOpenCodePermission,
  fromOpenCodeQuestion,
  showOpenCodeQuestions,
  toOpenCodePermissionReply,
} from 'clarification-ui/opencode';
import { describe, expect, test, vi } from 'vitest';

const approvalOf = ({ request }) => request.questions[0];
const picking = ({ id }, value, note?) => ({
  version: 1,
  requestId: id,
  outcome: 'answered',
  answers: [{ questionId: 'approval', value, note }],
});

describe('Claude', () => {
  const use = (toolName, input, options?) => ({ toolName, input, toolUseID: 't1', ...options });
  const resultOf = (given, ...choice) => {
    const { request } = fromToolUse(given);
    return toToolUseResult(given, request, picking(request, ...choice));
  };
  const rule = { toolName: 'Bash', ruleContent: 'npm run *' };
  const suggestions = [
    { type: 'addRules', rules: [rule], behavior: 'allow', destination: 'localSettings' },
    { type: 'addDirectories', directories: ['/srv'], destination: 'session' },
    { type: 'grantAll', destination: 'session' },
  ];
  const build = use('Bash', { command: 'npm run build' }, { suggestions });

  test('shows every argument that changes what runs', () => {
    const input = { command: 'ls', description: 'List', dangerouslyDisableSandbox: true };
    const made = fromToolUse(use('Bash', input, { blockedPath: '/etc', defaultToNo: true }));
    expect(made.request.requireReview).toBe(true);
    expect(approvalOf(made).details).toEqual([
      { type: 'command', command: 'ls' },
      { type: 'call', name: 'Bash', input: { dangerouslyDisableSandbox: true } },
      { type: 'text', label: 'Path', text: '/etc' },
    ]);
  });

  test('shows all that a suggestion grants, and sends it only for its own choice', () => {
    expect(approvalOf(fromToolUse(build)).choices[1]).toEqual({
      id: 'suggested',
      effect: 'allow',
      scope: 'always',
      description: "Saved in the project's local settings.",
      covers: [
        'Bash(npm run *)',
        'Access to /srv, as a working directory',
        '{"type":"grantAll","destination":"session"}',
      ],
    });
    expect(resultOf(build, 'suggested').updatedPermissions).toEqual(suggestions);
    expect(resultOf(build, 'allow')).toStrictEqual({
      behavior: 'allow',
      updatedInput: build.input,
    });
  });

  test.each(['suppressAlwaysAllowRule', 'autoModeUnchecked'])('%s leaves it out', (flag) => {
    expect(resultOf({ ...build, [flag]: true }, 'suggested').behavior).toBe('deny');
  });

  test('a yes to one command allows no other', () => {
    const { request } = fromToolUse(build);
    const other = { ...build, input: { command: 'rm -r .' } };
    expect(toToolUseResult(other, request, picking(request, 'allow')).behavior).toBe('deny');
  });

  test.each([
    ['{"url":"b"}', { behavior: 'allow', updatedInput: { url: 'b' } }],
    ['{}', { behavior: 'deny' }],
    ['[1]', { behavior: 'deny' }],
    ['null', { behavior: 'deny' }],
  ])("a call that is edited to %s never runs as the model's", (edit, expected) => {
    expect(resultOf(use('WebFetch', { url: 'a' }), 'edit', edit)).toMatchObject(expected);
  });

  test('names the subagent that asks', () => {
    const { request } = fromToolUse({ ...build, agentID: 'reviewer-7' });
    expect(request.asker).toBe('Bash, in subagent reviewer-7');
  });

  test('warns of a command outside the sandbox, and of one that was not checked', () => {
    const unsandboxed = use('Bash', { command: 'ls', dangerouslyDisableSandbox: true });
    const uses = [build, unsandboxed, { ...build, autoModeUnchecked: true }];
    expect(uses.map((each) => approvalOf(fromToolUse(each)).warning)).toEqual([
      undefined,
      expect.stringContaining('outside the sandbox'),
      expect.stringContaining('did not run'),
    ]);
  });

  test('a command too long to edit can still be allowed, and a missing plan is refused', () => {
    expect(resultOf(use('Bash', { command: 'x'.repeat(20_001) }), 'allow').behavior).toBe('allow');
    expect(fromToolUse(use('ExitPlanMode', {})).issues).toMatchObject([{ path: ['plan'] }]);
  });
});

describe('OpenCode', () => {
  const asked = { id: 'per_1', sessionID: 's', permission: 'bash', patterns: ['ls'], always: [] };
  const command = { ...asked, metadata: { command: 'ls' } };
  const blind = [
    { id: 'per_1', sessionID: 's', action: 'edit', resources: ['a.txt'] },
    { ...asked, permission: 'mail_send', patterns: ['*'], metadata: {} },
  ];

  test.each(blind)('refuses %j until it has the input', (event) => {
    expect(fromOpenCodePermission(event).issues).toMatchObject([{ path: ['input'] }]);
    const made = fromOpenCodePermission(event, { input: { content: 'Hello' } });
    expect(approvalOf(made).details.at(-1)).toMatchObject({ input: { content: 'Hello' } });
  });

  test.each([
    ['stop', { reply: 'reject' }],
    ['always', { reply: 'reject', message: expect.stringContaining('no valid approval') }],
  ])('the choice %s of a request with nothing to save is a rejection', (choice, body) => {
    const { request } = fromOpenCodePermission(command);
    expect(toOpenCodePermissionReply(command, request, picking(request, choice))).toEqual({
      requestID: 'per_1',
      ...body,
    });
  });

  test('access outside the project names its tool, or warns that the tool is unknown', () => {
    const outside = { ...asked, permission: 'external_directory', patterns: ['/srv/*'] };
    const input = { filePath: '/srv/a' };
    const known = approvalOf(fromOpenCodePermission(outside, { tool: 'read', input }));
    expect(known.details).toMatchObject([{ name: 'read', input }, { text: '/srv/*' }]);
    expect(known.warning).toBeUndefined();
    for (const options of [{}, { input }]) {
      expect(approvalOf(fromOpenCodePermission(outside, options)).warning).toContain('delete');
    }
  });

  test('permissions are left alone unless asked for, and a blind one is denied', async () => {
    const reply = vi.fn<(body: object) => unknown>(async () => ({ response: new Response() }));
    await showOpenCodeQuestions({ permission: { reply } }).handleEvent(blind[1]);
    expect(reply).not.toHaveBeenCalled();

    const { handleEvent } = showOpenCodeQuestions({ permission: { reply } }, { approvals: true });
    await expect(handleEvent(blind[1])).rejects.toMatchObject({ code: 'invalid_request' });
    expect(reply.mock.calls[0][0]).toMatchObject({ reply: 'reject', message: expect.any(String) });
  });

  test('a permission that closes while it is still opening leaves no open card', async () => {
    const { responder, handleEvent } = showOpenCodeQuestions({}, { approvals: true });
    const replied = { type: 'permission.replied', properties: { requestID: 'per_1' } };
    await Promise.all([handleEvent(command), handleEvent(replied)]);
    expect(responder.pending()).toEqual([]);
  });
});

test.each([{ isSecret: true }, { 'x-secret': true }, { format: 'password' }])(
  'a question marked %j is refused by every stack',
  (mark) => {
    const questions = [{ question: 'Key?', options: [], ...mark }];
    const requestedSchema = { type: 'object', properties: { key: { type: 'string', ...mark } } };
    for (const { issues } of [
      fromAskUserQuestion({ questions }),
      fromOpenCodeQuestion({ id: 'que_1', questions }),
      fromElicitation({ message: 'Sign in', requestedSchema }, { asker: 'Shop' }),
    ]) {
      expect(issues).toMatchObject([{ message: expect.stringContaining('secret') }]);
    }
  },
);
