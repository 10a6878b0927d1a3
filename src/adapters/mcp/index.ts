export { createElicitationHandler, type ElicitationHandler } from './handler.js';
export { fromElicitation } from './request.js';
export { toElicitResult, type ElicitResult } from './result.js';
