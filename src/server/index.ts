export { memoryStore } from './memory-store.js';
export { postgresStore } from './postgres/store.js';
export { createClarificationServer } from './server.js';

export type { ClarificationStore } from './store.js';
export type { Audience, ClarificationServer, Person, ServerOptions } from './types.js';
