export { createCanUseTool } from './can-use-tool.js';
export { fromAskUserQuestion } from './request.js';
export { toPermissionResult, type PermissionResult } from './result.js';
export { fromToolUse, toToolUseResult, type ToolUse, type ToolUseResult } from './tool-use.js';
