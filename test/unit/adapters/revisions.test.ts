import { fromPermissionRequest, toPermissionResponse } from 'clarification-ui/acp';
import { collectResume, fromInterrupt, toResume } from 'clarification-ui/ag-ui';
import { createResponder } from 'clarification-ui/agent';
import {
  createCanUseTool,
  fromAskUserQuestion,
  fromToolUse,
  toPermissionResult,
  toToolUseResult,
} from 'clarification-ui/claude';
import { fromCodexRequest, toCodexResult } from 'clarification-ui/codex';
import { fromReview, toReviewResponse } from 'clarification-ui/langchain';
import { createElicitationHandler, fromElicitation, toElicitResult } from 'clarification-ui/mcp';
import {
  fromOpenCodePermission,
  fromOpenCodeQuestion,
  toOpenCodePermissionReply,
  toOpenCodeReply,
} from 'clarification-ui/opencode';
import { describe, expect, test, vi } from 'vitest';
import { failureOf } from '../agent/support.js';
import { picking } from './approval-support.js';

const use = { toolName: 'Bash', input: { command: './pay.sh' }, toolUseID: 'call_0' };
const acp = {
  toolCall: { toolCallId: 'c', kind: 'execute', rawInput: use.input },
  options: [{ optionId: 'allow', kind: 'allow_once' }],
};
const interrupt = { id: 'i', reason: 'tool_call', toolCallId: 'c' };
const messages = [{ toolCalls: [{ id: 'c', function: { name: 'pay', arguments: '{}' } }] }];
const change = { id: 1, method: 'item/fileChange/requestApproval', params: { itemId: 'f' } };
const item = { id: 'f', changes: [{ path: 'a', kind: { type: 'add' }, diff: 'x' }] };
const review = {
  id: 'r',
  value: {
    actionRequests: [{ name: 'pay', args: {} }],
    reviewConfigs: [{ allowedDecisions: ['approve', 'reject'] }],
  },
};
const permission = { id: 'per_1', permission: 'bash', metadata: use.input };

const questions = [{ id: 'q1', question: 'Which?', options: [{ label: 'allow' }, { label: 'b' }] }];
const asking = { id: 1, method: 'item/tool/requestUserInput', params: { questions } };
const form = { id: 'i', reason: 'x', message: 'Which?', responseSchema: { type: 'string' } };
const elicitation = { message: 'Which?', requestedSchema: form.responseSchema };

/** What each `from…` makes, and whether its `to…` passes the person's "allow" on. */
const approvals = {
  Claude: [fromToolUse(use), (...pair) => toToolUseResult(use, ...pair).behavior === 'allow'],
  ACP: [
    fromPermissionRequest(acp, { id: 'a' }),
    (...pair) => toPermissionResponse(acp, ...pair).outcome.optionId === 'allow',
  ],
  'AG-UI': [
    fromInterrupt(interrupt, { messages }),
    (...pair) => !!toResume(interrupt, ...pair).payload?.approved,
  ],
  Codex: [
    fromCodexRequest(change, { id: 'a', item }),
    (...pair) => toCodexResult(change, ...pair).decision === 'accept',
  ],
  LangChain: [
    fromReview(review)[0],
    (request, reply) =>
      toReviewResponse(review, [{ request, reply }]).decisions[0].type === 'approve',
  ],
  OpenCode: [
    fromOpenCodePermission(permission),
    (...pair) => toOpenCodePermissionReply(permission, ...pair).reply === 'once',
  ],
};
const forms = {
  "Claude's questions": [
    fromAskUserQuestion({ questions }, { id: 'a' }),
    (_, reply) => toPermissionResult({ questions }, reply).behavior === 'allow',
  ],
  "Codex's questions": [
    fromCodexRequest(asking, { id: 'a' }),
    (...pair) => toCodexResult(asking, ...pair).answers.q1.answers[0] === 'allow',
  ],
  "OpenCode's questions": [
    fromOpenCodeQuestion({ id: 'a', questions }),
    (...pair) => 'answers' in toOpenCodeReply(...pair),
  ],
  "AG-UI's forms": [fromInterrupt(form), (...pair) => toResume(form, ...pair).payload === 'allow'],
  MCP: [
    fromElicitation(elicitation, { asker: 'Server' }),
    (...pair) => toElicitResult(...pair).action === 'accept',
  ],
};

