export { getDecision } from '../kinds/approval/decision.js';
export { createApproval } from '../parse/create-approval.js';
export { parseEvent } from '../parse/parse-event.js';
export { parseRequest } from '../parse/parse-request.js';
export { getAnswer } from '../format/reply.js';
export { formatReply } from '../channel/format-reply.js';
export { formatRequest } from '../channel/format-request.js';
export { parseTextAnswer } from '../channel/parse-text-answer.js';
export { validateReply } from '../parse/validate-reply.js';

export type { ApprovalInput } from '../kinds/approval/request.js';
export type { ApprovalChoice, ApprovalDecision, ApprovalDetail } from '../kinds/approval/types.js';
export type { ClarificationStrings, StringOverrides } from '../strings/types.js';
export type {
  Answer,
  ClarificationEvent,
  ClarificationReply,
  ClarificationRequest,
  DateRange,
  Issue,
  Option,
  Outcome,
  Question,
  QuestionOf,
  QuestionType,
  RequestInput,
  Value,
} from '../format/types.js';
