export { createAcpHandlers, type AcpHandlers } from './handlers.js';
export {
  fromPermissionRequest,
  toPermissionResponse,
  type PermissionResponse,
} from './permission.js';
