// Usage: node one-process.js DATABASE_URL ask ARGUMENTS | DATABASE_URL answer ANSWERS
import { call, resultsSeenBy, scriptedModel } from '../ai-sdk/scripted-model.js';
import { createAssistant, openQuestions, resume } from './agent.js';

const [databaseUrl = '', command, json = ''] = process.argv.slice(2);
const model = command === 'ask' ? scriptedModel([call('call-1', json)]) : scriptedModel();
const agent = createAssistant(model, databaseUrl);

async function answer() {
  const [open] = await openQuestions(agent);
  if (!open) throw new Error('No question is open.');
  const requestId = open.request.id;
  const answers = JSON.parse(json);
  return resume(agent, open, { version: 1, requestId, outcome: 'answered', answers });
}

const run = await (command === 'ask' ? agent.stream('Plan the report') : answer());
await run.consumeStream();
console.log(
  JSON.stringify({
    text: await run.text,
    modelCalls: model.doStreamCalls.length,
    results: resultsSeenBy(model),
    open: await openQuestions(agent),
  }),
);
