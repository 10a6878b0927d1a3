// These are model-translated, and no native speaker has reviewed them.
export { ar } from './ar/index.js';
export { de } from './de/index.js';
export { es } from './es/index.js';
export { fr } from './fr/index.js';
export { ja } from './ja/index.js';
export { pt } from './pt/index.js';
export { zh } from './zh/index.js';
