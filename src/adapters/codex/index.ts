export { createCodexHandler } from './handler.js';
export { fromCodexRequest, toCodexResult, type CodexResult } from './request.js';
