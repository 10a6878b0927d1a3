import { createResponder } from 'clarification-ui/agent';
import { collectReviews, fromReview, toReviewResponse } from 'clarification-ui/langchain';
import { expect, test } from 'vitest';
import { approvalOf, faultsOf, picking } from './approval-support.js';

const batch = (allowedDecisions, ...args) => ({
  id: 'i',
  value: {
    actionRequests: args.map((each) => ({ name: 'pay', args: each })),
    reviewConfigs: args.map(() => ({ actionName: 'pay', allowedDecisions })),
  },
});
const ALL = ['approve', 'edit', 'reject'];
const allowing = ({ request }) => ({ request, reply: picking(request, 'allow') });
const typesOf = (...given) => toReviewResponse(...given).decisions.map(({ type }) => type);

test('two equal calls of a batch have an id each', () => {
  const idsOf = (options?) =>
    fromReview(batch(ALL, {}, {}), options).map(({ request }) => request.id);
  expect([idsOf(), idsOf({ id: 'mine' })]).toEqual([
    ['i:0', 'i:1'],
    ['mine:0', 'mine:1'],
  ]);
});

test('there is one decision for each call, and a yes in the wrong place allows nothing', () => {
  const interrupt = batch(ALL, { sum: 1 }, { sum: 2 });
  const [first, second] = fromReview(interrupt).map(allowing);
  expect(typesOf(interrupt, [first])).toEqual(['approve', 'reject']);
  expect(typesOf(interrupt, [first, second, second])).toEqual(['approve', 'approve']);
  expect(typesOf(interrupt, [second, first])).toEqual(['reject', 'reject']);
});

test('a call too large to show is rejected by itself, and a long one takes no edit', () => {
  const interrupt = batch(ALL, { text: 'x'.repeat(5e6) }, { text: 'x'.repeat(3e4) });
  const [huge, long] = fromReview(interrupt);
  expect(faultsOf(huge)).toContain('4 MB');
  expect(approvalOf(long).choices.map(({ id }) => id)).toEqual(['allow', 'deny']);
  expect(toReviewResponse(interrupt, [undefined, allowing(long)]).decisions).toEqual([
    { type: 'reject', message: expect.stringContaining('4 MB') },
    { type: 'approve' },
  ]);
});

test('an unknown decision is shown, and not offered', () => {
  const { details, choices } = approvalOf(fromReview(batch(['escalate', 'reject'], {}))[0]);
  expect([details[1].text, choices.length]).toEqual(['"escalate"', 1]);
});

test.each([null, { id: 'j', value: 'Your name?' }, { ...batch(ALL, {}), id: undefined }])(
  '%j is refused by name, before anything is asked',
  async (interrupt) => {
    const responder = createResponder();
    expect(faultsOf(fromReview(interrupt)[0])).toContain('humanInTheLoopMiddleware');
    await expect(collectReviews(responder, [batch(ALL, {}), interrupt])).rejects.toMatchObject({
      code: 'invalid_request',
    });
    expect(responder.history()).toEqual([]);
  },
);

const python = (args, description?) => ({
  id: 'i',
  value: {
    action_requests: [{ name: 'pay', args, description }],
    review_configs: [{ action_name: 'pay', allowed_decisions: ALL }],
  },
});

function decisionOn(interrupt, ...choice) {
  const [{ request }] = fromReview(interrupt);
  const reply = picking(request, ...choice);
  return toReviewResponse(interrupt, [{ request, reply }]).decisions[0];
}

test("an edit goes back in the interrupt's own spelling, or in both if it has both", () => {
  const edited = { name: 'pay', args: { sum: 2 } };
  const [snake, camel] = [python({ sum: 1 }), batch(ALL, { sum: 1 })];
  const both = { id: 'i', value: { ...snake.value, ...camel.value } };
  expect([snake, camel, both].map((each) => decisionOn(each, 'edit', edited.args))).toEqual([
    { type: 'edit', edited_action: edited },
    { type: 'edit', editedAction: edited },
    { type: 'edit', edited_action: edited, editedAction: edited },
  ]);
  expect(decisionOn(snake, 'allow')).toEqual({ type: 'approve' });
});

test("Python's description stays where it has the true digits of a long id", () => {
  const shownOf = (order) => {
    const description = `Check it\n\nTool: pay\nArgs: {'order': ${order}}`;
    return approvalOf(fromReview(python({ order: Number(order) }, description))[0]).description;
  };
  expect(shownOf('7')).toBe('Check it');
  expect(shownOf('9007199254740993')).toContain('9007199254740993');
});

function withSchema(argsSchema) {
  const interrupt = batch(ALL, { sum: 1 });
  interrupt.value.reviewConfigs[0].argsSchema = argsSchema;
  return interrupt;
}

test.each([
  [{ type: 'number' }, 1.5, '1.5'],
  [{ type: 'integer' }, 2, 1.5],
  [{ type: ['object', 'null'] }, null, []],
  [{ minimum: 2 }, 2, 1],
  [{ exclusiveMaximum: 2 }, 0, 2],
  [{ maxLength: 1 }, '👍', 'ab'],
  [{ enum: [{ a: 1, b: 2 }] }, { b: 2, a: 1 }, { a: 1 }],
  [{ minItems: 1, items: { const: 'a' } }, ['a'], ['a', 'b']],
  [{ anyOf: [{ type: 'string' }, { minimum: 5 }] }, 5, 4],
  [{ required: ['constructor'] }, { constructor: 1 }, {}],
  [{ properties: { a: {} }, additionalProperties: false }, { a: 1 }, { toString: 1 }],
])('with the argsSchema %j, %j runs and %j does not', (schema, good, bad) => {
  const interrupt = withSchema({ type: 'object', properties: { sum: schema } });
  expect(decisionOn(interrupt, 'edit', { sum: good }).type).toBe('edit');
  expect(decisionOn(interrupt, 'edit', { sum: bad })).toEqual({
    type: 'reject',
    message: expect.stringMatching(/did not run.*input\.sum/),
  });
});

test.each([
  { pattern: '^a' },
  { unevaluatedProperties: false },
  { $ref: '#/$defs/missing' },
  { $ref: 'https://example.com/sum.json' },
])('an argsSchema with %j, which nobody would enforce, takes the edit away', (sum) => {
  const { choices } = approvalOf(fromReview(withSchema({ properties: { sum } }))[0]);
  expect(choices.map(({ id }) => id)).toEqual(['allow', 'deny']);
});

test('words after the repeated call stay', () => {
  const description = 'Check it\n\nTool: pay\nArgs: {"sum":1}\n\nThis account is frozen.';
  const [review] = fromReview(python({ sum: 1 }, description));
  expect(approvalOf(review).description).toContain('This account is frozen.');
});
