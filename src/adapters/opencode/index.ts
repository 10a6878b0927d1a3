export { toOpenCodeQuestion } from './ask.js';
export { fromOpenCodeReply } from './read-reply.js';
export { fromOpenCodeQuestion, toOpenCodeReply } from './show.js';

export type { OpenCodeQuestionEvent, OpenCodeReply } from './protocol.js';
