export { getDecision } from './model/revision.js';
export { createApproval } from './parse/create-approval.js';
export { parseEvent } from './parse/parse-event.js';
export { parseRequest } from './parse/parse-request.js';
export { getAnswer } from './model/kinds/index.js';
export { formatReply } from './text/format-reply.js';
export { formatRequest } from './text/format-request.js';
export { parseTextAnswer } from './text/parse-text-answer.js';
export { validateReply } from './parse/validate-reply.js';

export type { ApprovalInput } from './parse/create-approval.js';
export type {
  ApprovalChoice,
  ApprovalDecision,
  ApprovalDetail,
} from './model/kinds/approval/types.js';
export type { ClarificationStrings, StringOverrides } from './strings/types.js';
export type {
  Answer,
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  Issue,
  Outcome,
  Question,
  QuestionOf,
  QuestionType,
  RequestInput,
  Value,
} from './model/types.js';
export type { DateRange } from './model/kinds/date/index.js';
export type { Option } from './model/kinds/choice.js';
