// These are model-translated, and no native speaker has reviewed them.
export { ar } from './ar.js';
export { de } from './de.js';
export { es } from './es.js';
export { fr } from './fr.js';
export { ja } from './ja.js';
export { pt } from './pt.js';
export { zh } from './zh.js';
