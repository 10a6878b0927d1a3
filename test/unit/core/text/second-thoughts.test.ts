import { formatRequest, parseRequest } from 'clarification-ui/core';
import { createResponder } from 'clarification-ui/agent';
import { expect, test } from 'vitest';

const questions = [
  { question: 'Deploy?', type: 'confirmation' },
  { question: 'Name?', type: 'text' },
];

async function type(text) {
  const responder = createResponder();
  const { id } = await responder.open({ questions });
  const { reply } = await responder.respondWithText(text, { requestId: id });
  return reply.answers.map(({ value }) => value);
}

test.each(['yes\nno wait', 'yes\nbut not prod', 'ok\nWait', 'yes\nstop'])(
  '%j is asked back',
  async (text) => {
    await expect(type(text)).rejects.toThrow('Start each line with the number');
  },
);

test.each([
  ['yes\nButler', [true, 'Butler']],
  ['yes\nno', [true, 'no']],
  ['1. yes\n2. Wait list', [true, 'Wait list']],
  ['no\nwait', [false, 'wait']],
])('%j is read', async (text, values) => {
  expect(await type(text)).toEqual(values);
});

const read = (input) => parseRequest(input, { source: 'model' }).request;

test.each([
  [{ type: 'confirmation', title: 'Drop the database' }, 'confirmation', 'Drop the database'],
  [{ placeholder: 'lowercase only' }, 'text', 'lowercase only'],
  [{ exclude: ['us', 'eu'] }, 'text', 'exclude'],
  [{ type: 'yes_no', items: ['a.txt', 'b.txt'] }, 'yes_no', 'b.txt'],
  [{ busy: ['us', 'eu'] }, 'single_select', 'busy'],
  [{ options: { postgres: 'Robust', mongo: 'Flexible' } }, 'single_select', 'postgres'],
])('%j is a %s, whose text has %j', (more, expected, words) => {
  const request = read({ question: 'Well?', ...more });
  expect(request.questions[0].type).toBe(expected);
  expect(formatRequest(request)).toContain(words);
});
