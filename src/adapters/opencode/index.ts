export { toOpenCodeQuestion } from './ask.js';
export { askThroughOpenCode } from './ask-through.js';
export { fromOpenCodeReply } from './read-reply.js';
export { fromOpenCodeQuestion, toOpenCodeReply } from './show.js';
export { showOpenCodeQuestions } from './show-questions.js';

export type { OpenCodeEvent, OpenCodeQuestionEvent, OpenCodeReply } from './protocol.js';
