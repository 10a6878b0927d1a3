export { fromAskUserQuestion } from './request.js';
export { toPermissionResult, type PermissionResult } from './result.js';
