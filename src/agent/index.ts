export { approve } from './approve.js';
export { askFor } from './ask-for/ask-for.js';
export { ClarificationError } from './error.js';
export { createResponder } from './responder.js';
export { approveCall } from './schema/approve-call.js';
export { shouldAskClarification } from './should-ask.js';
export { askUserTool } from './tool/definition.js';
export { askUserJsonSchema } from './tool/json-schema.js';

export type { AskUserTool, ExecutableTool } from './tool/definition.js';
export type { AskUserInput } from './tool/input.js';
export type { HistoryEntry, Responder, ResponderOptions, Settlement } from './types.js';
