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
