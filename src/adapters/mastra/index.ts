export { createAskUserTool, type AskUserSuspension } from './ask-user-tool.js';
export { createClarificationTools } from './text-tools.js';
export {
  fromToolCallApproval,
  toToolCallDecision,
  type ToolCallApproval,
  type ToolCallDecision,
} from './tool-call-approval.js';