const answering = (request, value) => ({
  ...picking(request, value),
  answers: [{ questionId: request.questions[0].id, value }],
});

test.each(Object.entries({ ...approvals, ...forms }))(
  '%s: a reply counts for its own revision only',
  async (_name, [{ request }, isPassedOn]) => {
    const shown = await createResponder().open(request, { source: 'host' });
    expect(isPassedOn(request, answering(shown, 'allow'))).toBe(true);
    expect(isPassedOn(request, answering({ ...shown, revision: 'other' }, 'allow'))).toBe(false);
  },
);

test.each(Object.entries(approvals))(
  '%s: an approval stored in version 1 can be allowed',
  (_name, [made, isPassedOn]) => {
    const { description, details, choices, ...shared } = made.request.questions[0];
    const options = choices.map(({ id }) => ({ value: id, label: id }));
    const question = {
      ...shared,
      type: 'single_select',
      options,
      approval: { description, details, choices },
    };
    const stored = { ...made.request, version: 1, revision: undefined, questions: [question] };
    expect(isPassedOn(stored, picking(stored, 'allow'))).toBe(true);
  },
);

test('Codex reads that one of several questions was skipped', async () => {
  const both = { ...asking, params: { questions: [...questions, { id: 'q2', question: 'Why?' }] } };
  const { request } = fromCodexRequest(both, { id: 'a' });
  const reply = answering(await createResponder().open(request, { source: 'host' }), 'allow');
  reply.answers.push({ questionId: 'q2', skipped: true });
  expect(toCodexResult(both, request, reply).answers.q2.answers[0]).toContain('skipped');
});

/** A Responder whose person gives these values, one to each request. */
function answeredWith(...values) {
  const responder = createResponder();
  responder.subscribe(({ request }) => {
    if (request) void responder.respond(answering(request, values.shift()));
  });
  return responder;
}

describe('a tool use id that comes again', () => {
  test('is asked again by `createCanUseTool`, unless it resumes', async () => {
    const responder = answeredWith('allow', 'deny', 'allow');
    const decide = async (options?) =>
      (await createCanUseTool(responder, options)(use.toolName, use.input, use)).behavior;
    expect([await decide(), await decide(), await decide()]).toEqual(['allow', 'deny', 'allow']);
    expect(await decide({ resume: true })).toBe('allow');
    expect(responder.history()).toHaveLength(3);
  });

  test('is asked again through `fromToolUse` and `ask`', async () => {
    const responder = answeredWith('allow', 'deny');
    for (const behavior of ['allow', 'deny']) {
      const { request } = fromToolUse(use);
      const reply = await responder.ask(request, { source: 'host' });
      expect(toToolUseResult(use, request, reply).behavior).toBe(behavior);
    }
  });
});

describe("another program's pattern", () => {
  const schemaOf = (branch) => ({
    type: 'object',
    properties: { branch: { type: 'string', ...branch } },
  });
  const elicit = (responder, branch) =>
    createElicitationHandler(responder, { asker: 'Server' })({
      params: { message: 'Where?', requestedSchema: schemaOf(branch) },
    });
  const collect = (responder, branch, options?) =>
    collectResume(responder, [{ ...form, responseSchema: schemaOf(branch) }], options);

  test('is refused by its field if it cannot run', async () => {
    const branch = { pattern: '^[a-z+$' };
    expect(await failureOf(elicit(createResponder(), branch))).toMatchObject({
      code: -32602,
      message: expect.stringMatching(/^branch\.pattern: /),
    });
    const onUnshowable = vi.fn<() => void>();
    expect(await collect(createResponder(), branch, { onUnshowable })).toMatchObject([
      { status: 'cancelled' },
    ]);
    expect(onUnshowable).toHaveBeenCalledOnce();
  });

  test('is asked without a default that breaks it', async () => {
    const branch = { pattern: '^[a-z]+$', default: 'Main' };
    const responder = answeredWith('dev', 'dev');
    expect((await elicit(responder, branch)).content).toEqual({ branch: 'dev' });
    expect(await collect(responder, branch)).toMatchObject([{ payload: { branch: 'dev' } }]);
    expect(JSON.stringify(responder.events())).not.toContain('Main');
  });
});
