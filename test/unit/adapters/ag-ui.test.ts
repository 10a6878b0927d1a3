import { collectResume, fromInterrupt, toResume } from 'clarification-ui/ag-ui';
import { createResponder } from 'clarification-ui/agent';
import { expect, test, vi } from 'vitest';
import { approvalOf, closing, faultsOf, picking } from './approval-support.js';

const calling = (text) => [
  { toolCalls: [{ id: 'c', function: { name: 'pay', arguments: text } }] },
];
const messages = calling('{"sum":1}');
const BOOLEAN = { type: 'boolean' };
const EDITABLE = { type: 'object', properties: { approved: BOOLEAN, editedArgs: {} } };
const either = (...flags) => ({ anyOf: flags.map((approved) => ({ properties: { approved } })) });
const about = (rest?) => ({ id: 'i', reason: 'tool_call', toolCallId: 'c', ...rest });
const CANCELLED = { interruptId: 'i', status: 'cancelled' };

function payloadOf(interrupt, ...choice) {
  const { request } = fromInterrupt(interrupt, { messages });
  return toResume(interrupt, request, picking(request, ...choice)).payload;
}

test.each([
  [about(), '`messages`'],
  [about({ toolCallId: undefined, message: 'Go?' }), '`messages`'],
  [{ id: 'i', reason: 'confirmation' }, 'message'],
  [{ id: 'i', reason: 'vendor:pause' }, 'message'],
  [about({ reason: 'vendor:pause', message: 'Sure?' }), '`messages`'],
  [about({ responseSchema: either({ const: true }) }), 'responseSchema'],
  [about({ responseSchema: { enum: ['y', 'n'] } }), 'responseSchema'],
  [about({ responseSchema: { ...EDITABLE, required: ['approved', 'pin'] } }), 'responseSchema'],
  [
    {
      id: 'i',
      reason: 'x',
      responseSchema: { properties: { a: { type: 'string', format: 'password' } } },
    },
    'responseSchema.properties.a',
  ],
])('%j is refused, naming %s', (interrupt, named) => {
  expect(faultsOf(fromInterrupt(interrupt))).toContain(named);
});

test('the payload follows the schema', () => {
  expect(payloadOf(about(), 'allow')).toStrictEqual({ approved: true });
  expect(payloadOf(about(), 'deny')).toStrictEqual({ approved: false });
  expect(payloadOf(about({ responseSchema: BOOLEAN }), 'deny')).toBe(false);
  const confirmation = { id: 'i', reason: 'confirmation', message: 'Go?' };
  expect(payloadOf(confirmation, 'allow')).toBe(true);
  expect(payloadOf(confirmation, 'deny')).toBe(false);
  expect(payloadOf({ ...confirmation, responseSchema: {} }, 'deny')).toBe(false);
  expect(payloadOf(about({ reason: 'confirmation' }), 'deny')).toBe(false);
  expect(payloadOf({ ...confirmation, responseSchema: EDITABLE }, 'deny')).toEqual({
    approved: false,
  });
  const editable = about({ responseSchema: EDITABLE });
  expect(payloadOf(editable, 'edit', {})).toEqual({ approved: true, editedArgs: {} });
  expect(payloadOf(editable, 'edit', [])).toEqual({ approved: false });
  expect(payloadOf(editable, 'edit', null)).toBeUndefined();
  expect(payloadOf(about(), 'edit', {})).toBeUndefined();
});

test.each([BOOLEAN, EDITABLE, either({ enum: [true] }, { enum: [false] })])(
  'a yes or no about a call shows the call: %j',
  (responseSchema) => {
    const made = fromInterrupt(about({ reason: 'vendor:gate', responseSchema }), { messages });
    expect(approvalOf(made).details).toEqual([{ type: 'call', name: 'pay', input: { sum: 1 } }]);
  },
);

test.each([
  '{"to":12345678901234567891}',
  '{"to":9007199254740993}',
  '[0.12345678901234567891]',
  '[1e-400]',
  '{"to":',
])('%s is shown as written, with no edit', (text) => {
  const made = fromInterrupt(about({ responseSchema: EDITABLE }), {
    messages: [...messages, ...calling(text)],
  });
  expect(approvalOf(made)).toMatchObject({
    details: [{ text }],
    choices: [{ id: 'allow' }, { id: 'deny' }],
  });
});

test('numbers that parse exactly, and digits in a string, are shown as a call', () => {
  const text = '{"sum":1.50,"fee":2E3,"none":-0.0,"to":"\\" 9007199254740993"}';
  const made = fromInterrupt(about(), { messages: calling(text) });
  expect(approvalOf(made).details).toMatchObject([{ input: { sum: 1.5, fee: 2000 } }]);
});

test('metadata is shown, and a yes given before it changed allows nothing', () => {
  const interrupt = about({ metadata: { warning: 'It cannot be undone.', account: 'Savings' } });
  const made = fromInterrupt(interrupt, { messages });
  expect(approvalOf(made)).toMatchObject({
    warning: 'It cannot be undone.',
    details: [{ name: 'pay' }, { input: { account: 'Savings' } }],
  });
  const resumeOf = (given) => toResume(given, made.request, picking(made.request, 'allow'));
  expect(resumeOf(interrupt).payload).toEqual({ approved: true });
  expect(resumeOf(about({ metadata: { account: 'Other' } })).payload).toEqual({ approved: false });
});

