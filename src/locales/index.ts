// These are model-translated, and no native speaker has reviewed them.
export { ar } from './ar/index.js';
export { arInbox } from './ar/inbox.js';
export { de } from './de/index.js';
export { deInbox } from './de/inbox.js';
export { es } from './es/index.js';
export { esInbox } from './es/inbox.js';
export { fr } from './fr/index.js';
export { frInbox } from './fr/inbox.js';
export { ja } from './ja/index.js';
export { jaInbox } from './ja/inbox.js';
export { pt } from './pt/index.js';
export { ptInbox } from './pt/inbox.js';
export { zh } from './zh/index.js';
export { zhInbox } from './zh/inbox.js';
