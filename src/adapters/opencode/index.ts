export { toOpenCodeQuestion } from './ask.js';
export { askThroughOpenCode } from './ask-through.js';
export { fromOpenCodePermission, toOpenCodePermissionReply } from './permission.js';
export { fromOpenCodeReply } from './read-reply.js';
export { fromOpenCodeQuestion, toOpenCodeReply } from './show.js';
export { showOpenCodeQuestions } from './show-questions.js';

export type {
  OpenCodeEvent,
  OpenCodePermissionReply,
  OpenCodeQuestionEvent,
  OpenCodeReply,
} from './protocol.js';