test('a question about a call is asked as a question, under that call', () => {
  const rest = { reason: 'vendor:ask', message: 'Which account?', metadata: { bank: 'North' } };
  const { request } = fromInterrupt(about(rest), { messages });
  expect(request.questions).toMatchObject([{ type: 'text', question: 'Which account?' }]);
  expect(request.context).toMatch(/^bank: "North"[^]*pay \{\s+"sum": 1/);

  const reply = {
    ...closing(request, 'answered'),
    answers: [{ questionId: 'value', value: 'Joint' }],
  };
  expect(toResume(about(rest), request, reply).payload).toBe('Joint');
  const changed = about({ ...rest, metadata: { bank: 'South' } });
  expect(toResume(changed, request, reply)).toEqual(CANCELLED);
});

test('an edit that breaks the schema of `editedArgs` goes back as a no', () => {
  const editedArgs = { properties: { sum: { maximum: 100 } } };
  const interrupt = about({ responseSchema: { properties: { approved: BOOLEAN, editedArgs } } });
  expect(payloadOf(interrupt, 'edit', { sum: 100 }).approved).toBe(true);
  expect(payloadOf(interrupt, 'edit', { sum: 101 })).toEqual({ approved: false });
});

test.each([
  [undefined, 'Oslo', 'Oslo'],
  [BOOLEAN, false, false],
  [{ type: 'object', properties: { value: { type: 'number' } } }, 0, { value: 0 }],
])('an unknown reason is a form: %j', (responseSchema, value, payload) => {
  const interrupt = { id: 'i', reason: 'vendor:ask', message: 'Well?', responseSchema };
  const { request } = fromInterrupt(interrupt);
  const reply = { ...closing(request, 'answered'), answers: [{ questionId: 'value', value }] };
  expect(toResume(interrupt, request, reply)).toEqual({
    interruptId: 'i',
    status: 'resolved',
    payload,
  });
  expect(toResume(interrupt, request, closing(request, 'declined'))).toEqual(CANCELLED);
  expect(toResume({ ...interrupt, message: 'Another' }, request, reply)).toEqual(CANCELLED);
});

test.each(['soon', '2999-01-01T00:00:00Z'])(
  'an expiry of %s leaves the card open',
  async (expiresAt) => {
    vi.useFakeTimers();
    const responder = createResponder();
    const resume = collectResume(responder, [about({ expiresAt })], { messages });
    await vi.waitUntil(() => responder.pending().length);
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    await responder.respond(picking(responder.pending()[0], 'allow'));
    expect(await resume).toMatchObject([{ payload: { approved: true } }]);
  },
);

test('when the store fails for one card, the others close', async () => {
  const onEvent = ({ request }) =>
    request?.id === 'run:second' && Promise.reject(new Error('Full'));
  const responder = createResponder({ onEvent });
  const resume = collectResume(responder, [about(), about({ id: 'second' })], {
    messages,
    id: 'run',
  });
  await expect(resume).rejects.toMatchObject({ code: 'store_failed' });
  await vi.waitFor(() =>
    expect(responder.history()).toMatchObject([{ reply: { outcome: 'withdrawn' } }]),
  );
});

test("toResume gives LangGraph's bridge no denial that its graph could read as a yes", () => {
  const bridged = {
    id: 'i',
    reason: 'confirmation',
    message: 'Pay?',
    metadata: { langgraph: { raw: 'Pay?' } },
  };
  const { request } = fromInterrupt(bridged);
  const resume = (interrupt, choice, all?) =>
    toResume(interrupt, request, picking(request, choice), all);
  const expired = { ...bridged, expiresAt: '2020-01-01T00:00:00Z' };

  expect(resume(bridged, 'allow').payload).toBe(true);
  expect(resume(bridged, 'deny', [bridged]).payload).toBe(false);
  expect(() => resume(bridged, 'deny')).toThrow('reads as a yes');
  expect(() => resume(bridged, 'deny', [bridged, about()])).toThrow('reads as a yes');
  expect(() => resume(expired, 'deny', [expired])).toThrow('reads as a yes');
});

test('an id that two calls of a message share shows neither', () => {
  const toolCalls = ['{"sum":9000}', '{"sum":1}'].map((text) => calling(text)[0].toolCalls[0]);
  expect(faultsOf(fromInterrupt(about(), { messages: [{ toolCalls }] }))).toContain('same id');
});

test("TanStack's own word on the call comes before the messages", () => {
  const metadata = { 'tanstack:interruptBinding': {}, toolName: 'pay', input: { sum: 9000 } };
  expect(approvalOf(fromInterrupt(about({ metadata }), { messages })).details).toMatchObject([
    { name: 'pay', input: { sum: 9000 } },
  ]);
});
