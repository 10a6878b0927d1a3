import { askFor, createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';

const question = 'Q';

/** A Responder whose person sends `reply` to whatever is asked. */
function answering(reply) {
  const responder = createResponder({ limit: 0 });
  responder.subscribe(({ request }) => {
    if (request) void responder.respond({ version: 1, requestId: request.id, ...reply });
  });
  return responder;
}

const withAnswers = (answers) =>
  answering({
    outcome: 'answered',
    answers: Object.entries(answers).map(([questionId, answer]) => ({ questionId, ...answer })),
  });

test('each value stands under its key, and the reply keeps the rest', async () => {
  const result = await askFor(
    withAnswers({
      env: { value: 'dev', note: 'For now' },
      size: { value: '2' },
      replicas: { skipped: true },
      sure: { value: true },
      wipe: { value: false, other: 'Archive it' },
      region: { other: 'Mars' },
      tags: { value: ['a'], other: 'z' },
      own: { other: 'z' },
    }),
    {
      env: { question, options: ['dev', 'prod'] },
      size: { question, options: [1, 2] },
      replicas: { question, type: 'number', allowSkip: true },
      sure: { question, type: 'confirmation', when: { questionId: 'env', is: 'prod' } },
      wipe: { question, type: 'confirmation' },
      region: { question, options: ['eu'], allowOther: true },
      tags: { question, type: 'multi_select', options: ['a', 'b'], allowOther: true },
      own: { question, type: 'multi_select', options: ['a', 'b'], allowOther: true },
    },
    { id: 'deploy', context: 'Why', asker: 'Deployer' },
  );
  expect(result.values).toStrictEqual({
    env: 'dev',
    size: '2',
    replicas: undefined,
    sure: undefined,
    wipe: false,
    region: 'Mars',
    tags: ['a', 'z'],
    own: ['z'],
  });
  expect(result.request).toMatchObject({ id: 'deploy', context: 'Why', asker: 'Deployer' });
  expect(result.reply.answers[0].note).toBe('For now');
});

test('options are asked as written, with no "Other" and none that is disabled', async () => {
  const labels = ['Other', '- a\n- b', 'A (Recommended)', '{"label":"x"}'];
  const { request } = await askFor(answering({ outcome: 'cancelled' }), {
    a: { question, options: [...labels, { label: 'Gone', disabled: true }] },
  });
  expect(request.questions[0]).toMatchObject({
    options: labels.map((label) => ({ label, value: label })),
    unavailable: [{ label: 'Gone', value: 'Gone' }],
    allowOther: false,
  });
});

test('a decline and a timeout have no values', async () => {
  const asked = { a: { question } };
  const declined = await askFor(answering({ outcome: 'declined', reason: 'Not now' }), asked);
  expect(declined).toMatchObject({ outcome: 'declined', reply: { reason: 'Not now' } });
  const expired = await askFor(createResponder(), asked, { signal: AbortSignal.timeout(1) });
  expect(expired.outcome).toBe('expired');
  expect([declined.values, expired.values]).toEqual([undefined, undefined]);
});

test('only the same id replays an answer', async () => {
  const responder = withAnswers({ a: { value: 'x' } });
  for (const id of ['one', 'one', undefined, undefined]) {
    expect((await askFor(responder, { a: { question } }, { id })).values).toEqual({ a: 'x' });
  }
  expect(responder.history()).toHaveLength(3);
});

test.each([
  [{ options: [] }, 'missing'],
  [{ options: ['a', 'a'] }, 'duplicate'],
  [{ options: ['a', null] }, 'missing'],
  [{ options: ['a'], defaultValue: 'b' }, 'invalid_default'],
  [{ type: 'select', options: ['a'] }, 'invalid_value'],
  [{ secret: true }, 'secret_not_allowed'],
])('%j is refused, and nothing is asked', async (fields, code) => {
  const responder = createResponder();
  const error = await askFor(responder, { a: { question, ...fields } }).catch((each) => each);
  expect([error.code, error.issues[0].code]).toEqual(['invalid_request', code]);
  expect(responder.events()).toEqual([]);
});

test.each([{ type: 'ranking' }, { ranked: true }, { type: 'multi_select', ranked: true }])(
  '%j asks for a ranking',
  async (spelling) => {
    const { request, values } = await askFor(withAnswers({ order: { value: ['b'], other: 'z' } }), {
      order: { question, options: ['a', 'b'], allowOther: true, min: 1, ...spelling },
    });
    expect(request).toMatchObject({ version: 2, questions: [{ type: 'ranking' }] });
    expect(values).toEqual({ order: ['b', 'z'] });
  },
);
