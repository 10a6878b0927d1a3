export { createCanUseTool } from './can-use-tool.js';
export { fromAskUserQuestion, toPermissionResult, type PermissionResult } from './questions.js';
export { fromToolUse, toToolUseResult, type ToolUse, type ToolUseResult } from './tool-use.js';
