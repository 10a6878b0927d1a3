import { fromPermissionRequest } from 'clarification-ui/acp';
import { fromInterrupt } from 'clarification-ui/ag-ui';
import { fromCodexRequest } from 'clarification-ui/codex';
import { fromReview } from 'clarification-ui/langchain';
import { fromOpenCodePermission } from 'clarification-ui/opencode';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, { toString: 1 }, [null]),
);

/** The value, with now and then one of its parts replaced. */
function damaged(value) {
  if (typeof value !== 'object') {
    return fc.oneof({ weight: 8, arbitrary: fc.constant(value) }, junk);
  }
  const whole = Array.isArray(value)
    ? fc.tuple(...value.map(damaged))
    : fc.record(
        Object.fromEntries(Object.entries(value).map(([key, each]) => [key, damaged(each)])),
      );
  return fc.oneof({ weight: 20, arbitrary: whole }, junk);
}

const codex = (method, params) => [
  `Codex's ${method}`,
  ({ message, item }) => fromCodexRequest(message, { item }),
  {
    message: { id: 0, method, params: { threadId: 't', turnId: 'u', itemId: 'i', ...params } },
    item: { id: 'i', changes: [{ path: 'a', kind: { type: 'add' }, diff: 'a' }] },
  },
];
const toolCall = {
  toolCallId: 'c',
  kind: 'execute',
  rawInput: { command: 'ls' },
  locations: [{ path: 'a' }],
  content: [{ type: 'diff', changes: [{ operation: 'add', path: 'a' }] }],
};
const call = { id: 'c', function: { name: 'pay', arguments: '{}' } };

test.each([
  [
    'ACP',
    ({ params }) => fromPermissionRequest(params, { id: 'r' }),
    { params: { toolCall, options: [{ optionId: 'a', name: 'A', kind: 'allow_once' }] } },
  ],
  [
    'AG-UI',
    ({ interrupt, messages }) => fromInterrupt(interrupt, { messages }),
    {
      interrupt: {
        id: 'i',
        reason: 'tool_call',
        toolCallId: 'c',
        responseSchema: { properties: { approved: { type: 'boolean' } } },
      },
      messages: [{ toolCalls: [call] }],
    },
  ],
  [
    'LangChain',
    ({ interrupt }) => fromReview(interrupt)[0],
    {
      interrupt: {
        id: 'i',
        value: {
          actionRequests: [{ name: 'a', args: {} }],
          reviewConfigs: [{ allowedDecisions: ['reject'] }],
        },
      },
    },
  ],
  codex('item/commandExecution/requestApproval', { command: 'ls', availableDecisions: ['accept'] }),
  codex('item/fileChange/requestApproval', {}),
  codex('mcpServer/elicitation/request', {
    serverName: 'bank',
    _meta: { codex_approval_kind: 'mcp_tool_call', persist: ['session'], tool_params: { a: 1 } },
  }),
  [
    'OpenCode',
    ({ event, input }) => fromOpenCodePermission(event, { input }),
    {
      event: {
        id: 'per_1',
        permission: 'edit',
        always: ['*'],
        metadata: { diff: '', files: [{ filePath: 'a', type: 'move', movePath: 'b', patch: '' }] },
      },
      input: { patchText: 'a' },
    },
  ],
  codex('item/permissions/requestApproval', { permissions: { network: { enabled: true } } }),
  codex('item/tool/requestUserInput', {
    questions: [{ id: 'a', question: 'A?', options: [{ label: 'A' }] }],
  }),
])('%s: a damaged payload gives a request or issues, and never throws', (_, from, sample) => {
  expect(from(sample).ok).toBe(true);
  const parts = Object.entries(sample).map(([key, each]) => [key, damaged(each)]);
  const property = fc.property(fc.record(Object.fromEntries(parts)), (given) => {
    const made = from(given);
    expect(made.ok ? made.request.questions : made.issues).not.toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
