import { askFor, askUserTool, createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';
import { answer, failureOf } from './support.js';

const TYPO = '^[a-z+$';
const branch = (fields) => ({ question: 'Branch?', type: 'text', ...fields });

test('a pattern that cannot run is refused by name, on every way to ask', async () => {
  const responder = createResponder();
  const input = branch({ pattern: TYPO });
  for (const asking of [responder.open, responder.ask, (spec) => askFor(responder, { spec })]) {
    expect(await failureOf(asking(input))).toMatchObject({
      code: 'invalid_request',
      issues: [{ path: ['questions', 0, 'pattern'], code: 'unsupported_pattern' }],
    });
  }
  expect(await responder.tool().execute(input)).toMatch(/questions\[0]\.pattern[^]*try again/);
  expect(responder.events()).toEqual([]);
});

test.each([
  ['^(?!main$).+$', 'main'],
  ['^[a-z]{1,1024}$', 'A'],
])('%s is enforced or refused, and lets no %s pass', async (pattern, value) => {
  const responder = createResponder();
  const asking = responder.open(branch({ pattern }), { id: 'a' });
  await failureOf(asking.then(() => responder.respond(answer('a', value))));
  expect(responder.history().filter(({ reply }) => reply)).toEqual([]);
});

test("a host's default that breaks its pattern is refused by name, and a model's is asked", async () => {
  const responder = createResponder();
  const spec = branch({ pattern: '^[a-z]+$', defaultValue: 'Main' });
  expect((await failureOf(askFor(responder, { spec }))).issues).toMatchObject([
    { path: ['questions', 0, 'defaultValue'], code: 'invalid_default' },
  ]);
  await responder.open({ ...spec, defaultValue: 'main' }, { source: 'host' });
  await responder.open(spec);
  expect(responder.pending()).toHaveLength(2);
});

test('a stored request with such a pattern is still read, and reattached to', async () => {
  const questions = [branch({ id: 'q1', allowSkip: false, pattern: TYPO })];
  const request = { version: 1, id: 'a', questions };
  const at = '2026-01-01T00:00:00Z';
  const events = [{ id: 'a:asked', at, type: 'clarification', source: 'host', request }];
  expect(await createResponder({ events }).open(request, { source: 'host' })).toEqual(request);
  expect(askUserTool.inputSchema['~standard'].validate({ questions }).issues).toBeUndefined();
});

test('the check leaves the order of calls as it is', async () => {
  const responder = createResponder();
  const [reply] = await Promise.all([
    responder.ask(branch({ pattern: '^[a-z]+$' }), { id: 'a' }),
    responder.respond(answer('a', 'dev')),
  ]);
  expect(reply).toEqual(answer('a', 'dev'));
});
