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
  [about({ responseSchema: { enum: ['y', 'n'] } }), 'responseSchema'],
  [about({ responseSchema: { ...EDITABLE, required: ['approved', 'pin'] } }), 'responseSchema'],
  [
    { id: 'i', reason: 'x', responseSchema: { properties: { a: { type: 'object' } } } },
    'responseSchema.properties.a',
  ],
])('%j is refused, naming %s', (interrupt, named) => {
  expect(faultsOf(fromInterrupt(interrupt))).toContain(named);
});

test('the payload follows the schema', () => {
  expect(payloadOf(about(), 'allow')).toStrictEqual({ approved: true });
  expect(payloadOf(about(), 'deny')).toStrictEqual({ approved: false });
  expect(payloadOf(about({ responseSchema: BOOLEAN }), 'deny')).toBe(false);
  expect(payloadOf({ id: 'i', reason: 'confirmation', message: 'Go?' }, 'allow')).toEqual({
    approved: true,
  });
  const editable = about({ responseSchema: EDITABLE });
  expect(payloadOf(editable, 'edit', {})).toEqual({ approved: true, editedArgs: {} });
  expect(payloadOf(editable, 'edit', [])).toEqual({ approved: false });
  expect(payloadOf(editable, 'edit', null)).toBeUndefined();
  expect(payloadOf(about(), 'edit', {})).toBeUndefined();
});

test.each([undefined, BOOLEAN, EDITABLE])(
  'a yes or no about a call shows the call: %j',
  (responseSchema) => {
    const made = fromInterrupt(about({ reason: 'vendor:gate', responseSchema }), { messages });
    expect(approvalOf(made).details).toEqual([{ type: 'call', name: 'pay', input: { sum: 1 } }]);
  },
);

test.each(['{"to":12345678901234567891}', '{"to":'])(
  '%s is shown as written, with no edit',
  (text) => {
    const made = fromInterrupt(about({ responseSchema: EDITABLE }), {
      messages: [...messages, ...calling(text)],
    });
    expect(approvalOf(made)).toMatchObject({
      details: [{ text }],
      choices: [{ id: 'allow' }, { id: 'deny' }],
    });
  },
);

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
