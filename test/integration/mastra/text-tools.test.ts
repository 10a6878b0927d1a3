import { createResponder } from 'clarification-ui/agent';
import { createClarificationTools } from 'clarification-ui/mastra';
import { expect, test } from 'vitest';
import { call, resultsSeenBy, say, scriptedModel } from '../ai-sdk/scripted-model.js';
import { createTextAssistant } from './text-agent.js';

const ASK = 'message-user-clarifying-question';
const PROCESS = 'process-clarification-response';
const YES_NO = { question: 'Include archived data?', question_type: 'yes_no' };

const ASKED = {
  success: true,
  message_sent: true,
  requires_response: true,
  conversation_paused: true,
};
const REFUSED = { success: false, response_processed: false, workflow_resumed: false };

function setUp(options, channel) {
  const responder = createResponder(options);
  const tools = createClarificationTools(responder, channel);
  return {
    responder,
    ask: (input) => tools[ASK].execute(input),
    read: (response, question_id) => tools[PROCESS].execute({ response, question_id }),
  };
}

test('an open question shows its context, and what it relates to last', async () => {
  const { ask, responder } = setUp();
  const result = await ask({ question: 'Which period?', context: 'Two fit.', related_to: 'Q3' });
  expect(result).toEqual({
    ...ASKED,
    formatted_question:
      '**Clarification Needed**\n\nWhich period?\n\nContext: Two fit.\n\nRelated to: Q3',
    question_id: responder.pending()[0].id,
  });
});

test('a multiple choice numbers its options, with descriptions below', async () => {
  const { ask, read } = setUp();
  const options = [
    { value: 'revenue', label: 'Revenue', description: 'Total sales' },
    { value: 'profit', label: 'Profit', description: 'Sales less costs' },
  ];
  const result = await ask({ question: 'Which?', question_type: 'multiple_choice', options });
  expect(result).toMatchObject(ASKED);
  expect(result.formatted_question).toContain(
    '1. **Revenue**\n   Total sales\n2. **Profit**\n   Sales less costs',
  );
  expect((await read('2')).answer).toContain('Profit (value: "profit")');
});

test('a high-priority confirmation stands out, and a refusal of it is no consent', async () => {
  const { ask, read } = setUp();
  const result = await ask({
    question: 'Delete?',
    question_type: 'confirmation',
    priority: 'high',
  });
  expect(result).toMatchObject(ASKED);
  expect(result.formatted_question).toMatch(/^🔴 \*\*Important Clarification Needed\*\*/);
  expect(result.formatted_question).toContain('**Confirm**');
  expect((await read("I don't confirm")).answer).toContain('Not confirmed. Do not go ahead.');
});

test('a yes/no question refuses "Maybe", stays open, and takes "Yes"', async () => {
  const { ask, read } = setUp();
  expect((await ask(YES_NO)).formatted_question).toMatch(/\*\*Yes\*\* or \*\*No\*\*/);
  expect(await read('Maybe')).toEqual({
    ...REFUSED,
    validation_result: { valid: false, error_message: expect.stringContaining('Yes or No') },
  });
  expect(await read('Yes')).toEqual({
    success: true,
    response_processed: true,
    workflow_resumed: true,
    validation_result: { valid: true },
    answer: 'Question: Include archived data?\nAnswer: Yes',
  });
});

test('question_id picks an earlier question, which resumes only once', async () => {
  const { ask, read, responder } = setUp();
  const { question_id } = await ask(YES_NO);
  await ask({ question: 'Why?' });
  expect(await read('no', question_id)).toMatchObject({ workflow_resumed: true });
  expect(await read('no', question_id)).toMatchObject({ success: true, workflow_resumed: false });
  expect(await read('yes', question_id)).toMatchObject(REFUSED);
  expect(responder.pending()).toMatchObject([{ questions: [{ question: 'Why?' }] }]);
});

test("the model cannot answer the host's own request", async () => {
  const { read, responder } = setUp();
  const { id } = await responder.open({ question: 'Run it?', type: 'yes_no' }, { source: 'host' });
  expect(await read('yes')).toMatchObject(REFUSED);
  expect(await read('yes', id)).toMatchObject(REFUSED);
  expect(responder.pending()).toHaveLength(1);
});

test.each([
  ['is malformed', {}, { question: 'Which?', question_type: 'multiple_choice' }, 'options'],
  ['is past the limit', { limit: 0 }, YES_NO, 'question limit of 0'],
  ['cannot be stored', { onEvent: () => Promise.reject(new Error()) }, YES_NO, 'not consent'],
])('a question that %s is not sent, and pauses nothing', async (_, options, input, reason) => {
  expect(await setUp(options).ask(input)).toEqual({
    success: false,
    message_sent: false,
    formatted_question: '',
    requires_response: false,
    conversation_paused: false,
    error_message: expect.stringContaining(reason),
  });
});

test('the wording follows the strings that are given', async () => {
  const { ask, read } = setUp({}, { strings: { text: { heading: 'Frage', yesWords: ['ja'] } } });
  expect((await ask(YES_NO)).formatted_question).toContain('**Frage**');
  expect((await read('Ja')).answer).toContain('Answer: Yes');
});

