import { createResponder } from 'clarification-ui/agent';
import { formatReply } from 'clarification-ui/core';

// The pattern makes the server load its on-demand module.
const responder = createResponder();
const request = await responder.open({ question: 'Which ticket?', pattern: '^T-\\d+$' });
const refusal = await responder.respondWithText('the last one').catch((error) => error.code);
const { reply } = await responder.respondWithText('T-42');
console.log(JSON.stringify({ refusal, text: formatReply(request, reply) }));
