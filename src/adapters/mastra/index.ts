export { createAskUserTool, type AskUserSuspension } from './ask-user-tool.js';
export { createClarificationTools } from './text-tools.js';
