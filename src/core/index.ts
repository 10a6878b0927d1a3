export { parseEvent } from './parse-event.js';
export { parseRequest } from './parse-request.js';
export { getAnswer } from './reply.js';
export { formatReply } from './text/format-reply.js';
export { formatRequest } from './text/format-request.js';
export { parseTextAnswer } from './text/parse-text-answer.js';
export { validateReply } from './validate-reply.js';

export type { ClarificationStrings, StringOverrides } from './strings/types.js';
export type {
  Answer,
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  Issue,
  Option,
  Question,
  RequestInput,
  Value,
} from './types.js';