test('an agent asks in one turn, and reads the reply in the next', async () => {
  const model = scriptedModel([call('a', YES_NO, ASK)], say('I have asked.'), [
    call('b', { response: 'Yes' }, PROCESS),
  ]);
  const responder = createResponder();
  const posted = [];
  const agent = createTextAssistant(model, responder, (markdown) => posted.push(markdown));

  await (await agent.stream('Make the report')).consumeStream();
  expect(model.doStreamCalls[0].tools.map(({ name }) => name)).toEqual([ASK, PROCESS]);
  expect(resultsSeenBy(model).a.value).toMatchObject({ ...ASKED, formatted_question: posted[0] });

  await (await agent.stream('Yes')).consumeStream();
  expect(resultsSeenBy(model).b.value).toMatchObject({ workflow_resumed: true });
  expect(responder.history()[0].reply.answers).toEqual([{ questionId: 'q1', value: true }]);
});

async function converse(model, ...messages) {
  const responder = createResponder();
  const agent = createTextAssistant(model, responder, () => {});
  for (const message of messages) await (await agent.stream(message)).consumeStream();
  return responder;
}
const askIt = call('a', YES_NO, ASK);
const sayYes = call('b', { response: 'yes' }, PROCESS);

test.each([
  ['in its next step', [[askIt], [sayYes]]],
  ['in the same step', [[askIt, sayYes]]],
])('an agent cannot answer its own question %s, even after an earlier "yes"', async (_, steps) => {
  const model = scriptedModel(...steps);
  const responder = await converse(model, 'yes');
  expect(resultsSeenBy(model).b.value).toMatchObject(REFUSED);
  expect(responder.pending()).toHaveLength(1);
});

test("an agent cannot put words in the person's mouth", async () => {
  const model = scriptedModel([askIt], say('I have asked.'), [sayYes]);
  const responder = await converse(model, 'Make the report', "I won't say yes");
  expect(resultsSeenBy(model).b.value).toMatchObject({
    ...REFUSED,
    validation_result: { error_message: expect.stringContaining('word for word') },
  });
  expect(responder.pending()).toHaveLength(1);
});

test('one "yes" answers only the last question before it', async () => {
  const responder = createResponder();
  const model = scriptedModel(
    [askIt],
    [call('c', { ...YES_NO, question: 'Delete?' }, ASK)],
    say('I have asked.'),
    [sayYes],
    [call('d', { response: 'yes' }, PROCESS)],
  );
  const agent = createTextAssistant(model, responder, () => {});
  for (const message of ['Make the report', 'yes']) {
    await (await agent.stream(message)).consumeStream();
  }
  expect(resultsSeenBy(model).d.value).toMatchObject({
    ...REFUSED,
    validation_result: { error_message: expect.stringContaining('a later question') },
  });
  expect(responder.history().map(({ reply }) => reply?.outcome)).toEqual([undefined, 'answered']);
});

test('a question under a reused call id is asked anew, and inherits no answer', async () => {
  const model = scriptedModel([askIt], say('I have asked.'), [sayYes], [askIt]);
  const responder = await converse(model, 'Make the report', 'Yes!');
  expect(responder.history().map(({ reply }) => reply?.outcome)).toEqual(['answered', undefined]);
});

test('under generateLegacy, which shows no messages, an agent cannot answer at all', async () => {
  const responder = createResponder();
  const calls = [askIt, sayYes];
  const model = {
    specificationVersion: 'v1',
    provider: 'scripted',
    modelId: 'legacy',
    async doGenerate() {
      const next = calls.shift();
      return {
        text: 'Done.',
        toolCalls: next ? [{ ...next, toolCallType: 'function', args: next.input }] : [],
        finishReason: next ? 'tool-calls' : 'stop',
        usage: { promptTokens: 1, completionTokens: 1 },
        rawCall: { rawPrompt: null, rawSettings: {} },
      };
    },
  };
  const agent = createTextAssistant(model, responder, () => {});
  const { steps } = await agent.generateLegacy('Make the report', { maxSteps: 3 });
  expect(steps[1].toolResults[0].result).toMatchObject(REFUSED);
  expect(responder.pending()).toHaveLength(1);
});

test('fields that the schema does not name are honoured or refused, never dropped', async () => {
  const { ask, responder } = setUp();
  const options = [
    { value: 'a', label: 'Air' },
    { value: 'b', label: 'Bus' },
    { value: 'c', label: 'Cart', disabled: true },
  ];
  await ask({ question: 'How?', question_type: 'multiple_choice', options });
  expect(responder.pending()[0].questions[0].unavailable).toMatchObject([{ label: 'Cart' }]);
  expect(await ask({ question: 'Key?', secret: true })).toMatchObject({ success: false });
  const approval = { details: [{ type: 'command', command: 'ls' }] };
  expect(await ask({ question: 'Run?', options, approval })).toMatchObject({ success: false });
});
